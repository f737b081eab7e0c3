// Words and numbers as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace steading::reflect {

/// Ignores letter case and underscores, so "old_age" names OldAge.
bool sameWord(std::string_view a, std::string_view b);

/// The whole text must be the number.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// The whole text must be the number, and it must be finite.
std::optional<double> parseNumber(std::string_view text);

} // namespace steading::reflect
