// Orders that put a building where a person would: by its middle, facing a road, or in a row along a street.
// A `size` is along the front and deep; zero means the kind's default. The kind must be in the rules.
#pragma once

#include "game/orders/commands.h"
#include "game/orders/placement.h"
#include "game/world/world.h"

#include <optional>

namespace steading {

/// From a road's centre line to the fronts along it: just clear of its cells, however it runs.
constexpr int frontFromRoad = Point::perCell * 3 / 4;

/// At a right angle it lies on whole cells, and a kind of one cell always does.
orders::Build buildAt(const Rules& rules, BuildingKind kind, Point middle, Angle angle, Cell size = {});

/// Beside the road that is nearest, on the side of `near`, with its door towards it. Nothing if no road is close. The
/// site is legal if any close by is. A building that is being `moved` there is not in its own way.
std::optional<orders::Build> facingRoad(const World& world, BuildingKind kind, Point near, Cell size = {},
                                        BuildingId moved = {});

struct RowOfSites {
    std::vector<orders::Build> buildings; ///< All of them can be placed as one group.
    std::vector<MemberPlan> skipped;      ///< Where others would have stood, and why they cannot.
};

/// Side by side along the street that runs past both points, on their side of it; or with no street, along the straight
/// line.
RowOfSites rowAlong(const World& world, BuildingKind kind, Point from, Point to);

} // namespace steading
