// Undoing the orders about the land. The orders that do it are tried on a copy of the world as they are chosen, so each
// is sure to be accepted, and sees what those before it have done.
#pragma once

#include "game/sim/orders/undo/undo_record.h"

namespace steading {

Result<std::vector<Command>, Refusal> undoLand(const World& now, const Command& order, const LandChange& change);

} // namespace steading
