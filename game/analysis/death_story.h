// Tells how a death came about: first what the chronicle has, and then what the town was like in the last moment, which
// is found by playing up to it again.
#pragma once

#include "game/history/history.h"
#include "game/protocol/death_story.h"

namespace steading::analysis {

/// When the shortage or the outbreak behind a death began, or else the hunger, the cold or the illness itself.
Tick beginningOf(const Event& death, const history::Chronicle& chronicle);

/// The part that the chronicle tells.
protocol::DeathStory outlineOfDeath(const history::History& history, const Event& death);

/// The tick from which the excerpt for `completeStory` must play.
Tick lastMomentOf(const Event& death);

/// Adds the life and the findings, on any thread, unless the excerpt does not hold the last moment.
void completeStory(protocol::DeathStory& story, history::Excerpt excerpt, const std::stop_token& stop = {});

} // namespace steading::analysis
