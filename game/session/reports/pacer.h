// Decides when a report is due, by its Pace.
#pragma once

#include "game/protocol/report_maker.h"

#include <algorithm>
#include <chrono>

namespace steading::session {

class Pacer {
public:
    /// What has happened since the last frame.
    struct Changes {
        bool world = false;
        bool orders = false;
        bool stopped = false; ///< The game is paused, so no further change is coming.
    };

    explicit Pacer(protocol::Pace pace) : m_pace(pace) {}

    /// To be asked once a frame. The first time, a report is always due.
    bool due(Changes changes, std::chrono::steady_clock::time_point now)
    {
        // It catches up as soon as the world stands still, so that a paused game's frame is all of one tick.
        const bool isDue = m_pace.everyFrame || (m_pace.afterEveryOrder && changes.orders) ||
                           (changes.world ? changes.stopped || now >= m_next : m_behind);
        m_behind = changes.world && !isDue;
        if (isDue)
            m_next = now + m_pace.interval;
        return isDue;
    }

    /// A report with an interval that is slow to make, as in a very large town, waits longer than the interval, so that
    /// it takes only a small share of the game's thread.
    void noteMaking(std::chrono::steady_clock::time_point began, std::chrono::steady_clock::duration took)
    {
        constexpr int waitOverCost = 40;
        if (m_pace.interval > std::chrono::milliseconds::zero())
            m_next = std::max(m_next, began + took * waitOverCost);
    }

    /// Whether the world has changed since the report was last due.
    bool behind() const { return m_behind; }

private:
    protocol::Pace m_pace;
    std::chrono::steady_clock::time_point m_next;
    bool m_behind = true;
};

} // namespace steading::session
