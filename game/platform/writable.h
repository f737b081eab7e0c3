// Whether an output can be written, asked before the work that makes it. Errors name the file and the cause.
#pragma once

#include "game/base/result.h"

#include <filesystem>
#include <system_error>

namespace steading {

Error cannotWrite(const std::filesystem::path& file, const std::error_code& cause);

/// The same, with the cause that errno holds.
Error cannotWrite(const std::filesystem::path& file);

/// Whether it is a folder, a device or a pipe, none of which a rename may replace.
bool isSpecialFile(const std::filesystem::path& file);

/// The absolute path that a write would replace, with every link followed. It is UTF-8, and names nothing yet or a
/// plain file that is not write-protected.
Result<std::filesystem::path> replaceablePath(const std::filesystem::path& file);

/// Whether files can be made in a folder, which may itself have to be made first.
Result<> checkFolderWritable(const std::filesystem::path& folder);

} // namespace steading
