#include "game/world/town/progress.h"

#include "game/world/town/levers.h"

namespace steading {
namespace {

template <class Rule>
const Rule* rungOf(const Rules& rules, const std::vector<Kind<Rule>>& ladder, int level)
{
    return level >= 1 && level <= std::ssize(ladder) ? &rules[ladder[static_cast<std::size_t>(level - 1)]] : nullptr;
}

} // namespace

const RankRule* rankAt(const Rules& rules, int level)
{
    return rungOf(rules, rules.rankLadder, level);
}

const StandingRule* standingAt(const Rules& rules, int level)
{
    return rungOf(rules, rules.standingLadder, level);
}

int householdsFrom(const World& world, int level)
{
    int count = 0;
    for (auto index = static_cast<std::size_t>(std::max(level - 1, 0)); index < world.derived.households.size();
         ++index)
        count += world.derived.households[index];
    return count;
}

int yearlyRenown(const World& world)
{
    std::int64_t hundredths = 0;
    for (const StandingRule& standing : world.rules->standings)
        hundredths +=
            std::int64_t{standing.renown} * world.derived.households[static_cast<std::size_t>(standing.level - 1)];
    return static_cast<int>(hundredths / 100) + pointsOf(world, Lever::Renown);
}

} // namespace steading
