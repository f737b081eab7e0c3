#include "game/sim/systems/buildings/upkeep.h"

#include "game/sim/counters.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int heatedBelow = 100; ///< Tenths of a degree.
constexpr int graveYears = 15;

void burnFuel(World& world, BuildingId id, int beats)
{
    const Rules& rules = *world.rules;
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = rules[building.kind];
    const std::int64_t cold = heatedBelow - world.state.weather.temperature;
    const bool lit = cold > 0 && (rule.beds == 0 || !tallyOf(world, id).residents.empty());
    auto needed = lit ? static_cast<int>(10 * cold * rules.town.fuelPerMonth * rule.fuelUse * beats * buildingBeat /
                                         (heatedBelow * ticksPerMonth))
                      : 0;
    for (const GoodKind fuel : rules.goodsFor(Use::Fuel)) {
        while (needed > building.embers && available(world, id, fuel) > 0) {
            needed -= std::exchange(building.embers, static_cast<std::uint16_t>(10 * rules[fuel].quality));
            useStock(world, id, {fuel, 1});
        }
    }
    nudge(building.embers, -needed, 0xFFFF);
    if (rule.posts == 0)
        building.stall = lit && !isHeated(world, building) ? Reason::NoFuel : Reason::None;
}

void spoil(World& world, BuildingId id, int months)
{
    const Rules& rules = *world.rules;
    const std::int64_t keeping = rules[world.state.buildings[id].kind].spoilage;
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const int held = available(world, id, good);
        if (held == 0 || rule.spoilage == 0)
            continue;
        const int lost =
            std::min(held, roundByChance(world.state.random.spoilage, keeping * held * rule.spoilage * months,
                                         100 * 100 * monthsPerYear));
        changeStock(world, id, good, -lost);
        accountOf(world, good).lost += lost;
    }
}

} // namespace

void keepUp(World& world, BuildingId id, const Elapsed& elapsed)
{
    Building& building = world.state.buildings[id];
    if ((*world.rules)[building.kind].fuelUse > 0)
        burnFuel(world, id, elapsed.beats(buildingBeat));
    const int months = elapsed.beats(ticksPerMonth);
    if (months == 0)
        return;
    spoil(world, id, months);
    if (building.graves > 0 && world.state.random.spoilage.chance(building.graves, graveYears * monthsPerYear)) {
        --building.graves;
        stamp(world, building.area);
    }
}

bool isHeated(const World& world, const Building& building)
{
    const auto inStock = [&](GoodKind fuel) { return building.stock[fuel] > 0; };
    return (*world.rules)[building.kind].fuelUse > 0 && building.inUse() &&
           (building.embers > 0 || std::ranges::any_of(world.rules->goodsFor(Use::Fuel), inStock));
}

bool isSpentCart(const World& world, BuildingId id)
{
    return world.state.buildings[id].kind == world.rules->cart && tallyOf(world, id).weight == 0;
}

} // namespace steading
