// What came of running a moment again, in a few sentences.
#pragma once

#include "game/profile/profile.h"

#include <QString>

#include <optional>

namespace steading {

/// "Update at tick 250", or "Ticks 100 to 400".
[[nodiscard]] QString subjectText(const profile::RerunSubject& subject, const std::optional<profile::Hitch>& hitch);

/// The exact work first, then the time, then the costliest function. Without a hitch, as for a range, it only sums the
/// runs up.
[[nodiscard]] QString verdictText(const std::optional<profile::Hitch>& hitch, const profile::Explanation& explanation);

} // namespace steading
