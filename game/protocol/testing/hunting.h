// A tester's two long questions about a failure: when it became certain, and the least that it takes to repeat it. A
// newer request cancels an older one of its kind.
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace steading::protocol {

struct OddsAnswer;
struct ScriptWritten;

/// From ticks all along a range of the current branch, plays on with no more orders, under other luck.
struct FindOdds {
    using Answer = OddsAnswer;

    std::string condition;
    Tick from{};
    Tick to{};
    std::optional<Ticks> within; ///< How long each run may take to meet the condition. By default it has until `to`.
    int runs = 0;                ///< From each tick.
};

struct OddsPoint {
    Tick tick{};
    int held = 0; ///< The runs in which the condition came to hold.
    int runs = 0;
};

/// The point from which on it came to hold in every run, or null.
[[nodiscard]] inline const OddsPoint* certainFrom(std::span<const OddsPoint> points)
{
    const auto open = std::find_if(points.rbegin(), points.rend(), [](OddsPoint one) { return one.held < one.runs; });
    return open == points.rbegin() ? nullptr : &*open.base();
}

/// Sent several times, with more points each time.
struct OddsAnswer {
    std::vector<OddsPoint> points; ///< In the order of their ticks.
    bool finished = false;
    Message error;
};

/// Writes the orders of the current branch as a script.
struct WriteScript {
    using Answer = ScriptWritten;

    std::string file;
    bool shrink = false;  ///< Only the orders and the ticks that it takes to fail.
    std::string expected; ///< The condition that fails. If it is empty, an invariant does.
};

struct ScriptExtent {
    std::int64_t orders = 0;
    Ticks ticks = 0;
};

struct ScriptWritten {
    std::string text;
    ScriptExtent branch;
    ScriptExtent script;
    Message error;
};

} // namespace steading::protocol
