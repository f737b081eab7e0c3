// When each citizen next wakes: a timing wheel, with one list for each tick of its turn. Setting an alarm takes
// constant time, and what comes out depends only on the alarms that are set, so a rebuilt wheel gives the same.
#pragma once

#include "game/base/containers/slot_lists.h"
#include "game/base/id.h"
#include "game/base/time.h"

#include <span>

namespace steading {

struct Citizen;

struct Alarm {
    Tick tick;
    Id<Citizen> citizen;

    auto operator<=>(const Alarm&) const = default;
};

class AlarmWheel {
public:
    /// An alarm that is further off is passed over once in each turn.
    static constexpr std::size_t ticksPerTurn = 4096;

    AlarmWheel() { clear(); }

    void clear() { m_lists.reset(ticksPerTurn); }

    /// Replaces that citizen's alarm, if there is one.
    void set(Alarm alarm) { m_lists.put(alarm.citizen.index(), alarm.tick.value % ticksPerTurn, alarm); }
    void cancel(Id<Citizen> citizen) { m_lists.remove(citizen.index()); }

    /// Takes out the alarms for exactly this tick, in the order of ids. They last until the next call.
    std::span<const Alarm> takeDue(Tick now);

    /// Every alarm that is set, earliest first.
    std::vector<Alarm> all() const;

private:
    SlotLists<Alarm> m_lists;
    std::vector<Alarm> m_due;
};

} // namespace steading
