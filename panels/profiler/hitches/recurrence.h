// Says whether the cost of a hitch came back when it was run again.
#pragma once

#include "game/protocol/testing/profiler.h"

#include <QString>

namespace steading {

enum class Recurrence : std::uint8_t {
    CameBack,     ///< In most runs: the work itself is costly.
    FirstRunOnly, ///< A cache had to be filled.
    Gone,         ///< Something outside the game took the time.
    Elsewhere,    ///< Most of the excess lay in phases that the runs do not include, such as building the scene.
};

[[nodiscard]] Recurrence recurrenceOf(const profile::Hitch& hitch, const protocol::RunAgainAnswer& answer);

/// Without a hitch, as for a selected range, it only sums the runs up.
[[nodiscard]] QString recurrenceText(const profile::Hitch* hitch, const protocol::RunAgainAnswer& answer);

} // namespace steading
