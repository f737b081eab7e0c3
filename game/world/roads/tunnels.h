// Questions about tunnels.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The one that has a portal on the cell, open or being dug; or null.
const Tunnel* tunnelAt(const State& state, Cell cell);

/// The cell of a portal from its offset on the map; nothing unless an open tunnel has one there.
std::optional<Cell> openPortalAt(const State& state, std::size_t offset);

/// The least height of the ground that covers a tunnel between two portals, over a point on its line.
int roofOfTunnel(const World& world, Cell from, Cell to, Point point);

/// Whether they are on their way through one. They already count as being at its far portal.
bool isUnderground(const World& world, const Citizen& citizen);

} // namespace steading
