// Where buildings and roads may go.
#pragma once

#include "game/orders/commands.h"
#include "game/orders/refusal.h"
#include "game/world/world.h"

namespace steading {

struct Footprint {
    Area area;
    Cell door;
};

/// Where an order would put a building, legal or not. The kind must be in the rules.
Footprint footprintOf(const Rules& rules, const orders::Build& order);

Result<Footprint, Refusal> checkSite(const World& world, const orders::Build& order);

/// The legal site nearest to the town's centre that can be walked to. With no `facing`, any will do.
Result<orders::Build, Refusal> nearestSite(const World& world, BuildingKind kind, std::optional<Facing> facing = {},
                                           Cell size = {});

/// The cells of a dragged road: the straightest line in which each shares a side with the last.
std::vector<Cell> roadLine(Cell from, Cell to);

} // namespace steading
