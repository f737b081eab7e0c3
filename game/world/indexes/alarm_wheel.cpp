#include "game/world/indexes/alarm_wheel.h"

#include <algorithm>
#include <utility>

namespace steading {

void AlarmWheel::clear()
{
    std::ranges::fill(m_lists, List{});
    m_blocks.clear();
    m_firstFree = noBlock;
}

std::span<const Alarm> AlarmWheel::takeDue(Tick now)
{
    const List list = std::exchange(m_lists[now.value % ticksPerTurn], {});
    m_due.clear();
    appendTo(m_due, list);
    for (std::uint32_t block = list.newest; block != noBlock;)
        block = std::exchange(m_blocks[block].older, std::exchange(m_firstFree, block));

    const auto later = std::ranges::partition(m_due, [&](Alarm alarm) { return alarm.tick == now; });
    for (const Alarm alarm : later)
        set(alarm);
    m_due.erase(later.begin(), later.end());
    std::ranges::sort(m_due, {}, [](Alarm alarm) { return alarm.citizen.value; });
    return m_due;
}

std::vector<Alarm> AlarmWheel::all() const
{
    std::vector<Alarm> alarms;
    for (const List list : m_lists)
        appendTo(alarms, list);
    std::ranges::sort(alarms);
    return alarms;
}

void AlarmWheel::addBlock(List& list)
{
    if (m_firstFree == noBlock) {
        m_firstFree = static_cast<std::uint32_t>(m_blocks.size());
        m_blocks.emplace_back();
    }
    const std::uint32_t block = m_firstFree;
    m_firstFree = std::exchange(m_blocks[block].older, list.newest);
    list = {block, 0};
}

void AlarmWheel::appendTo(std::vector<Alarm>& alarms, List list) const
{
    for (; list.newest != noBlock; list = {m_blocks[list.newest].older, alarmsPerBlock})
        for (const Alarm alarm : std::span(m_blocks[list.newest].alarms).first(list.inNewest))
            alarms.push_back(alarm);
}

} // namespace steading
