#include "game/history/action.h"

#include "game/history/state_reader.h"
#include "game/reflect/query/path.h"
#include "game/sim/orders/orders.h"
#include "game/world/edit/fit_to_rules.h"

namespace steading::history {
namespace {

bool fitsItsKind(const Rules& rules, const Building& building)
{
    const Area sizes{rules[building.kind].minSize, rules[building.kind].maxSize};
    const Area area = building.area;
    return sizes.contains(Cell::at(area.width(), area.height())) ||
           sizes.contains(Cell::at(area.height(), area.width()));
}

/// A building that was put up under earlier rules may have another size, and may keep it.
bool changesFootprint(const State& before, const State& after, const Building& building)
{
    const Building* old = before.buildings.find(after.buildings.idOf(building));
    return old == nullptr || old->kind != building.kind || old->area != building.area;
}

Result<> edit(World& world, const FieldEdit& change)
{
    State edited = world.state;
    const StateReader reader(*world.rules, edited);
    const auto field = reflect::findTarget(stateTarget(edited), change.path, reader.vocabulary());
    if (!field)
        return field.error();
    if (auto assigned = reflect::assign(*field, change.value, reader.vocabulary()); !assigned)
        return assigned;
    if (edited.tick != world.state.tick)
        return Error{"the tick moves only by waiting and seeking"};
    fitToRules(edited, *world.rules);
    if (const auto fit = checkUntrusted(*world.rules, edited, Rigour::Sound); !fit)
        return Error{"it would break an invariant: %1", fit.error()};
    for (const Building& building : edited.buildings)
        if (!fitsItsKind(*world.rules, building) && changesFootprint(world.state, edited, building))
            return Error{"the building would not have the size of its kind"};
    restoreState(world, std::move(edited));
    return {};
}

} // namespace

Result<void, ActionError> perform(World& world, const Action& action)
{
    if (const auto* command = std::get_if<Command>(&action)) {
        if (const auto given = giveOrder(world, *command); !given)
            return ActionError{given.error().reason, given.error()};
    } else if (const auto* change = std::get_if<FieldEdit>(&action)) {
        if (const auto edited = edit(world, *change); !edited)
            return ActionError{edited.error(), {}};
    }
    return {};
}

} // namespace steading::history
