#include "game/reports/standing/rank.h"

#include "game/sim/systems/town/ranks.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::AimRow;
using protocol::Bound;

void addAims(std::vector<AimRow>& aims, const Condition& condition, std::int64_t figure)
{
    if (condition.least) {
        aims.push_back({condition.name, Bound::AtLeast, *condition.least, figure});
    }
    if (condition.most) {
        aims.push_back({condition.name, Bound::AtMost, *condition.most, figure});
    }
}

std::vector<AimRow> aimsOf(const World& world, const Conditions& conditions)
{
    std::vector<AimRow> aims;
    for (const Condition& condition : conditions) {
        addAims(aims, condition, condition.figure.of(world));
    }
    return aims;
}

std::vector<AimRow> shortfallsOf(const World& world, const RankRule& rank)
{
    std::vector<AimRow> aims;
    for (Condition need : rank.needs) {
        if (const std::int64_t figure = need.figure.of(world); !isEnoughToKeep(need, figure)) {
            if (need.least) {
                need.least = static_cast<int>((std::int64_t{*need.least} * percentToKeepRank + 99) / 100);
            }
            addAims(aims, need, figure);
        }
    }
    return aims;
}

/// They add up to `yearlyRenown`, since the households' hundredths are carried from one standing to the next.
std::vector<protocol::RenownSource> sourcesOfRenown(const World& world)
{
    std::vector<protocol::RenownSource> sources;
    std::int64_t hundredths = 0;
    for (const StandingKind kind : world.rules->standingLadder) {
        const StandingRule& standing = (*world.rules)[kind];
        hundredths +=
            std::int64_t{standing.renown} * world.derived.households[static_cast<std::size_t>(standing.level - 1)];
        sources.push_back({standing.name, static_cast<int>(hundredths / 100)});
        hundredths %= 100;
    }
    for (const LeverSource& source : world.derived.levers.sources) {
        sources.push_back({source.entry->name, source.felt((*source.levers)[Lever::Renown])});
    }
    std::erase_if(sources, [](const protocol::RenownSource& source) { return source.points == 0; });
    std::ranges::stable_sort(sources, std::greater{}, &protocol::RenownSource::points);
    return sources;
}

/// In percent, by the aim that is furthest off.
std::int64_t nearnessOf(const protocol::Opening& opening)
{
    std::int64_t nearness = 100;
    for (const AimRow& aim : opening.aims) {
        if (!aim.met()) {
            nearness =
                std::min(nearness, aim.bound == Bound::AtLeast && aim.amount > 0 ? aim.figure * 100 / aim.amount : 0);
        }
    }
    return nearness;
}

std::vector<protocol::Opening> openingsOf(const World& world)
{
    std::vector<protocol::Opening> openings;
    for (const BuildingRule& rule : world.rules->buildings) {
        const BuildingKind kind = world.rules->buildings.kindOf(rule);
        if (!rule.buildable || isOpen(world, kind) || !hasRank(world, rule.rank) || !valleyAllows(world, kind)) {
            continue;
        }
        const std::vector<AimRow> aims = aimsOf(world, rule.opens);
        const auto same = std::ranges::find(openings, aims, &protocol::Opening::aims);
        (same != openings.end() ? *same : openings.emplace_back(protocol::Opening{aims})).buildings.push_back(kind);
    }
    // At the start of a rank all are equally far, and then the smallest aim comes first.
    std::ranges::stable_sort(openings, {}, [](const protocol::Opening& opening) {
        return std::pair(-nearnessOf(opening), opening.aims.front().amount);
    });
    return openings;
}

} // namespace

protocol::RankReport rankReportOf(const World& world)
{
    const Rules& rules = *world.rules;
    const Progress& progress = world.state.town.progress;
    const RankRule* rank = rankOf(world);
    if (rank == nullptr) {
        return {};
    }
    protocol::RankReport report{.rank = rules.ranks.kindOf(*rank),
                                .renown = progress.renown,
                                .sources = sourcesOfRenown(world),
                                .fading = static_cast<int>(std::int64_t{progress.renown} * rules.renown.fade / 100),
                                .openings = openingsOf(world)};
    if (const RankRule* next = rankAt(rules, rank->level + 1)) {
        report.next = rules.ranks.kindOf(*next);
        report.needs = aimsOf(world, next->needs);
    }
    if (rank->level > 1) {
        report.slipping = shortfallsOf(world, *rank);
    }
    if (!report.slipping.empty()) {
        report.monthsToLose = std::max(rules.renown.monthsToLose - progress.monthsSlipping, 1);
    }
    return report;
}

} // namespace steading::reports
