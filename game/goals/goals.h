// Achievements and scenarios, as read from resources/goals and from a mod. They only ever watch a town: no goal is in
// `State`, and the simulation reads none. docs/modding.md explains each key.
#pragma once

#include "game/goals/figures.h"
#include "game/goals/guidance.h"
#include "game/protocol/goals.h"

namespace steading::goals {

struct Aim {
    protocol::AimRow row; ///< With no figure yet.
    Figure figure;
};

struct Achievement : protocol::KindInfo {
    std::string icon;
    std::string scenario; ///< One that must have been won, or empty.
    std::vector<Aim> aims;
};

struct Scenario : protocol::ScenarioInfo {
    RuleText rules; ///< Laid over all the others. Its lines are numbered as in the file that holds it.
    std::vector<Aim> aims;
    Tick deadline;
    bool hold = false;
    std::string won;
    std::string lost;
};

struct Goals {
    std::vector<Achievement> achievements;
    std::vector<Scenario> scenarios;
    std::vector<GoalSet> guidance;

    /// Null if there is none.
    const Scenario* scenario(std::string_view key) const;
};

/// The program's own, under those in the rules' sources. An error gives the file, the line and the key.
Result<Goals> readGoals(const Rules& rules);

std::vector<protocol::AimRow> measure(const std::vector<Aim>& aims, const Survey& survey);

} // namespace steading::goals
