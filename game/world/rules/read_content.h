// Reads the tables of kinds: goods, buildings and the rest. For the rules' parser only.
#pragma once

#include "game/world/rules/section.h"

namespace steading {

/// The longest single spell of work, so that its ticks fit `Job::duration`.
constexpr int longestStintSeconds = 1000;

void readContent(Section& root, Rules& rules);

} // namespace steading
