#include "game/play/shell_words.h"

#include "game/base/text.h"
#include "game/platform/text_encoding.h"

#include <algorithm>
#include <array>

namespace steading::play {
namespace {

constexpr std::string_view liveInDoubleQuotes = "\"$`\\!";

bool needsNoShellQuotes(char letter)
{
    constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@%+:,./-";
    return static_cast<unsigned char>(letter) >= 0x80 || harmless.find(letter) != std::string_view::npos;
}

/// Of the letter, the escaped apostrophe or the quotation that the line begins with. 0 for anything else.
std::size_t plainLength(std::string_view line)
{
    const char first = line.front();
    if (line.starts_with("\\'"))
        return 2;
    if (first != '"' && first != '\'')
        return first == ' ' || needsNoShellQuotes(first) ? 1 : 0;
    const std::size_t close = line.find_first_of(first == '"' ? liveInDoubleQuotes : "'", 1);
    return close != std::string_view::npos && line[close] == first ? close + 1 : 0;
}

} // namespace

std::string shellWord(std::string_view text)
{
    if (!text.empty() && std::ranges::all_of(text, needsNoShellQuotes))
        return std::string(text);
    const char quote = text.find_first_of(liveInDoubleQuotes) == std::string_view::npos ? '"' : '\'';
    std::string word(1, quote);
    for (const char letter : text)
        word += letter == quote ? std::string_view("'\\''") : std::string_view(&letter, 1);
    return word + quote;
}

bool fitsOnALine(std::string_view text)
{
    constexpr std::array<std::string_view, 3> unicodeBreaks{"\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"};
    const auto occurs = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return isUtf8(text) && std::ranges::none_of(text, isControlCharacter) &&
           std::ranges::none_of(unicodeBreaks, occurs);
}

bool isPlainShellLine(std::string_view line)
{
    if (!fitsOnALine(line))
        return false;
    while (!line.empty()) {
        const std::size_t length = plainLength(line);
        if (length == 0)
            return false;
        line.remove_prefix(length);
    }
    return true;
}

} // namespace steading::play
