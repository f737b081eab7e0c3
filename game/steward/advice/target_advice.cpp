// How much of each good the town aims to hold.
#include "game/steward/advice.h"
#include "game/steward/advice/chain_advice.h"
#include "game/world/hardships/pressure.h"

namespace steading::advice {
namespace {

bool isCrop(const Rules& rules, GoodKind good)
{
    return std::ranges::any_of(rules.crops, [&](const CropRule& crop) { return crop.yield.good == good; });
}

/// Stocks grow with the town. A crop comes in once a year, so its stock must last that long and more.
int targetFor(const World& world, const Economy& economy, GoodKind good)
{
    constexpr int step = 10;
    const GoodRule& rule = (*world.rules)[good];
    const int people = population(world);
    const bool isRaw = rule.storage == Storage::Bulk && rule.target >= 100;
    const std::int64_t bySize = std::int64_t{rule.target} * (1 + people / (isRaw ? 100 : 400));
    const std::int64_t byNeed = std::int64_t{economy.yearlyNeed(good)} * (isCrop(*world.rules, good) ? 200 : 70) / 100;
    return static_cast<int>(std::min<std::int64_t>(std::max(bySize, byNeed / step * step), 1'000'000));
}

} // namespace

Orders onOutgrownTargets(const World& world, Strategy strategy)
{
    constexpr int largeTown = 200;
    constexpr int fuelPerHead = 8;
    if (hardshipOf(world) || world.state.town.progress.highestRank == 1)
        return {};
    const Economy economy(world, strategy);
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        const Policy& policy = world.state.town.policies[good];
        const bool perHead = rule.basis == TargetBasis::PerHead;
        // A large town lives in warmer houses, and needs its logs for much else.
        const bool savesFuel = rule.use == Use::Fuel && population(world) >= largeTown;
        const int usual = !perHead    ? targetFor(world, economy, good)
                          : savesFuel ? std::min(rule.target, fuelPerHead)
                                      : rule.target;
        if (policy.basis == rule.basis && policy.target > (perHead ? 1 : 2) * usual)
            return {orders::SetTarget{good, usual, rule.basis}};
    }
    return {};
}

Orders onTargets(const World& world, Strategy strategy)
{
    const Economy economy(world, strategy);
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        const Policy& policy = world.state.town.policies[good];
        if (rule.basis != TargetBasis::Total || policy.basis != TargetBasis::Total ||
            (!economy.canMake(good) && world.state.town.accounts[good].made == 0 && economy.yearlyNeed(good) == 0))
            continue;
        if (const int wanted = targetFor(world, economy, good);
            std::int64_t{policy.target} * 6 < std::int64_t{wanted} * 5)
            return {orders::SetTarget{good, wanted}};
    }
    return onPosts(world, economy);
}

} // namespace steading::advice
