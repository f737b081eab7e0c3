#include "game/base/text.h"
#include "game/conditions/condition.h"
#include "game/history/state_reader.h"
#include "game/reflect/query/path.h"
#include "game/reflect/query/row_parts.h"
#include "game/script/order_verbs.h"
#include "game/script/script.h"
#include "game/script/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace steading::script {
namespace {

using Words = std::vector<std::string>;

/// The fields that could follow the last dot of an unfinished path.
Words pathsFor(const history::StateReader& reader, std::string_view unfinished, const std::string& row = {})
{
    const std::size_t dot = unfinished.rfind('.');
    const std::string_view parent = dot == std::string_view::npos ? "" : unfinished.substr(0, dot);
    const auto found = reader.typeAt(parent.empty() ? row : reflect::joinPath(row, parent));
    if (!found)
        return {};
    const reflect::Type* type = *found;
    if (const reflect::Field* pool = reader.vocabulary().poolOf(*type))
        type = pool->type->fields.front().type->element;
    Words paths;
    for (const std::string& name : reflect::fieldNamesOf(*type, reader.vocabulary()))
        paths.push_back(reflect::joinPath(parent, name));
    if (const auto* keys = reader.vocabulary().keysOf(*type); keys != nullptr && type->isSequence())
        for (const std::string& key : *keys)
            paths.push_back(reflect::joinPath(parent, key));
    return paths;
}

Words setWords(const Words& before, std::string_view unfinished, const World& world)
{
    const history::StateReader reader(world);
    if (before.size() == 1)
        return pathsFor(reader, unfinished);
    const auto type = reader.typeAt(before[1]);
    return type && before.size() == 2 ? reflect::choicesOf(**type, reader.vocabulary()) : Words{};
}

/// "citizens[0]" within "any(citizens, ...", and else nothing.
std::string rowOfOpenCall(std::string_view text)
{
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '(')
            open.push_back(at + 1);
        else if (text[at] == ')' && !open.empty())
            open.pop_back();
    }
    for (; !open.empty(); open.pop_back())
        if (const std::size_t start = open.back(); start > 1 && text[start - 2] != ' ' && text[start - 2] != '(')
            return std::string(text.substr(start, text.find_first_of(", ", start) - start)) + "[0]";
    return {};
}

/// The last word may be unfinished after a bracket, as "any(cit" is.
Words conditionWords(const Words& before, std::string_view unfinished, const World& world)
{
    const history::StateReader reader(world);
    const std::string lead(unfinished.substr(0, unfinished.rfind('(') + 1));
    const std::string row = rowOfOpenCall(fmt::format("{}", fmt::join(before, " ")));
    Words words = conditions::figureNames(*world.rules);
    words.insert(words.end(), {"any(", "all(", "count(", "sum("});
    std::ranges::move(pathsFor(reader, unfinished.substr(lead.size())), std::back_inserter(words));
    if (!row.empty())
        std::ranges::move(pathsFor(reader, unfinished.substr(lead.size()), row), std::back_inserter(words));
    if (before.size() > 2 && (before.back() == "==" || before.back() == "!="))
        if (const auto type = reader.typeAt(reflect::joinPath(row, before[before.size() - 2])))
            if (Words choices = reflect::choicesOf(**type, reader.vocabulary()); !choices.empty())
                return choices;
    for (std::string& word : words)
        word.insert(0, lead);
    return words;
}

Words waitWords(const Words& before, std::string_view unfinished, const World& world)
{
    const auto is = [&](std::size_t index, std::string_view word) { return lowerCase(before[index]) == word; };
    if (before.size() == 1)
        return {"until"};
    if (is(1, "until") ? is(before.size() - 2, "within") : before.size() == 2)
        return {"ticks", "seconds", "months", "years"};
    if (!is(1, "until") || is(before.size() - 1, "within"))
        return {};
    Words words = conditionWords(before, unfinished, world);
    if (before.size() > 2)
        words.emplace_back("within");
    return words;
}

Words candidates(const Words& before, std::string_view unfinished, const World& world)
{
    if (before.empty()) {
        Words verbs;
        for (const VerbHelp& help : scriptVerbs())
            verbs.emplace_back(help.verb);
        return verbs;
    }
    const std::string verb = lowerCase(before.front());
    if (isOrderVerb(verb))
        return orderCompletions(*world.rules, before);
    if (verb == "set")
        return setWords(before, unfinished, world);
    if (verb == "expect" || verb == "always" || verb == "print")
        return conditionWords(before, unfinished, world);
    if (verb == "wait")
        return waitWords(before, unfinished, world);
    if (verb == "check" && before.size() == 1)
        return {"on", "off", "now", "saves"};
    if (verb == "steward" && before.size() == 1)
        return {"on", "off", "farming", "craft", "mining"};
    if (verb == "speed" && before.size() == 1)
        return {"1", "2", "5", "10", "unlimited"};
    if (verb == "seek" && before.size() == 2)
        return {"ticks", "seconds", "months", "years"};
    if (verb == "camera" && before.size() >= 3 && before.size() % 2 == 1)
        return {"zoom", "yaw"};
    return {};
}

} // namespace

std::vector<std::string> completions(std::string_view line, const World& world)
{
    const std::size_t blank = line.find_last_of(" \t");
    const std::size_t start = blank == std::string_view::npos ? 0 : blank + 1;
    auto before = splitWords(line.substr(0, start));
    if (!before)
        return {};
    if (!before->empty() && lowerCase(before->front()) == "try")
        before->erase(before->begin());

    const std::string typed = lowerCase(line.substr(start));
    Words words = candidates(*before, line.substr(start), world);
    std::erase_if(words, [&](const std::string& word) { return !lowerCase(word).starts_with(typed); });
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

} // namespace steading::script
