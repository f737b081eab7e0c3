#include "game/reports/hud.h"

#include "game/base/enum_keys.h"
#include "game/world/hardships/pressure.h"
#include "game/world/progress.h"
#include "game/world/queries.h"

namespace steading::reports {
namespace {

/// Food and fuel count wherever they lie, since what is in a larder feeds someone too.
protocol::StockLevel heldFor(const World& world, Use use, bool low)
{
    protocol::StockLevel level{.key = std::string(enumKey(use)), .low = low};
    for (const GoodKind good : world.rules->goodsFor(use)) {
        level.amount += world.state.town.accounts[good].held();
        level.made += world.state.town.accounts[good].made;
    }
    return level;
}

protocol::StockLevel spare(const World& world, Use use)
{
    const int stored = storedFor(world, use);
    return {.key = std::string(enumKey(use)), .amount = stored, .low = stored == 0};
}

std::vector<protocol::StockLevel> stocksOf(const World& world)
{
    const Town& town = world.state.town;
    std::vector levels{heldFor(world, Use::Food, town.foodLow), heldFor(world, Use::Fuel, town.fuelLow)};
    for (const GoodRule& rule : world.rules->goods) {
        if (rule.storage == Storage::Bulk && rule.use == Use::None) {
            const GoodKind good = world.rules->goods.kindOf(rule);
            levels.push_back({.key = rule.key,
                              .good = good,
                              .amount = world.derived.stored[good],
                              .made = town.accounts[good].made});
        }
    }
    levels.push_back(spare(world, Use::Tool));
    levels.push_back(spare(world, Use::Coat));
    return levels;
}

} // namespace

protocol::HudReport hudReport(const World& world)
{
    constexpr Percent drizzle = 20;
    const Town& town = world.state.town;
    protocol::HudReport report{.tenthsOfADegree = world.state.weather.temperature,
                               .raining = world.state.weather.rain > drizzle,
                               .population = population(world),
                               .labourers = static_cast<int>(workersOf(world, world.rules->labourer).size()),
                               .homeless = world.derived.homeless,
                               .stocks = stocksOf(world),
                               .newcomersWaiting = town.newcomers.waiting,
                               .hardship = latestHardship(world).kind};
    for (const std::vector<CitizenId>& workers : world.derived.workers) {
        report.adults += static_cast<int>(workers.size());
    }
    for (const std::vector<BuildingId>& buildings : world.derived.buildingsOfKind) {
        report.buildings.push_back(static_cast<int>(buildings.size()));
    }
    for (const BuildingRule& rule : world.rules->buildings) {
        report.open.push_back(isOpen(world, world.rules->buildings.kindOf(rule)));
    }
    if (const RankRule* rank = rankOf(world)) {
        report.rank = world.rules->ranks.kindOf(*rank);
    }
    return report;
}

} // namespace steading::reports
