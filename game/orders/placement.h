// Between the orders that place a building and the ground that it would take. None of it needs the rules or the world.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/orders/commands.h"
#include "game/orders/refusal.h"

#include <optional>

namespace steading {

/// Where a building stands, or would.
struct Placement {
    Footprint footprint;
    Area area; ///< Its bounds.
    Cell door; ///< Where builders come to an ornament, which keeps no door clear.
};

/// One building of a group, which is left out if it has a refusal.
struct MemberPlan {
    Placement place;
    std::optional<Refusal> refusal;
};

/// `usualSize` is the kind's, for an order that gives none.
Footprint footprintOf(const orders::Build& order, Cell usualSize);

/// Where it would stand a building that now stands on `present`.
Footprint footprintOf(const orders::Move& order, const Footprint& present);

/// It gives the footprint's size, which only a kind that is dragged needs.
orders::Build buildOver(BuildingKind kind, const Footprint& footprint);

orders::Move moveTo(Cell building, const Footprint& destination);

/// The rectangle at an angle that has these two cells at opposite corners. Both must be on a map.
Footprint rectangleBetween(Cell from, Cell to, Angle angle);

/// Whether an order's angle is from 0 to 359, and its offset within a cell.
bool isInRange(Angle angle, Point offset);

} // namespace steading
