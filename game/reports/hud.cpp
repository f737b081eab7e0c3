#include "game/reports/hud.h"

#include "game/base/enum_keys.h"
#include "game/reports/production/time_left.h"
#include "game/world/council/decisions.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

namespace steading::reports {
namespace {

/// Food and fuel count wherever they lie, since what is in a larder feeds someone too.
protocol::StockLevel heldFor(const World& world, Use use, bool low)
{
    protocol::StockLevel level{.key = std::string(enumKey(use)), .low = low};
    for (const GoodKind good : world.rules->goodsFor(use)) {
        level.amount += world.state.town.accounts[good].held();
    }
    level.lasts = timeLeftOf(world, use);
    return level;
}

protocol::StockLevel spare(const World& world, Use use)
{
    const int stored = storedFor(world, use);
    return {.key = std::string(enumKey(use)), .amount = stored, .low = stored == 0};
}

bool isFirstMaterial(const Rules& rules, GoodKind good)
{
    return std::ranges::any_of(rules.buildings, [&](const BuildingRule& rule) {
        return rule.buildable && !rule.rank && rule.tiers == 1 && amountOf(rule.cost, good) > 0;
    });
}

protocol::Access accessTo(const World& world, BuildingKind kind)
{
    if (!valleyAllows(world, kind)) {
        return protocol::Access::NotInThisValley;
    }
    return isOpen(world, kind) ? protocol::Access::Open : protocol::Access::NotEarned;
}

std::vector<protocol::StockLevel> stocksOf(const World& world)
{
    const Town& town = world.state.town;
    std::vector levels{heldFor(world, Use::Food, town.foodLow), heldFor(world, Use::Fuel, town.fuelLow)};
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        if (rule.storage == Storage::Bulk && rule.use == Use::None && isFirstMaterial(*world.rules, good)) {
            levels.push_back({.key = rule.key, .good = good, .amount = world.derived.stored[good]});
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
                               .dilemma = town.council.open.dilemma,
                               .dilemmaLapses = town.council.open.due,
                               .charterOffered = static_cast<bool>(rankAwaitingCharter(world)),
                               .newcomersWaiting = town.newcomers.waiting,
                               .hardship = latestHardship(world).kind};
    for (const GoodRule& rule : world.rules->goods) {
        report.stored.push_back(world.derived.stored[world.rules->goods.kindOf(rule)]);
    }
    for (const std::vector<CitizenId>& workers : world.derived.workers) {
        report.adults += static_cast<int>(workers.size());
    }
    for (const std::vector<BuildingId>& buildings : world.derived.buildingsOfKind) {
        report.buildings.push_back(static_cast<int>(buildings.size()));
    }
    for (const BuildingRule& rule : world.rules->buildings) {
        report.access.push_back(accessTo(world, world.rules->buildings.kindOf(rule)));
    }
    if (const RankRule* rank = rankOf(world)) {
        report.rank = world.rules->ranks.kindOf(*rank);
    }
    return report;
}

} // namespace steading::reports
