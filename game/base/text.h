// Reading text as people save and type it. Nothing here depends on the locale.
#pragma once

#include "game/base/result.h"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace steading {

/// A whole file. The error names the file and the cause; one longer than `maxBytes` is refused unread.
Result<std::string> readFile(const std::string& path, std::size_t maxBytes);

/// UTF-8 with "\n" line ends, from UTF-8 or marked UTF-16 with any line ends and perhaps a byte-order mark.
Result<std::string> decodeText(std::string_view bytes);

/// `readFile`, then `decodeText`, of at most 16 MiB.
Result<std::string> readTextFile(const std::string& path);

std::string lowerCase(std::string_view text);

/// "OldAge" and "oldAge" become "old_age".
std::string snakeCase(std::string_view name);

/// "; did you mean 'cottage'?" when one of `known` is a slip of the finger away from `word`, and otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string> known);

} // namespace steading
