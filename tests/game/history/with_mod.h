// The rules of a game in progress, with a mod laid over them.
#pragma once

#include "game/sim/behaviours/registry.h"

#include <memory>
#include <string>

namespace steading {

inline std::shared_ptr<const Rules> withMod(const Rules& rules, const std::string& mod)
{
    std::vector<RuleText> texts = rules.sources;
    texts.push_back({"mod.toml", mod});
    Rules modded = *parseRules(texts);
    modded.ground = rules.ground;
    return std::make_shared<const Rules>(std::move(modded));
}

} // namespace steading
