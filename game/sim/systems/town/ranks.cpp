#include "game/sim/systems/town/ranks.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/world/town/levers.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

void updateRenown(World& world)
{
    const std::int64_t renown = world.state.town.progress.renown;
    const std::int64_t yearly = yearlyRenown(world) - renown * world.rules->renown.fade / 100;
    const int month = monthOf(world.state.tick);
    addRenown(world, static_cast<int>(yearly * month / monthsPerYear - yearly * (month - 1) / monthsPerYear));
}

bool keepsItsRank(const World& world)
{
    return std::ranges::all_of(rankOf(world)->needs,
                               [&](const Condition& need) { return isEnoughToKeep(need, need.figure.of(world)); });
}

void changeRank(World& world, int level, EventKind kind)
{
    setRank(world, level);
    announce(world, kind).rank = world.rules->ranks.kindOf(*rankOf(world));
}

void openBuildings(World& world)
{
    for (const BuildingRule& rule : world.rules->buildings) {
        const BuildingKind kind = world.rules->buildings.kindOf(rule);
        if (isOpen(world, kind) || !hasRank(world, rule.rank) || !allHold(world, rule.opens))
            continue;
        world.state.town.progress.opened[kind] = Flag{true};
        announce(world, EventKind::Opened).buildingKind = kind;
    }
}

} // namespace

void reviewRank(World& world)
{
    Progress& progress = world.state.town.progress;
    if (rankOf(world)) {
        updateRenown(world);
        const RankRule* next = rankAt(*world.rules, progress.rank + 1);
        addSaturating(progress.monthsSlipping, keepsItsRank(world) ? -2 : 1, 255);
        if (progress.rank > 1 && progress.monthsSlipping >= world.rules->renown.monthsToLose)
            changeRank(world, progress.rank - 1, EventKind::RankLost);
        else if (next && allHold(world, next->needs))
            changeRank(world, progress.rank + 1, EventKind::RankGained);
    }
    openBuildings(world);
}

void setRank(World& world, int level)
{
    Town& town = world.state.town;
    town.progress.rank = static_cast<std::uint8_t>(level);
    town.progress.highestRank = std::max(town.progress.highestRank, town.progress.rank);
    town.progress.monthsSlipping = 0;
    for (const RankRule& rank : world.rules->ranks)
        for (const CropKind crop : rank.seeds)
            if (rank.level <= level)
                town.seeds[crop] = Flag{true};
    sumLevers(world);
}

void addRenown(World& world, int points)
{
    constexpr std::int64_t most = 1'000'000'000;
    std::int32_t& renown = world.state.town.progress.renown;
    renown = static_cast<std::int32_t>(std::clamp<std::int64_t>(std::int64_t{renown} + points, 0, most));
}

bool isEnoughToKeep(const Condition& need, std::int64_t figure)
{
    return figure * 100 >= std::int64_t{need.least.value_or(0)} * percentToKeepRank &&
           figure <= need.most.value_or(figure);
}

} // namespace steading
