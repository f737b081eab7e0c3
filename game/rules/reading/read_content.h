// Reads the tables of things: goods, buildings and the rest. For the rules' parser only.
#pragma once

#include "game/rules/section.h"

namespace steading {

/// All but the buildings.
void readContent(RuleSection& root, Rules& rules);

/// They name services and kinds of work, so they come after those.
void readBuildings(RuleSection& root, Rules& rules);

} // namespace steading
