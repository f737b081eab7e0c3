// What people do for the town when their own work has nothing for them, as a farmer's has not in winter.
#include "game/sim/jobs/batches.h"

namespace steading {
namespace {

/// Each of a workshop's own people can keep one hand busy, as long as they have work themselves.
bool seekLendingAHand(Seeker& seeker)
{
    constexpr int furthest = 70;
    const World& world = seeker.world;
    const auto wantsAHand = [&](BuildingId id, const Building& workshop) {
        const BuildingTally& tally = tallyOf(world, id);
        return workshop.stall == Reason::None && workshop.fire == 0 && tally.visitors.size() < tally.staff.size() &&
               id != seeker.citizen.workplace;
    };
    const BuildingId found = seeker.nearest(BuildingRole::Workshop, seeker.citizen.cell,
                                            seeker.limits(std::min(seeker.reach, furthest)), wantsAHand);
    if (!found)
        return false;
    const Building& workshop = world.state.buildings[found];
    return seekAnyBatch(seeker, workshop, seeker.rules[seeker.rules[workshop.kind].work].handTask);
}

bool seekHomeCraft(Seeker& seeker)
{
    const World& world = seeker.world;
    const BuildingId id = seeker.citizen.home;
    const Building* home = world.state.buildings.find(id);
    const auto isAtHand = [&](const Goods& input) {
        return available(world, id, input.good) >= input.amount || world.derived.stored[input.good] >= input.amount;
    };
    return home && std::ranges::any_of(seeker.rules.households.crafts, [&](RecipeKind kind) {
               const RecipeRule& recipe = seeker.rules[kind];
               return !targetMet(world, recipe.outputs.front().good) && std::ranges::all_of(recipe.inputs, isAtHand) &&
                      seeker.canWalkTo(home->door) && seekBatch(seeker, *home, kind, seeker.rules.households.craftTask);
           });
}

} // namespace

void registerSpareTime(Registry& registry)
{
    registry.searches.add("lend_a_hand", seekLendingAHand);
    registry.searches.add("home_craft", seekHomeCraft);
}

} // namespace steading
