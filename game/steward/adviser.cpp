#include "game/steward/adviser.h"

#include "game/profile/zone.h"
#include "game/sim/orders/orders.h"
#include "game/steward/advice.h"

#include <algorithm>

namespace steading {
namespace {

/// The same one all month, so that the advice holds still while it is read. One that is worked out comes first.
const Building* buildingToAdviseOn(const World& world)
{
    const Pool<Building>& buildings = world.state.buildings;
    for (const Building& building : buildings)
        if (!building.isSite() && building.stall == Reason::Exhausted)
            return &building;
    return advice::buildingAtTurn(world, static_cast<std::uint64_t>(world.state.tick.value / ticksPerMonth));
}

Motive motiveOfUpkeep(const Command& order)
{
    if (std::holds_alternative<orders::AnswerNewcomers>(order))
        return Motive::Newcomers;
    if (std::holds_alternative<orders::SetTarget>(order))
        return Motive::Targets;
    return std::holds_alternative<orders::Demolish>(order) ? Motive::WorkedOut : Motive::Upgrade;
}

} // namespace

std::vector<Suggestion> suggestionsFor(const World& world)
{
    if (population(world) == 0)
        return {};
    STEADING_ZONE("adviser");
    const int months = advice::monthsOfFood(world);
    const Building* building = buildingToAdviseOn(world);
    std::vector<Suggestion> all = advice::buildingSuggestions(world);
    for (const Command& order : advice::onMaterials(world))
        all.push_back({Motive::Materials, 0, {order}});
    for (const Command& order : advice::onUpkeepOf(world, building))
        all.push_back({motiveOfUpkeep(order), months, {order}});
    all.push_back({Motive::Workers, months, advice::onWorkers(world)});
    all.push_back({Motive::Trade, 0, advice::onTrade(world)});
    all.push_back({Motive::Roads, 0, advice::onRoadsTo(world, building)});

    for (Suggestion& suggestion : all)
        std::erase_if(suggestion.orders, [&](const Command& order) { return !check(world, order); });
    std::erase_if(all, [](const Suggestion& suggestion) { return suggestion.orders.empty(); });
    // A building that is wanted only because of the population comes after the advice on materials and workers.
    std::ranges::stable_partition(all, [](const Suggestion& one) { return one.motive != Motive::Growth; });
    std::ranges::stable_partition(all, [](const Suggestion& one) { return one.motive < Motive::Roads; });
    return all;
}

} // namespace steading
