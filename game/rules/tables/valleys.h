// What sets one valley apart from another: the minerals in its ground, and the crops that suit it.
// docs/long-game-rules.md explains each key.
#pragma once

#include "game/rules/content.h"

#include <optional>

namespace steading {

struct MineralRule : Entry {
    int share = 0;            ///< How common it is among the minerals.
    std::uint32_t colour = 0; ///< Of its lodes, as 0xRRGGBB.
};

/// A crop's suitability is the percentage of its usual yield that it gives in the valley.
constexpr int usualSuitability = 100;
constexpr int bestSuitability = 250;

/// A kind of valley.
struct ValleyRule : Entry {
    int share = 0; ///< How common it is among the valleys.
    int minerals = 0;
    int lodes = 0; ///< Of each mineral.
    int leastSuitability = 0;
    int mostSuitability = 0; ///< One crop for the table has this.
    Levers levers;
};

/// Where lodes lie, and whatever a scenario fixes in place of the seed.
struct ValleyTuning {
    int lodeRadius = 0; ///< In cells, like the next two.
    int nearestLode = 0;
    int farthestLode = 0;
    ValleyKind kind;
    std::optional<std::vector<MineralKind>> minerals;
    std::vector<KindLever<CropRule>> suitability;
};

void readValleys(RuleSection& root, Rules& rules);

} // namespace steading
