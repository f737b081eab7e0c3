// The guided goals: the set that a town has come to. Texts are English, to be translated like the names in the
// rules.
#pragma once

#include "game/protocol/catalogue.h"

#include <variant>

namespace steading::protocol {

/// What a click on a goal does: it takes a building or a clearing tool in hand, or opens the dock with that id.
using GoalAction = std::variant<std::monostate, BuildingKind, Clearable, std::string>;

struct GuidedGoalRow : KindInfo {
    GoalAction action;
    std::string icon; ///< If it is empty, the building is pictured.
    bool iconIsAGood = false;
    bool counted = false; ///< Its numbers are worth showing.
    std::int64_t done = 0;
    std::int64_t needed = 0;

    [[nodiscard]] bool met() const { return done >= needed; }
};

struct GoalSetRow : KindInfo {
    std::vector<GuidedGoalRow> goals;
};

struct GuidanceReport {
    std::optional<GoalSetRow> current;
    std::vector<KindInfo> finished; ///< Those whose goals are all met. `about` holds their closing words.
};

} // namespace steading::protocol
