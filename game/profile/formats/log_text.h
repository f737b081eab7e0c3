// The lines that `--profile` writes.
#pragma once

#include "game/profile/profile.h"

#include <string>

namespace steading::profile {

/// Three significant figures in the unit that suits, such as "12.3 us" or "1.20 ms".
[[nodiscard]] std::string durationText(double microseconds);

/// One line for the hitch, and one for each phase and counter that stood out.
[[nodiscard]] std::string hitchText(const Hitch& hitch);

/// A table of each phase's median, p95 and worst, costliest first.
[[nodiscard]] std::string summaryText(const Track& track, IterationKind kind, IterationRange range);

} // namespace steading::profile
