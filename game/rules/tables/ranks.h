// The ranks that a town earns, and the effects that run their course in it. docs/modding.md explains each key.
#pragma once

#include "game/rules/content.h"

namespace steading {

struct RankRule : Entry {
    int level = 0; ///< From 1, with no gaps.
    Conditions needs;
    std::vector<CropKind> seeds; ///< That come with it.
    Levers levers;               ///< While it is the town's rank.
};

struct RenownTuning {
    int fade = 0; ///< Percent a year.
    int monthsToLose = 0;
};

/// Levers that hold for a time.
struct EffectRule : Entry {
    int months = 0; ///< Zero for ever.
    Levers levers;
};

void readRanks(RuleSection& root, Rules& rules);
void readEffects(RuleSection& root, Rules& rules);

} // namespace steading
