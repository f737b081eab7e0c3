// A player who does all that the steward would, by their own orders, and so earns what the steward cannot.
#pragma once

#include "game/play/game.h"
#include "game/steward/steward.h"

namespace steading::goals {

inline void playAsAdvised(play::Game& game, Ticks ticks)
{
    for (; ticks > 0; --ticks) {
        for (const Command& command : stewardOrders(game.world()))
            std::ignore = game.order(command);
        game.runTick();
    }
}

} // namespace steading::goals
