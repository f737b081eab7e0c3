// Gives each answer to a copy of the town, and lets it live on.
#pragma once

#include "game/protocol/answer_trial.h"
#include "game/world/world.h"

#include <stop_token>

namespace steading::analysis {

/// As in the forecast, the luck is not the real town's, and only the steward, if it is on, gives further orders. Each
/// answer's figures are the means of the same few runs of luck, in none of which another dilemma comes.
protocol::AnswerTrial tryAnswers(const std::shared_ptr<const Rules>& rules, const State& state, bool steward,
                                 const protocol::TryAnswers& request, const std::stop_token& stop = {});

} // namespace steading::analysis
