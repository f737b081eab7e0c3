#include "game/steward/advice.h"
#include "game/steward/advice/chain_advice.h"
#include "game/steward/advice/preparing.h"
#include "game/steward/land/food_limit.h"

namespace steading::advice {

const Building* buildingAtTurn(const World& world, std::uint64_t turn)
{
    const Pool<Building>& buildings = world.state.buildings;
    return buildings.empty()
               ? nullptr
               : buildings.find(buildings.idAt(static_cast<std::uint32_t>(scramble(turn) % buildings.slotCount())));
}

const Building* buildingForUpkeep(const World& world, std::uint64_t turn)
{
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.deposit > 0)
            for (const BuildingId id : buildingsOf(world, world.rules->buildings.kindOf(rule)))
                if (const Building& building = world.state.buildings[id];
                    !building.isSite() && building.stall == Reason::Exhausted)
                    return &building;
    return buildingAtTurn(world, turn);
}

Orders onUpkeep(const World& world)
{
    return onUpkeepOf(world, buildingForUpkeep(world, world.state.tick.value));
}

Orders onUpkeepOf(const World& world, const Building* building)
{
    const Rules& rules = *world.rules;
    if (world.state.town.newcomers.waiting > 0)
        return {orders::AnswerNewcomers{monthsOfFoodInHand(world) >= 6 && monthOf(world.state.tick) <= 7 &&
                                        canFeedNewcomers(world) && hasRoomToGrow(world)}};

    if (!building || building->isSite())
        return {};
    const BuildingRule& rule = rules[building->kind];
    if (building->stall == Reason::Exhausted)
        return {orders::Demolish{Area::around(building->footprint.middleCell(), 0)}};
    const auto plentiful = [&](const Goods& cost) { return world.derived.stored[cost.good] >= 6 * cost.amount; };
    // A home that can rise is rebuilt by its family.
    if (rule.upgrade && (!rule.risesTo || world.state.town.progress.rank == 1) && world.state.town.upgrades.empty() &&
        monthOf(world.state.tick) <= 4 && buildingsIn(world, BuildingRole::Site).size() < 2 &&
        std::ranges::all_of(rules[rule.upgrade].cost, plentiful) &&
        (rules[rule.upgrade].beds <= rule.beds || landCanFeed(world, rules[rule.upgrade].beds - rule.beds)))
        return {orders::Upgrade{building->footprint.middleCell()}};
    return {};
}

} // namespace steading::advice
