#include "game/world/alarm_wheel.h"

#include <algorithm>

namespace steading {

std::span<const Alarm> AlarmWheel::takeDue(Tick now)
{
    m_due.clear();
    m_lists.forEachIn(now.value % ticksPerTurn, [&](Alarm alarm) {
        if (alarm.tick == now) {
            m_due.push_back(alarm);
            cancel(alarm.citizen);
        }
    });
    std::ranges::sort(m_due, {}, [](Alarm alarm) { return alarm.citizen.value; });
    return m_due;
}

std::vector<Alarm> AlarmWheel::all() const
{
    std::vector<Alarm> alarms;
    for (std::size_t list = 0; list < ticksPerTurn; ++list)
        m_lists.forEachIn(list, [&](Alarm alarm) { alarms.push_back(alarm); });
    std::ranges::sort(alarms);
    return alarms;
}

} // namespace steading
