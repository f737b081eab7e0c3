// Making a new world. The same `Start` always gives the same world, on any number of threads.
#pragma once

#include "game/base/result.h"
#include "game/world/world.h"
#include "game/worldgen/heightmap.h"

#include <functional>

namespace steading {

STEADING_ENUM(MapSize, Small, Medium, Large, Huge, Vast);
STEADING_ENUM(Relief, Valleys, Mountains, Coast, Highlands, Lakes);
STEADING_ENUM(TownSize, Small, Medium, Large, Huge, Vast);

struct Start {
    std::uint64_t seed = 1;
    MapSize map = MapSize::Small;
    Relief terrain = Relief::Valleys;
    std::string climate = usualClimate;  ///< A key of the rules' climates.
    std::string difficulty = usualStart; ///< A key of their starts.
    bool disasters = true;
    std::string pressure = usualPressure; ///< A key of their pressures. With no disasters it is the gentlest.
    std::optional<Heightmap> heightmap;
    std::vector<RuleText> mod;
    std::optional<TownSize> town; ///< A ready-made town, which chooses its own map, terrain and difficulty.
    RuleText ownRules;            ///< A scenario's, laid over the mod; or empty.
};

/// In cells.
int mapSideOf(const Start& start);

/// With no ground yet.
Result<Rules> rulesOf(const Start& start);

enum class FoundingStep : std::uint8_t { Land, Wilderness, Town };

/// Is told, on the founding thread, the step under way and the percentage of the whole that is done. It returns false
/// to give the world up, which is then an error.
using FoundingProgress = std::function<bool(FoundingStep step, int percent)>;

/// `threads` of 0 means every core.
Result<World> foundWorld(const Start& start, unsigned threads = 0, const FoundingProgress& progress = {});

} // namespace steading
