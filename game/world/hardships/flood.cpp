#include "game/world/hardships/flood.h"

#include "game/world/hardships/defences.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int fallPerCell = heightPerCell / 32;
constexpr int deepestFlood = heightPerCell * 5 / 4;

/// From the river's middle in tenths of a cell, or `furthest` if it is further than that.
int distanceToRiver(const Ground& ground, Cell cell, int furthest)
{
    // Its points are no further apart than this, so those that follow one which is far away are passed over.
    constexpr int longestStep = 25;
    int nearest = furthest;
    for (std::size_t index = 0; index < ground.river.size();) {
        const int distance = walkingDistance(cell, ground.river[index]);
        nearest = std::min(nearest, distance);
        index += static_cast<std::size_t>(1 + (distance - nearest) / longestStep);
    }
    return nearest;
}

int crestOf(const HardshipRule& hardship)
{
    const auto blow = std::ranges::find_if(hardship.blows, [](const Blow& one) { return one.mechanism.raisesRiver; });
    return blow != hardship.blows.end() ? blow->amount : 0;
}

/// What a flood loses where the land steps from one reach of the river to the next. It runs off there.
int runOffAt(const Ground& ground, Cell cell)
{
    constexpr int reach = 2;
    if (ground.waterLevels.cells.empty())
        return 0;
    const Area near = Area::around(cell, reach).within(ground.waterLevels.area());
    const auto [lowest, highest] =
        std::minmax({waterLevelAt(ground, near.min), waterLevelAt(ground, near.max),
                     waterLevelAt(ground, {near.min.x, near.max.y}), waterLevelAt(ground, {near.max.x, near.min.y})});
    return 3 * (highest - lowest);
}

/// How far the water stands above a height at a cell, if it does. Heights are over its usual level.
int waterOver(const Ground& ground, Cell cell, int height, int crest, int force)
{
    // A river that spreads over its valley needs far more water to rise further.
    const int risen = force <= 100 ? force : 100 + (force - 100) / 3;
    const int overRiver = crest * heightPerCell / 100 * risen / 100 - height - runOffAt(ground, cell);
    if (overRiver <= 0)
        return 0;
    const int reach = overRiver * 10 / fallPerCell;
    return (reach - distanceToRiver(ground, cell, reach)) * fallPerCell / 10;
}

} // namespace

int floodDepthAt(const World& world, Cell cell, int crest, int force)
{
    const Ground& ground = world.rules->ground;
    const int overWater = std::max(heightAt(world, cell) - waterLevelAt(ground, cell), 0);
    const int depth = waterOver(ground, cell, overWater, crest, force);
    return std::min(depth * 100 / deepestFlood, 100);
}

int Flood::levelAt(const World& world, Cell cell) const
{
    return hardship ? waterOver(world.rules->ground, cell, 0, crest, forceAt(world, *hardship, force, cell)) : 0;
}

int Flood::depthAt(const World& world, Cell cell) const
{
    // Most ground is dry whatever guards it.
    if (!hardship || floodDepthAt(world, cell, crest, force) == 0)
        return 0;
    return floodDepthAt(world, cell, crest, forceAt(world, *hardship, force, cell));
}

Flood presentFlood(const World& world)
{
    const int force = world.state.town.hardships.present.force;
    const HardshipRule* hardship = force > 0 ? hardshipOf(world) : nullptr;
    const int crest = hardship ? crestOf(*hardship) : 0;
    return crest > 0 ? Flood{hardship, crest, force} : Flood{};
}

Flood fearedFlood(const World& world)
{
    const auto floodOf = [&](const HardshipRule& hardship, int strength) {
        return Flood{&hardship, crestOf(hardship), forceOnTown(world, hardship, strength)};
    };
    if (const HardshipRule* hardship = hardshipOf(world); hardship && crestOf(*hardship) > 0)
        return floodOf(*hardship, world.state.town.hardships.present.strength);
    const Table<HardshipRule>& all = world.rules->hardships;
    const auto highest = std::ranges::max_element(all, {}, crestOf);
    return highest != all.end() ? floodOf(*highest, usualStrength(world)) : Flood{};
}

bool isFlooded(const World& world, const Building& building)
{
    constexpr int kneeDeep = 20;
    return world.state.town.hardships.present.force > 0 &&
           presentFlood(world).depthAt(world, building.area.centre()) >= kneeDeep;
}

} // namespace steading
