// One try at a run that may fail. It makes the same checks at the same moments as the run's script would.
#pragma once

#include "game/history/playback.h"
#include "game/play/game.h"

#include <functional>

namespace steading::analysis {

/// What a run must keep to: a script's `always`, `check on` and `check saves`.
struct Checks {
    std::vector<conditions::Condition> always;
    bool invariants = false;
    bool saves = false;

    /// By how many ticks a failure may be noticed late.
    Ticks slack() const { return saves ? play::saveCheckSpacing : invariants ? play::checkSpacing : 0; }
};

void beginChecks(play::Game& game, const Checks& checks);
/// Those that a script makes as it ends, with `check now`.
void finishChecks(play::Game& game);

struct RunFailure {
    history::Position at; ///< It counts only the excerpt's own orders.
    play::BreachKind kind = play::BreachKind::Always;
    Message message;
    std::vector<std::uint32_t> refused; ///< Those of the orders before it, by their index.
};

/// Is told where the next order, tick or check will lead, and returns false to give the trial up.
using OnTrialStep = std::function<bool(history::Position)>;

/// Plays to the excerpt's end, and the orders of that tick. Nothing if the run does not fail.
Result<std::optional<RunFailure>> runTrial(const history::Excerpt& excerpt, const play::Backdrop& backdrop,
                                           const Checks& checks, const OnTrialStep& onStep);

} // namespace steading::analysis
