// How close one building may stand to another. Houses and shops near the middle of a town join up in short rows.
// All else keeps a passage round it, which a fire must jump, and which grows wider towards the edge of the town.
#pragma once

#include "game/steward/land/streets/bearings.h"
#include "game/world/world.h"

namespace steading {

/// Between buildings that do not join, and round those that can be walked over.
constexpr int passage = tenths(12);
constexpr int baulk = tenths(5);

enum class PlotSpacing : std::uint8_t { Joined, Close, Loose };

/// In the units of a `Point`; negative if they overlap.
int gapBetween(const Footprint& one, const Footprint& other);

/// For a building so many cells from the middle of its town or hamlet.
PlotSpacing spacingFor(const BuildingRule& rule, int fromMiddle);

/// Moved along its front until it touches the building beside it, if that is one that it could join.
Footprint snugToRow(const World& world, const Footprint& footprint);

bool standsInARow(const World& world, const Footprint& footprint);

bool keepsItsDistance(const World& world, const BuildingRule& rule, const Footprint& footprint, PlotSpacing spacing);

} // namespace steading
