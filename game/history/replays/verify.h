// Playing a replay again to see whether this build still does what was recorded.
#pragma once

#include "game/history/files/game_file.h"

namespace steading::history {

struct Desync {
    Position at;                     ///< The first checkpoint that differs.
    std::optional<Position> agreed;  ///< The one before it.
    std::vector<std::string> tables; ///< That differ there.
};

struct Verification {
    std::size_t checkpoints = 0; ///< That agreed.
    Ticks ticks = 0;
    std::optional<Desync> desync;
};

/// Plays the current branch from the start of the present epoch. Fails for a file that has no
/// history, or none of that epoch.
Result<Verification> verify(const GameFile& file);

} // namespace steading::history
