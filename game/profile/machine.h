// What a measurement was made on.
#pragma once

#include "game/profile/profile.h"

namespace steading::profile {

/// This build and processor. The GPU is left empty: only the renderer knows it.
[[nodiscard]] Machine thisMachine();

/// The most memory that this process has had resident.
[[nodiscard]] std::int64_t peakResidentBytes();

} // namespace steading::profile
