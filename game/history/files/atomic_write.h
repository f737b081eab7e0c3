// Replacing a file so that, whatever goes wrong, the old contents or the new are there in full.
#pragma once

#include "game/base/result.h"
#include "game/reflect/bytes.h"

#include <filesystem>

namespace steading::history {

/// Writes beside the file, syncs, renames and syncs the folder. A link is followed, and keeps
/// pointing at the file. The error names the file and the cause.
Result<void> writeAtomically(const std::filesystem::path& file, reflect::ByteView contents);

} // namespace steading::history
