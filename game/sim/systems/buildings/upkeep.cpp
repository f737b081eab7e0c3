#include "game/sim/systems/buildings/upkeep.h"

#include "game/sim/counters.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/posting.h"
#include "game/world/hardships/wear.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

void burnFuel(World& world, BuildingId id, int periods)
{
    const Rules& rules = *world.rules;
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = rules[building.kind];
    const std::int64_t cold = heatedBelow - world.state.weather.temperature;
    const bool lit = cold > 0 && (rule.beds == 0 || !tallyOf(world, id).residents.empty());
    auto needed = lit ? static_cast<int>(10 * cold * rules.town.fuelPerMonth * rule.fuelUse * periods * buildingPeriod *
                                         (percentOf(world, Lever::FuelUse) + leakingOf(world, id)) /
                                         (heatedBelow * ticksPerMonth * 100))
                      : 0;
    std::uint16_t& embers = world.state.buildingParts.embers[id];
    for (const GoodKind fuel : rules.goodsFor(Use::Fuel)) {
        while (needed > embers && available(world, id, fuel) > 0) {
            needed -= std::exchange(embers, static_cast<std::uint16_t>(10 * rules[fuel].quality));
            useStock(world, id, {fuel, 1}, FlowType::Burnt);
        }
    }
    addSaturating(embers, -needed, 0xFFFF);
    if (embers == 0 && hasRole(world, id, BuildingRole::Heated))
        postRoles(world, id);
    if (rule.posts == 0)
        building.stall = lit && !hasRole(world, id, BuildingRole::Heated) ? Reason::NoFuel : Reason::None;
}

/// Loses `shareOf(good)` in every `outOf` of each good that nobody has claimed.
template <class ShareOf>
void loseShares(World& world, BuildingId id, RandomStream& random, std::int64_t outOf, const ShareOf& shareOf)
{
    const std::vector<KindCount<GoodRule>>& stock = stockOf(world, id).entries;
    for (std::size_t index = 0; index < stock.size();) {
        const auto [good, amount] = stock[index];
        const std::int64_t share = shareOf((*world.rules)[good]);
        const int held = share > 0 ? available(world, id, good) : 0;
        const int lost = held == 0 ? 0 : std::min(held, roundByChance(random, held * share, outOf));
        if (lost > 0)
            changeStock(world, id, good, -lost);
        accountOf(world, good).lost += lost;
        // A good that is all lost leaves the list.
        index += lost < amount ? 1 : 0;
    }
}

void spoil(World& world, BuildingId id, int months)
{
    const std::int64_t keeping = (*world.rules)[world.state.buildings[id].kind].spoilage *
                                 (percentOf(world, Lever::Spoilage) + leakingOf(world, id)) / 100;
    loseShares(world, id, world.state.random.spoilage, 100 * 100 * monthsPerYear,
               [&](const GoodRule& good) { return keeping * good.spoilage * months; });
}

} // namespace

void keepUp(World& world, BuildingId id, const Elapsed& elapsed)
{
    if ((*world.rules)[world.state.buildings[id].kind].fuelUse > 0)
        burnFuel(world, id, elapsed.periods(buildingPeriod));
    if (const int months = elapsed.periods(ticksPerMonth))
        spoil(world, id, months);
}

void loseStock(World& world, BuildingId id, const std::function<int(const GoodRule&)>& percentLost)
{
    loseShares(world, id, world.state.random.hardships, 100, percentLost);
}

bool isSpentCart(const World& world, BuildingId id)
{
    return world.state.buildings[id].kind == world.rules->cart && tallyOf(world, id).weight == 0;
}

} // namespace steading
