// Districts and cart routes for a town that is laid out all at once, as the ready-made ones are.
#pragma once

#include "game/steward/advice.h"

#include <span>

namespace steading::advice {

/// Gives the land within `reach` cells of these places to the nearest of them, and names each after a family. The
/// districts are numbered from 1, in their order.
Orders toMarkDistricts(const World& world, std::span<const Cell> middles, int reach);

/// Routes from the stores beside makers to the nearest beside those who use their goods, where those are far apart.
/// There are none that no staffed yard would serve, so call it once the town has its workers.
Orders toLayRoutes(const World& world);

} // namespace steading::advice
