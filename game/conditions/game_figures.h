// The names of the condition language that are no paths: the summary's fields, the figures that rules can name, and
// the few that only a history has.
#pragma once

#include "game/conditions/condition.h"
#include "game/rules/tables/conditions.h"

#include <functional>

namespace steading::conditions {

struct GameFigure {
    std::string name;
    std::function<std::optional<std::int64_t>(const Subject&)> read;
};

/// Of two with one name, the first counts.
std::vector<GameFigure> gameFigures(const Rules& rules, Prefer prefer);

/// `no_rewind` and `events.KIND`. They have no `read`, so only `valueInHistory` can read them.
std::span<const Figure> figuresOfHistory();
std::int64_t valueInHistory(const Figure& figure, const history::History& history);

} // namespace steading::conditions
