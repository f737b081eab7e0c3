// Refuses a need that a mod has defined so that it could never be met. For the rules' parser only.
#pragma once

#include "game/rules/section.h"

namespace steading {

/// After the buildings. The game's own needs are left alone, since a mod may mean to switch one off.
void checkNeeds(RuleSection& root, const Rules& rules);

} // namespace steading
