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
    const Cell size = building.footprint.size;
    return sizes.contains(size) || sizes.contains({size.y, size.x});
}

/// A building that was put up under earlier rules may have another size, and may keep it.
bool changesFootprint(const State& before, const State& after, const Building& building)
{
    const Building* old = before.buildings.find(after.buildings.idOf(building));
    return old == nullptr || old->kind != building.kind || old->footprint != building.footprint;
}

/// A building's area is the bounds of its footprint, so an edit of either changes both.
void keepAreasInStep(const State& before, State& edited)
{
    for (std::size_t slot = 0; slot < std::min(before.buildings.rows.size(), edited.buildings.rows.size()); ++slot) {
        const Building& old = before.buildings.rows[slot];
        Building& building = edited.buildings.rows[slot];
        if (building.footprint != old.footprint && building.footprint.isWellFormed())
            building.area = building.footprint.bounds();
        else if (building.area != old.area && old.footprint.angle.isRight())
            building.footprint = Footprint::over(building.area, old.footprint.angle);
    }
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
    keepAreasInStep(world.state, edited);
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
