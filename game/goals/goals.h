// Achievements and scenarios, as read from resources/goals and from a mod. They only ever watch a town: no goal is in
// `State`, and the simulation reads none. docs/modding.md explains each key.
#pragma once

#include "game/goals/figures.h"
#include "game/goals/guidance.h"
#include "game/protocol/goals.h"

namespace steading::goals {

struct Achievement : protocol::KindInfo {
    std::string icon;
    std::string scenario; ///< One that must have been won, or empty.
    Conditions aims;
};

struct Scenario : protocol::ScenarioInfo {
    RuleText rules; ///< Laid over all the others. Its lines are numbered as in the file that holds it.
    Conditions aims;
    Tick deadline;
    bool hold = false;
    std::string won;
    std::string lost;
};

struct Goals {
    std::vector<Achievement> achievements;
    std::vector<Scenario> scenarios; ///< The campaign in its order, and then any others.
    std::vector<GoalSet> guidance;

    /// Null if there is none.
    const Scenario* scenario(std::string_view key) const;
    /// Null if it is the last of the campaign, or no part of it.
    const Scenario* after(const Scenario& scenario) const;
};

/// The program's own, under those in the rules' sources. Older rules go without those of its own that need
/// what they lack. An error gives the file, the line and the key.
Result<Goals> readGoals(const Rules& rules);

/// The program's own texts of goals, and then the rules' sources.
std::vector<RuleText> goalTexts(const Rules& rules);

} // namespace steading::goals
