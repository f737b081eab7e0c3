// The orders that say what is to be built, dug, cleared or pulled down, and where.
//
// An `area` with an `angle` is the rectangle, turned so far, that has those two cells at opposite corners.
#pragma once

#include "game/base/geometry/angle.h"
#include "game/base/geometry/curve.h"
#include "game/orders/names.h"
#include "game/orders/shaping.h"

#include <optional>
#include <variant>
#include <vector>

namespace steading::orders {

/// `corner` is the least cell of the footprint's bounds. See game/orders/placement.h.
struct Build {
    BuildingKind kind;
    Cell corner;
    Angle angle;
    Cell size;            ///< Along the front and deep, for a kind that is dragged; zero means the kind's default.
    Point offset;         ///< Of the bounds within `corner`.
    bool planned = false; ///< It holds its ground, and waits for `Release`.
};
STEADING_DESCRIBE(Build, kind, corner, angle, size, offset, planned);

/// Plans the cells of `roadLine(from, to)` that can take this road.
struct LayRoad {
    RoadKind kind;
    Cell from;
    Cell to;
    bool planned = false; ///< It waits until it is released.
};
STEADING_DESCRIBE(LayRoad, kind, from, to, planned);

/// Drops the part of such a road that is not built yet.
struct CancelRoad {
    RoadKind kind;
    Cell from;
    Cell to;
};
STEADING_DESCRIBE(CancelRoad, kind, from, to);

/// Plans the cells of a curve that can take this road, and a bridge over any water between its ends.
struct LayCurve {
    RoadKind kind;
    Curve curve;
    bool planned = false; ///< It waits until it is released.
};
STEADING_DESCRIBE(LayCurve, kind, curve, planned);

struct CancelCurve {
    RoadKind kind;
    Curve curve;
};
STEADING_DESCRIBE(CancelCurve, kind, curve);

struct ShapeGround {
    Area area;
    Shaping shaping = Shaping::Level;
    Grade grade; ///< From the least corner of the area's bounds. Only `Shaping::Exact` reads it.
    Angle angle;
};
STEADING_DESCRIBE(ShapeGround, area, shaping, grade, angle);

/// So many heights fit on one line of a script.
constexpr int mostShapedCorners = 400;

/// Gives each corner of an area's cells a height of its own, which is how earthworks are undone.
struct ShapeCorners {
    Area area;
    std::vector<std::int16_t> heights; ///< Row by row, in 256ths of a cell.
};
STEADING_DESCRIBE(ShapeCorners, area, heights);

struct CancelShaping {
    Area area;
    Angle angle;
};
STEADING_DESCRIBE(CancelShaping, area, angle);

/// Between two portals. `Demolish` at either calls it off, or closes it.
struct DigTunnel {
    Cell from;
    Cell to;
};
STEADING_DESCRIBE(DigTunnel, from, to);

/// Buildings and roads together. So many fit on one line of a script.
constexpr std::size_t mostInAGroup = 100;

/// Places each building that fits beside those before it, and then plans the roads round them.
struct BuildGroup {
    std::vector<Build> buildings;
    std::vector<LayCurve> roads;
};
STEADING_DESCRIBE(BuildGroup, buildings, roads);

/// The group that `rowAlong` finds between two cells.
struct BuildRow {
    BuildingKind kind;
    Cell from;
    Cell to;
    bool planned = false;
};
STEADING_DESCRIBE(BuildRow, kind, from, to, planned);

/// Lets work begin on the plans in an area.
struct Release {
    Area area;
    bool released = true; ///< False makes plans of the sites and roads that are not begun.
    Angle angle;
};
STEADING_DESCRIBE(Release, area, released, angle);

/// To a place that is given as in `Build`. A move to where the building stands calls off one that is under way.
struct Move {
    Cell building;
    Cell corner;
    std::optional<Angle> angle; ///< None keeps the building's.
    Point offset;
};
STEADING_DESCRIBE(Move, building, corner, angle, offset);

struct Clear {
    Area area;
    Clearable what = Clearable::All;
    Angle angle;
};
STEADING_DESCRIBE(Clear, area, what, angle);

/// Takes the marks of `Clear` off again.
struct Spare {
    Area area;
    Clearable what = Clearable::All;
    Angle angle;
};
STEADING_DESCRIBE(Spare, area, what, angle);

/// Every building and road that the area touches. A site where building has not begun goes at once, and so
/// does an unused field or stockpile.
struct Demolish {
    Area area;
    Angle angle;
};
STEADING_DESCRIBE(Demolish, area, angle);

/// Calls off demolition.
struct Reprieve {
    Area area;
    Angle angle;
};
STEADING_DESCRIBE(Reprieve, area, angle);

/// For the sites, marked land and roadworks in an area.
struct Prioritise {
    Area area;
    Priority priority = Priority::Urgent;
    Angle angle;
};
STEADING_DESCRIBE(Prioritise, area, priority, angle);

using OfLand =
    std::variant<Build, BuildGroup, BuildRow, Release, Move, LayRoad, CancelRoad, LayCurve, CancelCurve, ShapeGround,
                 ShapeCorners, CancelShaping, DigTunnel, Clear, Spare, Demolish, Reprieve, Prioritise>;

} // namespace steading::orders
