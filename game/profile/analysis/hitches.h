// Decides which beats are hitches, what stood out in each, and which are worth keeping.
#pragma once

#include "game/profile/profile.h"

#include <optional>

namespace steading::profile {

/// "Recent" is this many beats before the one that is judged.
inline constexpr std::size_t recentBeats = 120;

/// A beat beside the medians of the beats before it, whether or not it is a hitch. Has no zones.
[[nodiscard]] Hitch examineBeat(const Track& track, BeatKind kind, std::size_t index);

/// The same, if the beat is over the profile's thresholds.
[[nodiscard]] std::optional<Hitch> judgeBeat(const Profile& profile, BeatKind kind, std::size_t index);

/// Adds a hitch to the profile. The mildest make room, and only the worst keep their zones.
void keepHitch(Profile& profile, Hitch hitch);

/// Brings the profile's hitches into line with its thresholds.
void judgeAgain(Profile& profile);

} // namespace steading::profile
