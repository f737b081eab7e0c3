// A profile as bytes: a signature and version, then one checksummed zstd frame.
#pragma once

#include "game/base/result.h"
#include "game/profile/profile.h"

#include <string>
#include <string_view>

namespace steading::profile {

[[nodiscard]] std::string encodeProfile(const Profile& profile);

/// Every size and index is checked, so what is returned is safe to show. An error gives the cause alone.
Result<Profile> decodeProfile(std::string_view bytes);

} // namespace steading::profile
