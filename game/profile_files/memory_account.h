// Sets the parts that the code names with STEADING_MEMORY against what the process holds, so that all adds up.
#pragma once

#include "game/base/message.h"
#include "game/platform/process_memory.h"
#include "game/profile/profile.h"
#include "game/profile/recording.h"

#include <cstdint>
#include <string>
#include <vector>

namespace steading::profile {

struct MemoryLine {
    std::string key; ///< A named part's name, or such as "heap_free".
    std::int64_t bytes = 0;
    Message title = {}; ///< Empty for a named part.
    Message about = {};
};

struct MemoryAccount {
    std::vector<MemoryLine> lines;
    std::vector<MemoryLine> onDevice; ///< In a graphics card's own memory, and so no part of the total.

    [[nodiscard]] std::int64_t total() const;
};

/// The named parts alone, which is all that a profile from a file can tell.
[[nodiscard]] MemoryAccount namedMemoryOf(const Profile& profile);

/// The named parts of the profile that is being recorded within `limits`.
[[nodiscard]] MemoryAccount namedMemoryOf(const Recording& recording, const RecordingLimits& limits = {});

/// Adds all the rest, after which the total is the resident size.
[[nodiscard]] MemoryAccount withTheRest(MemoryAccount named, const ProcessMemory& process);

} // namespace steading::profile
