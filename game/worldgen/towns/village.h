// A ready-made town that is small enough to have one of everything within a short walk of its centre. It is built as
// the steward would build it, into the wilderness.
#pragma once

#include "game/base/result.h"
#include "game/world/world.h"

namespace steading {

/// Fails if the land or the rules leave no room for a single home.
Result<> buildVillage(World& world, int people, RandomStream& random);

} // namespace steading
