// Letter case, keys and spelling suggestions. Nothing here depends on the locale.
#pragma once

#include "game/base/message.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace steading {

constexpr bool isControlCharacter(char letter)
{
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F';
}

std::string lowerCase(std::string_view text);

/// "OldAge" and "oldAge" become "old_age".
std::string snakeCase(std::string_view name);

/// The nearest of `known`, if one is within two edits of `word`.
std::optional<std::string> suggestion(std::string_view word, std::span<const std::string> known);

/// Adds "; did you mean 'cottage'?" if there is a suggestion.
Message withSuggestion(const Message& mistake, const std::optional<std::string>& meant);

} // namespace steading
