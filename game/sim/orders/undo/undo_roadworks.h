// The part of an undo that calls off roads, earthworks and tunnels, or plans them again as they were.
#pragma once

#include "game/sim/orders/undo/undo_trial.h"

namespace steading {

void restoreRoadworks(UndoTrial& trial, const Command& order, const LandChange& change);

} // namespace steading
