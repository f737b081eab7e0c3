// The ways in which the makers of a good have lately lost time, and what at their workplaces accounts for each.
#pragma once

#include "game/reports/production/survey.h"

#include <optional>
#include <vector>

namespace steading::reports {

struct Loss {
    LostTime time;   ///< All time on foot is one loss, whose use is `Walking`.
    int percent = 0; ///< Of the makers' working time.
    Maker worst;     ///< The workplace that has lost the most of it.
};

/// Those large enough to matter, the largest first. Smaller ones matter where the good is wanted, and only then a
/// target that was met. The season is no loss.
std::vector<Loss> lossesOf(const World& world, const GoodSurvey& survey);

/// None if the cause has gone, or if it is an input that the town is short of.
std::optional<protocol::Bottleneck> faultBehind(const World& world, const GoodSurvey& survey, GoodKind product,
                                                const Loss& loss);

} // namespace steading::reports
