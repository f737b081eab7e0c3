#include "game/base/text.h"
#include "game/history/state_reader.h"
#include "game/play/summary.h"
#include "game/reflect/query/path.h"
#include "game/reflect/query/row_parts.h"
#include "game/script/order_verbs.h"
#include "game/script/script.h"
#include "game/script/words.h"

#include <algorithm>

namespace steading::script {
namespace {

using Words = std::vector<std::string>;

/// The fields that could follow the last dot of an unfinished path.
Words pathsFor(const history::StateReader& reader, std::string_view unfinished)
{
    const std::size_t dot = unfinished.rfind('.');
    const std::string_view parent = dot == std::string_view::npos ? "" : unfinished.substr(0, dot);
    const auto found = reader.typeAt(parent);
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

Words fieldWords(const std::string& verb, const Words& before, std::string_view unfinished, const World& world)
{
    const history::StateReader reader(world);
    if (verb == "set" && before.size() > 1) {
        const auto type = reader.typeAt(before[1]);
        return type && before.size() == 2 ? reflect::choicesOf(**type, reader.vocabulary()) : Words{};
    }
    Words words = verb == "set" ? Words{} : play::summaryOf(world).paths();
    std::ranges::move(pathsFor(reader, unfinished), std::back_inserter(words));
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
    if (verb == "set" || verb == "expect" || verb == "print")
        return fieldWords(verb, before, unfinished, world);
    if (verb == "check" && before.size() == 1)
        return {"on", "off", "now"};
    if (verb == "steward" && before.size() == 1)
        return {"on", "off", "farming", "craft", "mining"};
    if (verb == "speed" && before.size() == 1)
        return {"1", "2", "5", "10", "unlimited"};
    if ((verb == "wait" || verb == "seek") && before.size() == 2)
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
