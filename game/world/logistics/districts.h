// The districts that the player has marked. They are names for land, and change nothing that the citizens do.
#pragma once

#include "game/world/world.h"

#include <span>
#include <string_view>

namespace steading {

/// The most rectangles in all districts together.
constexpr std::size_t mostDistrictPatches = 2048;

/// Empty unless it has been given one.
std::string_view districtName(const Districts& districts, int number);

/// The land of all districts after some of it is given anew, patch by patch.
std::vector<DistrictPatch> withLandMarked(std::span<const DistrictPatch> land, std::span<const DistrictPatch> marks);

/// Whose an area is now, as patches that cover all of it. Land that is all of one district is one patch.
std::vector<DistrictPatch> districtsOver(std::span<const DistrictPatch> land, Area area);

} // namespace steading
