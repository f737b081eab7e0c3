#include "game/sim/systems/buildings/upkeep.h"

#include "game/sim/counters.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/posting.h"
#include "game/world/levers.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int heatedBelow = 100; ///< Tenths of a degree.

void burnFuel(World& world, BuildingId id, int periods)
{
    const Rules& rules = *world.rules;
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = rules[building.kind];
    const std::int64_t cold = heatedBelow - world.state.weather.temperature;
    const bool lit = cold > 0 && (rule.beds == 0 || !tallyOf(world, id).residents.empty());
    auto needed = lit ? static_cast<int>(10 * cold * rules.town.fuelPerMonth * rule.fuelUse * periods * buildingPeriod *
                                         percentOf(world, Lever::FuelUse) / (heatedBelow * ticksPerMonth * 100))
                      : 0;
    std::uint16_t& embers = world.state.buildingParts.embers[id];
    for (const GoodKind fuel : rules.goodsFor(Use::Fuel)) {
        while (needed > embers && available(world, id, fuel) > 0) {
            needed -= std::exchange(embers, static_cast<std::uint16_t>(10 * rules[fuel].quality));
            useStock(world, id, {fuel, 1});
        }
    }
    addSaturating(embers, -needed, 0xFFFF);
    if (embers == 0 && hasRole(world, id, BuildingRole::Heated))
        postRoles(world, id);
    if (rule.posts == 0)
        building.stall = lit && !hasRole(world, id, BuildingRole::Heated) ? Reason::NoFuel : Reason::None;
}

void spoil(World& world, BuildingId id, int months)
{
    const Rules& rules = *world.rules;
    const std::int64_t keeping =
        rules[world.state.buildings[id].kind].spoilage * percentOf(world, Lever::Spoilage) / 100;
    const std::vector<KindCount<GoodRule>>& stock = stockOf(world, id).entries;
    for (std::size_t index = 0; index < stock.size();) {
        const auto [good, amount] = stock[index];
        const int held = rules[good].spoilage > 0 ? available(world, id, good) : 0;
        const std::int64_t rate = keeping * held * rules[good].spoilage * months;
        const int lost =
            held == 0 ? 0 : std::min(held, roundByChance(world.state.random.spoilage, rate, 100 * 100 * monthsPerYear));
        if (lost > 0)
            changeStock(world, id, good, -lost);
        accountOf(world, good).lost += lost;
        // A good that has all spoiled leaves the list.
        index += lost < amount ? 1 : 0;
    }
}

} // namespace

void keepUp(World& world, BuildingId id, const Elapsed& elapsed)
{
    if ((*world.rules)[world.state.buildings[id].kind].fuelUse > 0)
        burnFuel(world, id, elapsed.periods(buildingPeriod));
    if (const int months = elapsed.periods(ticksPerMonth))
        spoil(world, id, months);
}

bool isSpentCart(const World& world, BuildingId id)
{
    return world.state.buildings[id].kind == world.rules->cart && tallyOf(world, id).weight == 0;
}

} // namespace steading
