#include "game/analysis/shrinking/trial.h"

#include "game/analysis/game_playback.h"

namespace steading::analysis {

void beginChecks(play::Game& game, const Checks& checks)
{
    game.setChecking(checks.invariants);
    game.setCheckingSaves(checks.saves);
    game.dropAlways();
    for (const conditions::Condition& condition : checks.always)
        game.requireAlways(condition);
}

void finishChecks(play::Game& game)
{
    if (game.settings().check || game.settings().checkSaves)
        game.check();
    game.checkAlways();
}

Result<std::optional<RunFailure>> runTrial(const history::Excerpt& excerpt, const play::Backdrop& backdrop,
                                           const Checks& checks, const OnTrialStep& onStep)
{
    auto playback = GamePlayback::open(excerpt, backdrop);
    if (!playback)
        return playback.error();
    play::Game& game = playback->game();
    const auto played = [&] { return static_cast<std::uint32_t>(playback->played()); };
    std::vector<std::uint32_t> refused;
    beginChecks(game, checks);
    while (!game.breach() && (playback->hasDueOrder() || game.now() < std::min(excerpt.end, lastTick))) {
        const bool isOrder = playback->hasDueOrder();
        if (!onStep({game.now() + (isOrder ? 0 : 1), played() + (isOrder ? 1 : 0)}))
            return std::nullopt;
        if (!isOrder)
            game.runTick();
        else if (!playback->playDueOrder())
            refused.push_back(played() - 1);
    }
    finishChecks(game);
    if (!game.breach())
        return std::nullopt;
    return RunFailure{{game.now(), played()}, game.breachKind(), *game.breach(), std::move(refused)};
}

} // namespace steading::analysis
