// Arithmetic on time sheets.
#pragma once

#include "game/orders/work_figures.h"

#include <vector>

namespace steading {

/// Adds the looks to their use and, if there is a reason, to that.
void addTime(TimeSheet& sheet, const LostTime& time);

/// Takes a third off everything.
void fadeTime(TimeSheet& sheet);

std::int64_t totalLooks(const TimeSheet& sheet);

/// Adds up many sheets, and only then chooses the chief reasons.
class TimeSum {
public:
    void add(const TimeSheet& sheet);
    TimeSheet sheet() const;

private:
    PerEnum<TimeUse, std::uint32_t> m_looks{};
    std::vector<LostTime> m_lost;
};

} // namespace steading
