// The ways in which the makers of a good have lately lost time, and what at their workplaces accounts for each.
#pragma once

#include "game/reports/production/survey.h"

#include <optional>
#include <vector>

namespace steading::reports {

struct Loss {
    /// All time on foot is one loss, whose use is `Walking`. So is all waiting for inputs, which has the missing good.
    LostTime time;
    int percent = 0; ///< Of the makers' working time.
    Workplace worst; ///< That has lost the most of it, of those that it may still hold back. There may be none.
};

/// Those large enough to matter, the largest first. Smaller ones matter where the good is wanted, and only then a
/// target that was met. The season is no loss.
std::vector<Loss> lossesOf(const World& world, const GoodSurvey& survey, GoodKind product);

/// None if the cause has gone, or if it is an input that the town is short of.
std::optional<protocol::Bottleneck> faultBehind(const World& world, const GoodSurvey& survey, GoodKind product,
                                                const Loss& loss);

} // namespace steading::reports
