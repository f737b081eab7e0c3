// The kinds of file that a script writes. It replaces a file only with another of the same kind.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <filesystem>

namespace steading::play {

enum class OutputKind : std::uint8_t { Game, Picture };

/// Whether the file can be written, and is absent, empty or of this kind. Its first bytes decide, not its name.
Result<> checkReplaceable(const std::string& file, OutputKind kind);

/// Whether there is anything in it to lose.
bool holdsAnything(const std::string& file);

/// NAME-2, or the first higher number that no file has.
std::filesystem::path freeNameBeside(const std::filesystem::path& file);

} // namespace steading::play
