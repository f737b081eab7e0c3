#include "game/analysis/odds/lucky_run.h"

#include "game/analysis/other_luck.h"

#include <algorithm>

namespace steading::analysis {

std::optional<bool> comesToPass(const OddsStart& start, const play::Backdrop& backdrop, const LuckyRun& run)
{
    constexpr Ticks betweenAsking = 256;
    play::Game game(start.rules, reseeded(start.state, run.number), backdrop, start.position);
    game.setSteward(run.steward);
    for (Ticks left = std::min(run.within, lastTick - game.now()); !run.hasCome(game); --left) {
        if (left == 0)
            return false;
        if (left % betweenAsking == 0 && !run.goesOn())
            return std::nullopt;
        game.runTick();
    }
    return true;
}

} // namespace steading::analysis
