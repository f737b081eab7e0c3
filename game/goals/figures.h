// Measuring a town against a goal's aims: by the figures of its world, and by the few that only its history has.
// docs/modding.md lists them.
#pragma once

#include "game/history/history.h"
#include "game/protocol/aim.h"

namespace steading::goals {

/// The aims of a goal. Beside all that rules can name, they can name paths and the figures of history.
Conditions readAims(RuleSection& in, const Rules& rules);

std::int64_t valueOf(const Figure& figure, const history::History& history);

/// A row for each bound, at the playhead.
std::vector<protocol::AimRow> measure(const Conditions& aims, const history::History& history);

} // namespace steading::goals
