// The curve that a gesture with a road tool comes to.
#pragma once

#include "game/base/geometry/curve.h"
#include "game/protocol/placing/gesture.h"
#include "game/world/world.h"

namespace steading::reports {

struct DrawnRoad {
    Curve curve;
    std::vector<Cell> joins; ///< The road ends, roads and doors that its ends have snapped to.
};

DrawnRoad drawRoad(const World& world, const protocol::gestures::Road& road, protocol::Snapping snapping);

/// A click drops the whole stretch under it, and a drag what lies along its line.
Command orderToUnlay(const World& world, const protocol::gestures::Unlay& unlay);

} // namespace steading::reports
