#include "game/script/script_source.h"

#include "game/base/limits.h"
#include "game/base/text.h"
#include "game/platform/read_file.h"
#include "game/script/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>

namespace steading::script {

namespace {

bool isTried(const ScriptLine& line)
{
    return line.words.size() > 1 && lowerCase(line.words.front()) == "try";
}

std::string verbOf(const ScriptLine& line)
{
    return lowerCase(line.words[isTried(line) ? 1 : 0]);
}

} // namespace

Result<ScriptSource> splitScript(std::string_view text, std::string name)
{
    ScriptSource source{std::move(name), {}};
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        auto words = splitWords(line);
        if (!words)
            return Error{atLine(source.name, number, words.error())};
        if (!words->empty())
            source.lines.push_back({number, std::move(*words)});
        if (source.lines.size() > limits::scriptSteps)
            return Error{atLine(source.name, number, Message{"more than the limit of %1 steps", limits::scriptSteps})};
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
        const std::string verb = verbOf(line);
        return verb == "seek" || verb == "record";
    });
}

std::vector<FileStep> fileSteps(const ScriptSource& source)
{
    constexpr std::array<std::string_view, 4> fileVerbs{"load", "save", "record", "screenshot"};
    std::vector<FileStep> steps;
    for (const ScriptLine& line : source.lines) {
        const std::string verb = verbOf(line);
        if (verb == "quit")
            break;
        const auto* const found = std::ranges::find(fileVerbs, verb);
        const auto name = std::span(line.words).subspan(isTried(line) ? 2 : 1);
        if (found != fileVerbs.end() && !name.empty())
            steps.push_back({line.number, isTried(line), static_cast<FileVerb>(found - fileVerbs.begin()),
                             fmt::format("{}", fmt::join(name, " "))});
    }
    return steps;
}

Message atLine(const std::string& scriptName, int line, const Message& message)
{
    return scriptName.empty() ? message : Message{"%1:%2: %3", scriptName, line, message};
}

} // namespace steading::script
