// Numbers the marks in the source. Marks are statics, so their numbers are shared by the process.
#pragma once

#include "game/profile/zone.h"

#include <cstddef>
#include <cstdint>
#include <string>

namespace steading::profile {

/// Numbers are below this. Number 0 stands for time in no zone.
inline constexpr std::size_t siteLimit = 1024;

std::uint16_t assignNumber(Site& site);

inline std::uint16_t numberOf(Site& site)
{
    const std::uint16_t number = site.number.load(std::memory_order_acquire);
    return number != 0 ? number : assignNumber(site);
}

/// How many numbers have been given out, counting 0.
[[nodiscard]] std::size_t siteCount();
[[nodiscard]] const Site& siteNumbered(std::size_t number);

/// A path from the root of the source tree, wherever that was when the program was built.
[[nodiscard]] std::string sourcePath(std::string_view file);

} // namespace steading::profile
