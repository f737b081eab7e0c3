// Where the steward builds: along the streets of its plan, with homes and services near the square, smoke and stench
// downwind, stores among those who use them, farms outside, and huts in the woods or by the water.
#pragma once

#include "game/orders/commands.h"
#include "game/world/world.h"

#include <functional>

namespace steading {

/// The best legal place for a building within `reach` cells of `middle`, that can be walked to from there. One
/// that needs a lode goes on the nearest with room, however far that is.
std::optional<orders::Build> findPlot(const World& world, BuildingKind kind, Cell middle, int reach);

/// Visits places that could all be built on together, as long as `wantsMore` says so.
void forEachFreePlot(const World& world, BuildingKind kind, int reach,
                     const std::function<bool(const Footprint& plot)>& wantsMore);

/// That of the town's centre.
const StreetPlan& streetPlanOf(const World& world);

/// Whether a street is planned there, or the cell is kept for a building of the square.
bool isKeptClear(const World& world, Cell cell);

} // namespace steading
