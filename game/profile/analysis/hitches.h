// Decides which iterations are hitches, what stood out in each, and which are worth keeping.
#pragma once

#include "game/profile/profile.h"

#include <optional>

namespace steading::profile {

/// "Recent" is this many iterations before the one that is examined.
inline constexpr std::size_t recentIterations = 120;

/// An iteration beside the medians of the iterations before it, whether or not it is a hitch. Has no zones.
[[nodiscard]] Hitch examineIteration(const Track& track, IterationKind kind, std::size_t index);

/// The same, if the iteration is over the profile's thresholds.
[[nodiscard]] std::optional<Hitch> detectHitch(const Profile& profile, IterationKind kind, std::size_t index);

/// Adds a hitch to the profile. When there are too many the shortest are dropped, and only the worst keep their zones.
void keepHitch(Profile& profile, Hitch hitch);

/// Finds the profile's hitches again, after its thresholds have changed.
void redetectHitches(Profile& profile);

} // namespace steading::profile
