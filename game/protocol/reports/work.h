// What a workplace has made, and how its time has gone.
#pragma once

#include "game/orders/work_figures.h"
#include "game/protocol/catalogue.h"
#include "game/scene/entity_ref.h"

#include <optional>
#include <vector>

namespace steading::protocol {

struct TimeShare {
    TimeUse use = TimeUse::Working;
    Reason reason = Reason::None; ///< Of time that was lost, where that is known.
    GoodKind good;
    int percent = 0;

    bool operator==(const TimeShare&) const = default;
};

/// In the order of their uses, and then the largest first. They add up to 100, unless there are none.
using TimeShares = std::vector<TimeShare>;

inline int percentOn(const TimeShares& shares, TimeUse use)
{
    int percent = 0;
    for (const TimeShare& share : shares) {
        percent += share.use == use ? share.percent : 0;
    }
    return percent;
}

struct YearOfWork {
    Ticks open = 0;           ///< For how much of the year it stood finished.
    std::vector<Amount> made; ///< The most first, like the next.
    std::vector<Amount> used;
    TimeShares time;
    std::int64_t worth = 0;          ///< Of what it made, in trade.
    std::int64_t worthPerWorker = 0; ///< That, for a whole year of one worker.

    bool operator==(const YearOfWork&) const = default;
};

/// By `worthPerWorker`, among the workplaces of its kind that have had workers.
struct WorkRanking {
    int place = 0; ///< From 1.
    int among = 0;
    int percentOfAverage = 0;
    EntityRef best;

    bool operator==(const WorkRanking&) const = default;
};

struct MetTarget {
    GoodKind good;
    std::int64_t stored = 0;
    std::int64_t target = 0;

    bool operator==(const MetTarget&) const = default;
};

struct WorkCard {
    std::optional<YearOfWork> lastYear;
    YearOfWork thisYear;
    TimeShares lately;                  ///< Mostly of the last three months.
    std::optional<WorkRanking> ranking; ///< For last year if it has one, and otherwise for this.
    std::vector<MetTarget> targets;     ///< Empty unless all that it would make is at its target.

    bool operator==(const WorkCard&) const = default;
};

} // namespace steading::protocol
