// Plays an excerpt as a game of its own. Unlike a `Playback` it keeps a chronicle, judges a scenario and can check its
// ticks, so any condition can be asked of it.
#pragma once

#include "game/history/playback.h"
#include "game/play/game.h"

#include <span>

namespace steading::analysis {

class GamePlayback {
public:
    /// The excerpt must outlive it.
    static Result<GamePlayback> open(const history::Excerpt& excerpt, const play::Backdrop& backdrop);

    play::Game& game() { return m_game; }
    Tick now() const { return m_game.now(); }
    /// How many of the excerpt's orders have been played.
    std::size_t played() const { return m_played; }

    bool hasDueOrder() const { return m_played < m_orders.size() && m_orders[m_played].tick <= now(); }
    /// False if it was refused.
    bool playDueOrder();
    /// Plays the orders that are due, then the tick.
    void runTick();

private:
    GamePlayback(play::Game game, std::span<const history::Order> orders) : m_game(std::move(game)), m_orders(orders) {}

    play::Game m_game;
    std::span<const history::Order> m_orders;
    std::size_t m_played = 0;
};

} // namespace steading::analysis
