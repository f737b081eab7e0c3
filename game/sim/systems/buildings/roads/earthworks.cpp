#include "game/sim/systems/buildings/roads/earthworks.h"

#include "game/world/edit/places.h"
#include "game/world/edit/shaped_ground.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

#include <algorithm>
#include <limits>

namespace steading {
namespace {

/// As at the foot of a generated cliff.
constexpr int cliffRise = heightPerCell * 125 / 100;

Footing footingOf(const World& world, Cell cell)
{
    const Ground& ground = world.rules->ground;
    const auto isUnmoved = [&](Cell step) { return heightAt(world, cell + step) == ground.corners[cell + step]; };
    // A cliff that has been opened stays so, since someone may be on it or beyond it.
    if (ground.cells[cell].terrain != Terrain::Cliff && std::ranges::all_of(cornerSteps, isUnmoved))
        return Footing::AsGenerated;
    const auto [lowest, highest] = std::ranges::minmax(cornerHeightsOf(world, cell));
    if (highest - lowest <= gentleRise)
        return Footing::Gentle;
    return highest - lowest <= cliffRise ? Footing::Rough : Footing::Steep;
}

/// What has been built beside it since the order holds a corner where it is.
void moveCorner(World& world, Cell corner, int aim, int stintsLeft)
{
    if (isHeldCorner(world, corner))
        return;
    const int present = heightAt(world, corner);
    const int generated = world.rules->ground.corners[corner];
    const int allowed = std::clamp(aim, generated - deepestEarthwork, generated + deepestEarthwork);
    const int moved = present + (allowed - present) / stintsLeft;
    if (moved == present || moved <= 0)
        return;
    shapeCorner(world, corner, static_cast<Height>(std::min<int>(moved, std::numeric_limits<Height>::max())));
    for (const Cell step : cornerSteps)
        if (!isCliff(world, corner - step))
            setFooting(world, corner - step, footingOf(world, corner - step));
}

} // namespace

CornerHeights cornerHeightsOf(const World& world, Cell cell)
{
    CornerHeights heights{};
    std::ranges::transform(cornerSteps, heights.begin(), [&](Cell step) { return heightAt(world, cell + step); });
    return heights;
}

bool isWet(const World& world, Cell cell)
{
    const Ground& ground = world.rules->ground;
    return isWater(ground.cells[cell].terrain) || isWaterfall(ground, cell);
}

bool isHeldCorner(const World& world, Cell corner)
{
    return std::ranges::any_of(cornerSteps, [&](Cell step) {
        const Cell cell = corner - step;
        return !onMap(world, cell) || isWet(world, cell) || buildingAt(world, cell) || tunnelAt(world.state, cell);
    });
}

int lowestDryHeight(const World& world, Cell corner)
{
    constexpr int freeboard = heightPerCell / 8;
    const Ground& ground = world.rules->ground;
    return std::min<int>(waterLevelAt(ground, corner) + freeboard, ground.corners[corner]);
}

void shapeOn(World& world, RoadworkId id)
{
    const Roadwork work = world.state.roadworks[id];
    for (std::size_t corner = 0; corner < cornerSteps.size(); ++corner)
        moveCorner(world, work.cell + cornerSteps[corner], work.aims[corner], std::max<int>(work.stints, 1));
    if (work.stints > 1) {
        --world.state.roadworks[id].stints;
        return;
    }
    removeRoadwork(world, id);
    if (isCliff(world, work.cell) && !isWet(world, work.cell) && footingOf(world, work.cell) != Footing::Steep)
        setFooting(world, work.cell, footingOf(world, work.cell));
}

} // namespace steading
