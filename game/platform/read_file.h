// Reading a whole file into memory, within a limit.
#pragma once

#include "game/base/result.h"

#include <cstddef>
#include <string>

namespace steading {

/// A pipe or a device will do too. The error names the file and the cause.
Result<std::string> readFile(const std::string& path, std::size_t maxBytes);

/// `readFile` of at most `limits::textFileBytes`, then `decodeText`.
Result<std::string> readTextFile(const std::string& path);

} // namespace steading
