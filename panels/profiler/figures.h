// The profiler's numbers and names as text for people.
#pragma once

#include "game/profile/profile.h"

#include <QString>

namespace steading {

/// Three significant figures in the unit that suits, such as "12.3 µs" or "1.20 ms".
[[nodiscard]] QString timeText(double microseconds);
/// "12.5 %" for an eighth.
[[nodiscard]] QString shareText(double share);
/// A count that may be a mean, with a decimal only where it matters.
[[nodiscard]] QString amountText(double amount);
/// "Frame at tick 1,200".
[[nodiscard]] QString iterationText(profile::IterationKind kind, const profile::Iteration& iteration);
[[nodiscard]] QString kindText(profile::IterationKind kind);

} // namespace steading
