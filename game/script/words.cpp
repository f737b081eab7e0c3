#include "game/script/words.h"

#include "game/base/limits.h"
#include "game/base/text.h"
#include "game/platform/text_encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace steading::script {
namespace {

/// Text that is copied from a web page has these, which look like any other space.
constexpr std::string_view noBreakSpace = "\xC2\xA0";
constexpr std::string_view escapingQuote = "$\"";

/// Of the space that the text begins with, if it does.
std::size_t blankLength(std::string_view text)
{
    if (text.starts_with(noBreakSpace))
        return noBreakSpace.size();
    return text.find_first_of(" \t\r\f\v") == 0 ? 1 : 0;
}

Error neverClosed(std::string_view word)
{
    return Error{"the quotation mark of %1 is never closed", word};
}

std::string takeBareWord(std::string_view& line)
{
    std::string word;
    for (; !line.empty() && line.front() != '#' && blankLength(line.substr(0, 2)) == 0; line.remove_prefix(1))
        word += line.front();
    return word;
}

Result<std::string> takeQuotedWord(std::string_view& line)
{
    const std::size_t close = line.find('"', 1);
    if (close == std::string_view::npos)
        return neverClosed(line);
    std::string word(line.substr(1, close - 1));
    line.remove_prefix(close + 1);
    return word;
}

/// The line begins after a backslash.
std::optional<char> takeEscape(std::string_view& line)
{
    if (line.starts_with('"') || line.starts_with('\\'))
        return std::exchange(line, line.substr(1)).front();
    const std::string_view digits = line.starts_with('x') ? line.substr(1, 2) : "";
    unsigned char byte = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2)
        return std::nullopt;
    line.remove_prefix(3);
    return static_cast<char>(byte);
}

Result<std::string> takeEscapedWord(std::string_view& line)
{
    const std::string_view whole = line;
    std::string word;
    for (line.remove_prefix(escapingQuote.size()); !line.empty();) {
        const char letter = std::exchange(line, line.substr(1)).front();
        if (letter == '"')
            return word;
        const std::optional<char> meant = letter == '\\' ? takeEscape(line) : letter;
        if (!meant)
            return Error{"%1 has a backslash that begins no known escape", whole};
        word += *meant;
    }
    return neverClosed(whole);
}

Result<std::string> takeWord(std::string_view& line)
{
    if (line.starts_with(escapingQuote))
        return takeEscapedWord(line);
    return line.starts_with('"') ? takeQuotedWord(line) : takeBareWord(line);
}

bool needsEscapes(std::string_view text)
{
    return !isUtf8(text) || std::ranges::any_of(text, isControlCharacter) || text.find('"') != std::string_view::npos;
}

/// Whether it is bare words with single spaces between them.
bool isBare(std::string_view text)
{
    const auto holds = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return !text.empty() && !needsEscapes(text) && !holds("#") && !holds(noBreakSpace) && !holds("  ") &&
           !text.starts_with(' ') && !text.ends_with(' ');
}

std::string withEscapes(std::string_view text)
{
    const bool keepsHighBytes = isUtf8(text);
    std::string word(escapingQuote);
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (isControlCharacter(letter) || (byte >= 0x80 && !keepsHighBytes))
            word += fmt::format("\\x{:02X}", byte);
        else if (letter == '"' || letter == '\\')
            word += {'\\', letter};
        else
            word += letter;
    }
    return word + '"';
}

} // namespace

Result<std::vector<std::string>> splitWords(std::string_view line)
{
    if (line.size() > limits::scriptLineBytes)
        return Error{"the line is longer than the limit of %1 bytes", limits::scriptLineBytes};
    std::vector<std::string> words;
    for (;;) {
        while (const std::size_t blank = blankLength(line.substr(0, 2)))
            line.remove_prefix(blank);
        if (line.empty() || line.front() == '#')
            return words;
        const std::string_view before = line;
        Result<std::string> word = takeWord(line);
        if (!word)
            return word.error();
        if (!isUtf8(before.substr(0, before.size() - line.size())))
            return Error{"the line is not UTF-8; save the script in that encoding"};
        words.push_back(*std::move(word));
    }
}

std::string scriptWord(std::string_view text)
{
    if (needsEscapes(text))
        return withEscapes(text);
    return isBare(text) && text.find(' ') == std::string_view::npos ? std::string(text) : fmt::format("\"{}\"", text);
}

std::string scriptText(std::string_view text)
{
    return isBare(text) ? std::string(text) : scriptWord(text);
}

} // namespace steading::script
