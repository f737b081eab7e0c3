#include "game/runtime/script/script_source.h"

#include "game/base/limits.h"
#include "game/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace steading::runtime {

namespace {

bool isUtf8(std::string_view text)
{
    int toFollow = 0;
    for (const char letter : text) {
        const int leadingOnes = std::countl_one(static_cast<unsigned char>(letter));
        if ((leadingOnes == 1) != (toFollow > 0) || leadingOnes > 4)
            return false;
        toFollow = leadingOnes == 1 ? toFollow - 1 : std::max(leadingOnes - 1, 0);
    }
    return toFollow == 0;
}

/// Text that is copied from a web page has no-break spaces, which look like any other.
std::string withPlainSpaces(std::string_view line)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string plain;
    for (bool quoted = false; !line.empty();) {
        quoted = quoted != (line.front() == '"');
        const bool space = !quoted && line.starts_with(noBreakSpace);
        plain += space ? ' ' : line.front();
        line.remove_prefix(space ? noBreakSpace.size() : 1);
    }
    return plain;
}

} // namespace

Result<std::vector<std::string>> splitWords(std::string_view line)
{
    constexpr std::string_view blanks = " \t\r\f\v";
    if (line.size() > limits::scriptLineBytes)
        return Error{fmt::format("the line is longer than the limit of {} bytes", limits::scriptLineBytes)};
    const std::string plain = withPlainSpaces(line);
    line = plain;
    std::vector<std::string> words;
    for (;;) {
        line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
        if (line.empty() || line.front() == '#')
            return words;
        if (line.front() == '"') {
            const std::size_t close = line.find('"', 1);
            if (close == std::string_view::npos)
                return Error{fmt::format("the quotation mark of {} is never closed", line)};
            words.emplace_back(line.substr(1, close - 1));
            line.remove_prefix(close + 1);
        } else {
            words.emplace_back(line.substr(0, std::min(line.find_first_of(blanks), line.find('#'))));
            line.remove_prefix(words.back().size());
        }
    }
}

Result<ScriptSource> splitScript(std::string_view text, std::string name)
{
    ScriptSource source{std::move(name), {}};
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        auto words = splitWords(line);
        if (!words)
            return Error{placeIn(source.name, number) + words.error().message};
        if (!std::ranges::all_of(*words, isUtf8))
            return Error{placeIn(source.name, number) + "the line is not UTF-8; save the script in that encoding"};
        if (!words->empty())
            source.lines.push_back({number, std::move(*words)});
        if (source.lines.size() > limits::scriptSteps)
            return Error{
                fmt::format("{}more than the limit of {} steps", placeIn(source.name, number), limits::scriptSteps)};
    }
    return source;
}

Result<ScriptSource> readScriptSource(const std::string& path)
{
    const auto text = readTextFile(path);
    if (!text)
        return text.error();
    return splitScript(*text, path);
}

bool needsHistory(const ScriptSource& source)
{
    return std::ranges::any_of(source.lines, [](const ScriptLine& line) {
        const bool tried = line.words.size() > 1 && lowerCase(line.words.front()) == "try";
        const std::string verb = lowerCase(line.words[tried ? 1 : 0]);
        return verb == "seek" || verb == "record";
    });
}

std::string placeIn(const std::string& scriptName, int line)
{
    return scriptName.empty() ? "" : fmt::format("{}:{}: ", scriptName, line);
}

} // namespace steading::runtime
