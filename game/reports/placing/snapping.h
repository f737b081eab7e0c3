// Where a building that is held somewhere settles: facing a road, against a neighbour, or aside from what refuses it.
#pragma once

#include "game/protocol/placing/gesture.h"
#include "game/protocol/placing/order_preview.h"
#include "game/world/world.h"

#include <functional>

namespace steading::reports {

/// In cells: the furthest that a refused building is moved.
constexpr int longestNudge = 3;

struct HeldBuilding {
    BuildingKind kind;
    Footprint footprint;
    /// Whether the game would take the order that puts it there.
    std::function<bool(const Footprint&)> fits;
    BuildingId itself; ///< If it stands already, and is being moved.
};

struct Settled {
    Footprint footprint;
    protocol::Snap snap = protocol::Snap::None;
};

/// If nothing near will do, it stays about where it is held, so that the refusal is of that place.
Settled settle(const World& world, const HeldBuilding& held, protocol::Grip grip);

/// At a right angle it then covers whole cells. At any other it stays as it is.
Footprint onWholeCells(const Footprint& footprint);

} // namespace steading::reports
