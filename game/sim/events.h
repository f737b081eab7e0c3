// Telling the world outside what happened.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Each returns the event, for its details to be filled in.
Event& announce(World& world, EventKind kind);
Event& announce(World& world, EventKind kind, CitizenId id);
Event& announce(World& world, EventKind kind, BuildingId id);

} // namespace steading
