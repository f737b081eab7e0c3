// How a line of a script is split into words, and how any text is written so that it is read back the same.
#pragma once

#include "game/base/result.h"

#include <string_view>
#include <vector>

namespace steading::script {

/// Spaces and tabs separate words, double quotes hold one together, and # outside them begins a comment. A backslash is
/// an escape only within $"...".
Result<std::vector<std::string>> splitWords(std::string_view line);

/// As one word, with no more quoting than it needs.
std::string scriptWord(std::string_view text);

/// For the end of a line, where several words are joined by single spaces.
std::string scriptText(std::string_view text);

} // namespace steading::script
