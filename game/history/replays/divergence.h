// Finds where two files begin to differ.
#pragma once

#include "game/history/files/game_file.h"
#include "game/reflect/difference.h"

namespace steading::history {

struct Divergence {
    /// For two replays, one that both hold: the first whose starting state differs, or their last if only its orders
    /// do.
    std::optional<Tick> tick;
    std::vector<reflect::Difference> differences;
};

/// Two replays are played side by side over the ticks that both hold. If they agree all the way, the states that both
/// have stored are compared, and then their ends. Of any other two files, the states that they were left at are. At
/// most `limit` fields are listed.
Result<Divergence> findDivergence(const GameFile& a, const GameFile& b, std::size_t limit);

} // namespace steading::history
