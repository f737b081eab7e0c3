// Where to rewind to after a death: the last moment from which it was still unlikely, were the town played well. The
// steward stands in for the player, since a town that is left alone may have been doomed from its founding.
#pragma once

#include "game/analysis/stretches.h"
#include "game/protocol/death_story.h"

#include <stop_token>

namespace steading::analysis {

/// The past that `findTurningPoint` needs. None for a death of old age, or in a game without rewinding.
std::vector<Stretch> pastOfDeath(const history::History& history, const Event& death);

/// `began` hints where to look first. Its work is bounded by a count of ticks and citizens, so a larger town gets fewer
/// runs and a coarser answer. Nothing if that reaches no such moment, or if it is stopped.
std::optional<protocol::TurningPoint> findTurningPoint(const Event& death, Tick began, const std::vector<Stretch>& past,
                                                       const std::stop_token& stop = {});

} // namespace steading::analysis
