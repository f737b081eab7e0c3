// The rule files that are compiled into the program. A mod's are read by game/play, and handed over as texts.
#pragma once

#include "game/rules/rules.h"

namespace steading {

/// In the order of their names.
std::vector<RuleText> builtInRuleTexts();

} // namespace steading
