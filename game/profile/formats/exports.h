// A profile in the formats of other tools.
#pragma once

#include "game/profile/profile.h"

#include <string>
#include <string_view>

namespace steading::profile {

/// Chrome trace JSON of the iterations whose zones are still held, for Perfetto, speedscope and DevTools.
[[nodiscard]] std::string chromeTrace(const Profile& profile);

/// One row for each iteration, and one column for each phase and counter.
[[nodiscard]] std::string csvTable(const Profile& profile);

/// A CSV field that a spreadsheet shows as this text, even if it begins like a formula.
[[nodiscard]] std::string csvText(std::string_view text);

} // namespace steading::profile
