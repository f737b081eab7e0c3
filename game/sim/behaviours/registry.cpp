#include "game/sim/behaviours/registry.h"

#include "game/rules/rule_files.h"

namespace steading {

/// Written by registry.cmake.
void registerAll(Registry& registry);

const Registry& gameRegistry()
{
    static const Registry registry = [] {
        Registry all;
        registerAll(all);
        return all;
    }();
    return registry;
}

Result<Rules> parseRules(std::vector<RuleText> sources)
{
    return parseRules(std::move(sources), gameRegistry());
}

Result<Rules> loadRules(std::span<const RuleText> added)
{
    std::vector<RuleText> texts = builtInRuleTexts();
    texts.insert(texts.end(), added.begin(), added.end());
    return parseRules(std::move(texts));
}

} // namespace steading
