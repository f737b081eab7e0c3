// Who could take a post: by where they live, their standing and their skill. Nothing here changes the world.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The nearest labourer whom the trade suits, unless one who lives close by is skilled in it, or has no other skill to
/// lose. Someone who shuns it is taken only for want of anyone else.
CitizenId bestLabourerFor(const World& world, ProfessionKind trade, Cell door);

bool anyLabourerNear(const World& world, Cell door);

/// The nearest worker who has the standing for the trade, and holds a post that asks for less: a beginner in a post
/// that asks for none, if there is one.
CitizenId overqualifiedWorkerFor(const World& world, ProfessionKind trade, Cell door);

/// Someone who would not mind the rough work that this worker shuns, and whose own work would suit them: a labourer, or
/// else a beginner who lives close to it.
CitizenId reliefFor(const World& world, const Citizen& worker);

} // namespace steading
