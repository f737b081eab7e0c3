// What the levers make of the fruits of work.
#pragma once

#include "game/sim/counters.h"
#include "game/world/world.h"

namespace steading {

/// What comes of work that would usually give so much.
inline Goods withYieldLevers(World& world, Goods usual)
{
    const int change = world.derived.levers.yields[usual.good.index()];
    if (change == 0)
        return usual;
    const std::int64_t percent = std::clamp(100 + change, 0, 1000);
    return {usual.good, roundByChance(world.state.random.levers, usual.amount * percent, 100)};
}

} // namespace steading
