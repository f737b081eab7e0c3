#include "game/world/figures/time_sheet.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace steading {
namespace {

template <class List>
auto findCause(List& list, const LostTime& time)
{
    return std::ranges::find_if(list, [&](const LostTime& other) {
        return other.reason == time.reason && other.good == time.good && other.use == time.use;
    });
}

} // namespace

void addTime(TimeSheet& sheet, const LostTime& time)
{
    sheet.looks[indexOf(time.use)] += time.looks;
    if (time.reason == Reason::None || time.looks == 0)
        return;
    if (auto* const known = findCause(sheet.lost, time); known != sheet.lost.end())
        known->looks += time.looks;
    else
        *std::ranges::min_element(sheet.lost, {}, &LostTime::looks) = time;
}

void fadeTime(TimeSheet& sheet)
{
    for (std::uint32_t& looks : sheet.looks)
        looks = looks / 3 * 2;
    for (LostTime& lost : sheet.lost)
        lost.looks = lost.looks / 3 * 2;
}

std::int64_t totalLooks(const TimeSheet& sheet)
{
    return std::accumulate(sheet.looks.begin(), sheet.looks.end(), std::int64_t{0});
}

void TimeSum::add(const TimeSheet& sheet)
{
    std::ranges::transform(m_looks, sheet.looks, m_looks.begin(), std::plus());
    for (const LostTime& lost : sheet.lost) {
        if (const auto known = findCause(m_lost, lost); known != m_lost.end())
            known->looks += lost.looks;
        else if (lost.looks > 0)
            m_lost.push_back(lost);
    }
}

TimeSheet TimeSum::sheet() const
{
    TimeSheet sum{.looks = m_looks};
    std::ranges::partial_sort_copy(m_lost, sum.lost, std::greater(), &LostTime::looks, &LostTime::looks);
    return sum;
}

} // namespace steading
