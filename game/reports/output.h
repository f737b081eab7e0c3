// The yearly figures of one workplace, for its card and for lists.
#pragma once

#include "game/protocol/reports/work.h"
#include "game/world/world.h"

namespace steading::reports {

/// None unless it is a workplace, and was open for some of that year. Neither looks at any other building.
std::optional<protocol::YearOfWork> lastYearOf(const World& world, BuildingId id);
std::optional<protocol::YearOfWork> thisYearOf(const World& world, BuildingId id);

/// What a row of a list says of a year. It is made with no allocation, since a city has thousands.
struct YearSummary {
    protocol::Amount chief; ///< What it made most of.
    std::int64_t others = 0;
    std::int64_t worth = 0;
    std::optional<int> working;        ///< In percent of its time.
    std::optional<std::int64_t> score; ///< The worth for each worker. None unless it had half a month of one.
};

YearSummary summaryOf(const Rules& rules, const WorkYear& year);

/// Of the scores of one kind of workplace.
struct KindAverage {
    std::int64_t sum = 0;
    int among = 0;

    void add(std::optional<std::int64_t> score);
    /// None for no score, or with no other to compare it with.
    [[nodiscard]] std::optional<int> percentFor(std::optional<std::int64_t> score) const;
};

protocol::TimeShares sharesOf(const TimeSheet& sheet);

/// The goods that it would make, if every one of them is at its target.
std::vector<protocol::MetTarget> metTargetsOf(const World& world, const Building& building);

/// None unless it is a finished workplace. Walks all those of its kind.
std::optional<protocol::WorkCard> workCardOf(const World& world, BuildingId id);

} // namespace steading::reports
