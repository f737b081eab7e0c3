// The game's own behaviours, which its rules and those of mods name by key. Each file in the folders beside this one
// registers what it defines; registry.cmake finds the files.
#pragma once

#include "game/rules/rules.h"

#include <span>

namespace steading {

const Registry& gameRegistry();

/// With `gameRegistry`.
Result<Rules> parseRules(std::vector<RuleText> sources);

/// Parses the built-in rules, with each of `added` laid over them in turn.
Result<Rules> loadRules(std::span<const RuleText> added = {});

} // namespace steading
