// What is done to the ground where a building is about to stand, whether it is new or has been moved there.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The mean of its corners, but never at the waterline.
Height floorFor(const World& world, const Footprint& footprint);

/// Uproots what is left under it, and levels the ground if it needs that.
void prepareGround(World& world, const Building& building);

/// A hedge or a wall keeps no door clear, so builders come to whichever side of it is open. Others are left as they
/// are.
void keepWithinReach(World& world, BuildingId id);

/// Whether a building would part open land by standing on this footprint, in place of any cells that it blocks now. It
/// parted none when it was ordered, but the way round may have been a bridge that has gone since.
bool closesTheOnlyWay(World& world, const Building& building, const Footprint& footprint, Cell door);

} // namespace steading
