// Replacing a file so that, whatever goes wrong, the old contents or the new are there in full.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace steading {

/// Writes beside the file, syncs, renames and syncs the folder. A link is followed, and keeps
/// pointing at the file. The error names the file and the cause.
Result<void> writeAtomically(const std::filesystem::path& file, std::span<const std::uint8_t> contents);
Result<void> writeAtomically(const std::filesystem::path& file, std::string_view contents);

} // namespace steading
