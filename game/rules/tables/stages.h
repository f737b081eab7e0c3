// What it takes to raise a building: tiers that are alike, or the stages of a great work. docs/long-game-rules.md
// explains each key.
#pragma once

#include "game/rules/content.h"

namespace steading {

/// Reads a building's `cost`, `build_seconds`, `tiers`, `stages` and `ending`. It must have its siting already.
void readRaising(RuleSection& in, BuildingRule& building, const Rules& rules);

} // namespace steading
