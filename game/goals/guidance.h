// The guided goals, in sets that each bring in one system. They are read from the town as it stands, so they follow
// a rewind and need nothing saved. docs/modding.md explains each key.
#pragma once

#include "game/goals/figures.h"
#include "game/protocol/guidance.h"

namespace steading {
class RuleSection;
}

namespace steading::goals {

struct GuidedGoal {
    protocol::GuidedGoalRow row; ///< With nothing done yet.
    Figure figure;
    int oneFor = 0;    ///< If it is not zero, one is needed for each so many people.
    Conditions unless; ///< If there are any and they all hold, the goal is met.
};

struct GoalSet : protocol::KindInfo {
    std::string closing;
    Conditions when;  ///< It is passed over unless they all hold,
    Conditions until; ///< and also if there are any of these and they all hold.
    std::vector<GuidedGoal> goals;
};

/// One of the game's own that names something which these rules lack, as older rules may, is left out.
std::vector<GoalSet> readGoalSets(RuleSection& root, const Rules& rules);

/// The first set that is not passed over, and has a goal to meet.
protocol::GuidanceReport guidanceOf(const std::vector<GoalSet>& sets, const history::History& history);

} // namespace steading::goals
