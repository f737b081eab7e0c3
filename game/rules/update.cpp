#include "game/rules/update.h"

#include "game/rules/rule_files.h"
#include "game/rules/section.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace steading {
namespace {

std::vector<RuleText> textsFrom(const Rules& rules, RuleOrigin origin)
{
    std::vector<RuleText> texts;
    std::ranges::copy_if(rules.sources, std::back_inserter(texts),
                         [&](const RuleText& text) { return text.origin == origin; });
    return texts;
}

/// An entry as all the layers together define it.
toml::table entryIn(const std::vector<toml::table>& layers, std::string_view table, std::string_view key)
{
    toml::table entry;
    for (const toml::table& layer : layers)
        if (const toml::table* part = layer[table][key].as_table())
            for (const auto& [name, value] : *part)
                entry.insert_or_assign(name, value);
    entry.is_inline(true);
    return entry;
}

/// Kinds are numbered in the order in which the texts first name them, so this one, which lies under all the others,
/// names them in their old order. It defines only those that the game's new files lack.
Result<RuleText> textOfKeptKinds(const Rules& rules, const std::vector<RuleText>& newFiles)
{
    std::vector<RuleText> oldFiles = textsFrom(rules, RuleOrigin::Kept);
    std::ranges::copy(textsFrom(rules, RuleOrigin::BuiltIn), std::back_inserter(oldFiles));
    const auto before = parseLayers(oldFiles);
    const auto after = parseLayers(newFiles);
    if (!before || !after)
        return (before ? after : before).error();

    std::ostringstream text;
    text << "schema = " << migrations::rulesSchema << '\n';
    rules.forEachTable([&](std::string_view table, const auto& kinds) {
        text << '[' << table << "]\n";
        for (const Entry& kind : kinds) {
            const bool dropped = entryIn(*after, table, kind.key).empty();
            text << kind.key << " = " << entryIn(dropped ? *before : std::vector<toml::table>(), table, kind.key)
                 << '\n';
        }
    });
    return RuleText{"kinds of earlier rules", text.str(), RuleOrigin::Kept};
}

} // namespace

bool hasThisReleasesContent(const Rules& rules)
{
    return textsFrom(rules, RuleOrigin::BuiltIn) == builtInRuleTexts();
}

Result<Rules> withThisReleasesContent(const Rules& rules)
{
    std::vector<RuleText> texts = builtInRuleTexts();
    auto kept = textOfKeptKinds(rules, texts);
    if (!kept)
        return kept.error();
    texts.insert(texts.begin(), *std::move(kept));
    std::ranges::copy(textsFrom(rules, RuleOrigin::Added), std::back_inserter(texts));
    auto updated = parseRules(std::move(texts), *rules.registry);
    if (updated)
        updated->ground = rules.ground;
    return updated;
}

} // namespace steading
