#include "game/scene/models/statement.h"

#include "game/base/result.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

constexpr float largestNumber = 100'000;

/// Removes and returns everything before the first of the separators, and removes that too.
std::string_view takeUntil(std::string_view& text, std::string_view separators)
{
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

} // namespace

std::vector<Statement> statementsOf(const std::vector<ArtFile>& files)
{
    std::vector<Statement> statements;
    for (const ArtFile& file : files) {
        std::string_view text = file.text;
        for (int number = 1; !text.empty(); ++number) {
            std::string_view line = takeUntil(text, "\n");
            line = takeUntil(line, "#");
            Statement statement{file.name, number, {}};
            while (!line.empty()) {
                if (const std::string_view word = takeUntil(line, " \t\r"); !word.empty())
                    statement.words.push_back(word);
            }
            if (!statement.words.empty())
                statements.push_back(std::move(statement));
        }
    }
    return statements;
}

std::string_view WordReader::keyword()
{
    if (done())
        fail(fmt::format("the line ends too soon, after '{}'", m_statement.words.back()));
    return m_statement.words[m_next++];
}

std::string_view WordReader::name()
{
    const std::string_view word = keyword();
    const auto argument = m_arguments.words.find(word);
    return argument == m_arguments.words.end() ? word : argument->second;
}

float WordReader::number()
{
    const std::string_view word = keyword();
    const auto value = evaluate(word, m_arguments.numbers);
    if (!value || std::abs(*value) > largestNumber)
        fail(fmt::format("'{}' is not a usable number", word));
    return *value;
}

int WordReader::count(int least, int most)
{
    const auto value = static_cast<int>(std::lround(number()));
    if (value < least || value > most)
        fail(fmt::format("{} is not between {} and {}", value, least, most));
    return value;
}

glm::vec3 WordReader::vector()
{
    return {number(), number(), number()}; // braces are evaluated in order
}

void WordReader::bind(std::string_view parameter, Arguments& arguments)
{
    const std::string_view word = name();
    if (const auto value = evaluate(word, m_arguments.numbers))
        arguments.numbers.emplace(parameter, *value);
    else
        arguments.words.emplace(parameter, word);
}

void WordReader::fail(std::string_view why) const
{
    throw ModelMistake(fmt::format("{}:{}: {}", m_statement.file, m_statement.line, why));
}

void WordReader::unknown(std::string_view what, std::string_view word, std::span<const std::string> known) const
{
    const Error mistake = diagnostic(fmt::format("unknown {} '{}'", what, word));
    fail(withSuggestion(mistake, suggestion(word, known)).english());
}

} // namespace steading::scene
