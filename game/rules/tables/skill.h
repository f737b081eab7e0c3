// How workers gain skill, and what rough work does to those who shun it. docs/long-game-rules.md explains each key.
#pragma once

#include "game/orders/names.h"

namespace steading {

class RuleSection;
struct Rules;

struct SkillTuning {
    int years = 0;               ///< From no skill to all, with no master. Zero if the rules have no skill.
    int pace = 100;              ///< Percent, with all of it.
    int masterAt = 100;          ///< Percent of it.
    int besideMaster = 100;      ///< Percent of the usual speed of learning.
    StandingKind masterStanding; ///< The least at which one can become a master, if any.
};

struct RoughWorkTuning {
    int pace = 100; ///< Percent.
    int happiness = 0;
};

void readSkill(RuleSection& root, Rules& rules);

} // namespace steading
