// The roads and bridges of a ready-made town.
#pragma once

#include "game/steward/land/streets/street_plan.h"
#include "game/world/world.h"

namespace steading {

/// Lays a road at once, with a bridge where it crosses water. It leaves out cliffs, buildings and other roads.
void pave(World& world, const Curve& curve, RoadKind road);

/// Lays those of a plan that lead to the doors: the busy ones as `paving`, and the rest as dirt.
void layStreets(World& world, const StreetPlan& plan, std::span<const Cell> doors, RoadKind paving);

/// Lays a stone road between the streets of two boroughs, and gives the cell at which it meets each.
std::pair<Cell, Cell> layHighway(World& world, const StreetPlan& one, const StreetPlan& other);

} // namespace steading
