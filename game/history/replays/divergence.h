// Where two files part.
#pragma once

#include "game/history/files/game_file.h"
#include "game/reflect/difference.h"

namespace steading::history {

struct Divergence {
    std::optional<Tick> tick; ///< For two replays: the first whose starting state differs.
    std::vector<reflect::Difference> differences;
};

/// Two replays are played side by side over the ticks that both hold. Otherwise, or if they agree all the way, the
/// states that the files were left at are compared. At most `limit` fields are listed.
Result<Divergence> findDivergence(const GameFile& a, const GameFile& b, std::size_t limit);

} // namespace steading::history
