// Keeping the curves of roads and the tunnels, with the routers in step.
#pragma once

#include "game/world/world.h"

#include <span>

namespace steading {

/// Makes the roads on these cells follow a curve. A town that has 65,535 already keeps them as mere cells.
void rememberCurve(World& world, const Curve& curve, std::span<const Cell> cells);
/// For a cell whose road is gone. The curve goes with its last cell.
void forgetCurveAt(World& world, Cell cell);

/// Neither portal may have a roadwork when it is added or removed. One that is removed half dug is kept as abandoned,
/// until it is added again.
void addTunnel(World& world, const Tunnel& tunnel);
void removeTunnel(World& world, Cell portal);
/// Counts a stint of digging, and returns whether that opened it.
bool digOn(World& world, Cell portal);

/// Tells the routers which tunnels are open, and which of those are condemned.
void linkTunnels(World& world);

} // namespace steading
