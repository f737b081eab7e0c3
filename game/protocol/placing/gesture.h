// What the player's hand is doing on the land, before it has been made into an order. Only the game sees the roads and
// the neighbours, so it does the snapping, and answers with an OrderPreview.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/orders/commands.h"
#include "game/protocol/placing/blueprint.h"

#include <memory>
#include <optional>
#include <variant>

namespace steading::protocol {

enum class Snapping : std::uint8_t {
    Surroundings, ///< To roads, doors and neighbours, and away from what is in the way.
    Grid,         ///< To whole cells and right angles, and away from what is in the way.
    Off,          ///< Exactly where it is held.
};

/// What an angle becomes on the grid.
constexpr Angle nearestRightAngle(Angle angle)
{
    return Angle::of((angle.degrees + Angle::right / 2) / Angle::right * Angle::right);
}

struct Grip {
    Snapping snapping = Snapping::Surroundings;
    Angle angle;
    bool keepsAngle = false; ///< The player has just turned it, so nothing else may.
    bool planned = false;
};

namespace gestures {

struct Place {
    BuildingKind kind;
    Point middle;
};

/// A kind that is dragged to size, from one corner to the opposite.
struct Stretch {
    BuildingKind kind;
    Point from;
    Point to;
};

struct Row {
    BuildingKind kind;
    Point from;
    Point to;
};

/// Points at a building that might be moved. It gives no order.
struct Lift {
    Cell building;
};

struct Carry {
    Cell building;
    Point middle;
};

/// Straight, unless it has a point to pass through or a direction in which to set out.
struct Road {
    RoadKind kind;
    Point from;
    Point to;
    std::optional<Point> through;
    std::optional<Point> heading;
};

/// Takes back road that is not built yet.
struct Unlay {
    RoadKind kind;
    Cell from;
    Cell to;
};

/// Asks for a blueprint of an area. It gives no order.
struct Copy {
    Footprint area;
};

struct Stamp {
    std::shared_ptr<const Blueprint> blueprint;
    Point middle;
};

} // namespace gestures

struct Gesture {
    /// A Command is taken as it is.
    using Shape = std::variant<Command, gestures::Place, gestures::Stretch, gestures::Row, gestures::Lift,
                               gestures::Carry, gestures::Road, gestures::Unlay, gestures::Copy, gestures::Stamp>;

    Shape shape;
    Grip grip;

    // The game reads neither. By them the window tells whether an answer that has lagged still stands for the hand.
    Point pointer;
    std::uint32_t stroke = 0; ///< Rises with every change but that of the pointer.
};

} // namespace steading::protocol
