#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/systems/homes/households.h"
#include "game/sim/systems/homes/rebuilding.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

/// The first kind that is fit for the level, of this one and those that it rises to; or none.
BuildingKind homeFitFor(const Rules& rules, BuildingKind kind, int level)
{
    // A mod's homes may rise in a circle.
    for (std::size_t steps = 0; kind && steps < rules.buildings.size(); ++steps, kind = rules[kind].risesTo)
        if (levelOfHome(rules, rules[kind]) >= level)
            return kind;
    return {};
}

struct GrantStandingDefinition {
    using Order = orders::GrantStanding;
    static constexpr OrderVerb verb{"standing", "X Y STANDING",
                                    MessageKey{"Staging: gives a household a standing, and a home fit for it"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!order.standing)
            return Refusal{refusals::unknownKind};
        return checkBuilding(world, order.building, [&](const Building& home, const BuildingRule&) -> OrderFault {
            const BuildingId id = world.state.buildings.idOf(home);
            if (!world.state.buildingParts.household.find(id) || home.isSite())
                return refusals::wrongBuilding;
            if (tallyOf(world, id).residents.empty())
                return Message{"nobody lives there"};
            if (!homeFitFor(*world.rules, home.kind, (*world.rules)[order.standing].level))
                return Message{"that home cannot be rebuilt for such a standing"};
            return std::nullopt;
        });
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        const BuildingId home = occupantsOf(world, order.building).building;
        const int level = (*world.rules)[order.standing].level;
        Household& household = world.state.buildingParts.household[home];
        household = {.held = household.held, .monthsHere = household.monthsHere};
        changeHomeKind(world, home, homeFitFor(*world.rules, world.state.buildings[home].kind, level));
        setStanding(world, home, level);
    }
};

} // namespace

STEADING_DEFINE_ORDER(GrantStandingDefinition);

} // namespace steading
