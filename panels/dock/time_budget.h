// The time that docks may spend on following a running game. Each drawn frame earns some, and presenting and painting
// spend it, so on a slow machine the docks fall back to a slower pace and the game does not.
#pragma once

#include <algorithm>
#include <chrono>

namespace steading {

class DockTimeBudget {
public:
    using Duration = std::chrono::nanoseconds;

    static constexpr Duration perFrame = std::chrono::microseconds(1700);

    void earnAFrame() { m_balance = std::min(m_balance + perFrame, mostSaved); }
    void spend(Duration time) { m_balance = std::max(m_balance - time, -mostOwed); }
    [[nodiscard]] bool inCredit() const { return m_balance > Duration::zero(); }

private:
    /// Savings would be spent all in one frame.
    static constexpr Duration mostSaved = 2 * perFrame;
    /// One stall, such as a dock's first painting, must not silence them all for long.
    static constexpr Duration mostOwed = 20 * perFrame;

    Duration m_balance{};
};

} // namespace steading
