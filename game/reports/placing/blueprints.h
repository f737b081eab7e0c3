// Copying what lies in an area as a blueprint, and the order that places one.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/orders/commands.h"
#include "game/orders/refusal.h"
#include "game/protocol/placing/blueprint.h"
#include "game/world/world.h"

namespace steading::reports {

/// Those whose middles are in the area, and that the player could place.
std::vector<const Building*> buildingsToCopy(const World& world, const Footprint& area);

/// The stretches of road in the area, built or planned, without their bridges.
std::vector<orders::LayCurve> roadsToCopy(const World& world, const Footprint& area);

Result<protocol::Blueprint, Refusal> blueprintOf(const World& world, const Footprint& area);

struct Stamped {
    orders::BuildGroup group;
    std::vector<std::string> lacking; ///< The keys that these rules do not have, each once.
};

/// `middle` is a corner of the cells, so that at right angles whatever was on whole cells still is.
Stamped stamp(const World& world, const protocol::Blueprint& blueprint, Cell middle, Angle angle, bool planned);

} // namespace steading::reports
