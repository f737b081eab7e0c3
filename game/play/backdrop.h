// What a game has besides its world and its orders, and that a condition may ask about. With it, a copy of the game can
// be played on another thread and be judged as the game is.
#pragma once

#include "game/history/chronicle.h"
#include "game/history/record.h"

#include <memory>

namespace steading::goals {
struct Goals;
}

namespace steading::play {

/// The default is that of a plain game in which nothing has happened yet.
struct Backdrop {
    history::Terms terms;
    history::Chronicle chronicle; ///< Of the whole branch.
    std::shared_ptr<const goals::Goals> goals;
};

} // namespace steading::play
