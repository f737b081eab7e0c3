// Where the town's levers stand: the sum of all that moves them.
#pragma once

#include "game/world/world.h"

#include <algorithm>

namespace steading {

/// For a lever that counts points or degrees.
inline int pointsOf(const World& world, Lever lever)
{
    return world.derived.levers.general[indexOf(lever)];
}

/// For any other: 100 where nothing moves it, and from 0 to 1,000.
inline int percentOf(const World& world, Lever lever)
{
    return std::clamp(100 + pointsOf(world, lever), 0, 1000);
}

/// Call after changing anything that `sourcesOfLevers`, in levers.cpp, looks at.
void sumLevers(World& world);

/// One that is running already begins again.
void beginEffect(World& world, EffectKind kind);
void endLapsedEffects(World& world);
bool isRunning(const World& world, EffectKind kind);

} // namespace steading
