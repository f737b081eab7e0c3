#include "game/analysis/game_playback.h"

namespace steading::analysis {

Result<GamePlayback> GamePlayback::open(const history::Excerpt& excerpt, const play::Backdrop& backdrop)
{
    auto state = excerpt.start.unpack(*excerpt.rules);
    if (!state)
        return state.error();
    return GamePlayback({excerpt.rules, *std::move(state), backdrop, excerpt.start.place.position}, excerpt.orders);
}

bool GamePlayback::playDueOrder()
{
    // For any other author, the history would first copy the state for an undo.
    return static_cast<bool>(m_game.give(m_orders[m_played++].action, history::Author::Steward));
}

void GamePlayback::runTick()
{
    while (hasDueOrder())
        playDueOrder();
    m_game.runTick();
}

} // namespace steading::analysis
