#include "game/rules/rule_files.h"

#include "game/base/system/resources.h"

namespace steading {

std::vector<RuleText> builtInRuleTexts()
{
    std::vector<RuleText> texts;
    for (const Resource& file : resourcesUnder("rules/"))
        texts.push_back({std::string(file.path), std::string(file.bytes), RuleOrigin::BuiltIn});
    return texts;
}

} // namespace steading
