// The soil, and what has been dug. Both belong to the cells, so they outlast whatever stands there. A farm's `soil` and
// a quarry's `batches` are the means over their cells, and these functions keep them so. Footprints must be on the map.
#pragma once

#include "game/world/state/state.h"

namespace steading {

Percent soilAt(const Rules& rules, const State& state, Cell cell);
Percent meanSoil(const Rules& rules, const State& state, const Footprint& footprint);

/// In batches.
std::uint32_t meanDug(const State& state, const Footprint& footprint);

/// The batches that a building of this kind could still dig there.
int depositLeft(const State& state, const BuildingRule& rule, const Footprint& footprint);

/// Stops at 0 and at 100. Call `readLand` afterwards for a farm that stands there.
void changeSoil(const Rules& rules, State& state, Cell cell, int by);

/// Takes one batch out of the ground under a building that has a deposit, unless that is worked out.
void digBatch(const Rules& rules, State& state, BuildingId id);

/// Gives a building's parts the means of its cells.
void readLand(const Rules& rules, State& state, BuildingId id);

/// Whether its parts have those means.
bool matchesLand(const Rules& rules, const State& state, BuildingId id);

/// The other way, for parts that an edit has set or that come from a file of release 1, which knew only those: where a
/// part differs from the mean, every cell takes its value.
void writeLand(const Rules& rules, State& state, BuildingId id);

} // namespace steading
