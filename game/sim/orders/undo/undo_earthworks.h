// The part of an undo that orders earthworks: those that were called off, and those that put the ground back.
#pragma once

#include "game/sim/orders/undo/undo_trial.h"

namespace steading {

void planEarthworksAgain(UndoTrial& trial, const LandChange& change);

/// Has labourers return each corner that the order's earthworks have moved to the height that it had, unless something
/// else has moved it since. What was left of those earthworks must have been called off.
void restoreGround(UndoTrial& trial, const LandChange& change);

} // namespace steading
