// Reading a number from text, in decimal, whatever the locale.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace steading {

/// Nothing unless the whole text is a number that the type can hold. A fraction may come out infinite, or NaN.
template <class Number>
std::optional<Number> numberFrom(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// The same, from `least` to `most`.
template <class Number>
std::optional<Number> numberFrom(std::string_view text, Number least, Number most)
{
    const std::optional<Number> number = numberFrom<Number>(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

} // namespace steading
