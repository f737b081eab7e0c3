// Ground with some shape to it, for a tiny world.
#pragma once

#include "tests/game/sim/tiny_world.h"

#include <algorithm>
#include <cstdlib>

namespace steading {

/// Generates the ground anew: `heightOf` gives each corner's height above the plain. Call it before anything is built.
inline void generateHeights(TinyWorld& t, const std::function<int(Cell)>& heightOf)
{
    auto rules = std::make_shared<Rules>(t.rules());
    for (const Cell corner : rules->ground.corners.area())
        rules->ground.corners[corner] = static_cast<Height>(heightPerCell / 2 + heightOf(corner));
    t.world.state.groundDigest = digestOf(rules->ground);
    t.world = makeWorld(rules, t.world.state);
}

/// Cliffs from 10 to 15, across the whole map, under a ridge 4 cells high. The town is east of it.
inline void generateRidge(TinyWorld& t)
{
    generateHeights(t, [](Cell corner) { return std::clamp(3 - std::abs(corner.x - 13), 0, 2) * 2 * heightPerCell; });
}
inline const TinyLand ridgeLand{.map = {"TTT.......^^^^^^.", "TTT.......^^^^^^.", "TTT.......^^^^^^."}};

/// Provided for, with labourers and their materials.
inline void settle(TinyWorld& t, int people)
{
    t.provide();
    t.put(t.stockpile, "log", 60);
    t.put(t.stockpile, "stone", 100);
    for (int index = 0; index < people; ++index)
        t.person(24 + index, 26);
}

inline bool finishesRoadworks(TinyWorld& t, Ticks limit = months(24))
{
    return t.runUntil([&] { return t.world.state.roadworks.empty(); }, limit);
}

} // namespace steading
