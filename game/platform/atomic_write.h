// Replacing a file in one call, so that, whatever goes wrong, the old contents or the new are there in full. All that
// `AtomicFile` promises holds here too.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace steading {

Result<> writeAtomically(const std::filesystem::path& file, std::string_view contents);
Result<> writeAtomically(const std::filesystem::path& file, std::span<const std::uint8_t> contents);

/// The source may be larger than memory.
Result<> copyAtomically(const std::filesystem::path& source, const std::filesystem::path& file);

/// Whether the file could be replaced now.
Result<> checkWritable(const std::filesystem::path& file);

} // namespace steading
