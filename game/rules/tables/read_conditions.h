// Reading conditions that may name more than the simulation can see, as those of goals do.
#pragma once

#include "game/rules/formula/syntax.h"
#include "game/rules/tables/conditions.h"

#include <functional>

namespace steading {

struct ConditionReach {
    /// These are not of the world and have no `read`: the caller must measure them.
    std::span<const Figure> further;
    std::function<Result<std::shared_ptr<const WrittenFigure>>(std::string_view text, formula::Form form)> compile;
};

Conditions readConditions(RuleSection& in, std::string_view key, const Rules& rules, const ConditionReach& reach);

} // namespace steading
