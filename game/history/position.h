// Places in a history.
#pragma once

#include "game/base/describe.h"
#include "game/base/time.h"

namespace steading::history {

/// Orders given while paused apply at once, so one tick may hold several positions. A branch passes through its
/// positions in their order.
struct Position {
    Tick tick;
    std::uint32_t orders = 0; ///< Played since the history began.

    constexpr auto operator<=>(const Position&) const = default;
};
STEADING_DESCRIBE_ROW(Position, tick, orders);

/// A position, and a digest of the orders that led there. It fixes the state, whichever branch it is reached on.
struct Waypoint {
    Position position;
    std::uint64_t lineage = 0;

    constexpr auto operator<=>(const Waypoint&) const = default;
};
STEADING_DESCRIBE_ROW(Waypoint, position, lineage);

/// An index into `Record::epochs`.
struct EpochId {
    using Representation = std::uint32_t;

    Representation value = 0;

    constexpr auto operator<=>(const EpochId&) const = default;
};

} // namespace steading::history
