#include "game/sim/systems/buildings/earthworks.h"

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
    std::array<int, cornerSteps.size()> heights{};
    std::ranges::transform(cornerSteps, heights.begin(), [&](Cell step) { return heightAt(world, cell + step); });
    const auto [lowest, highest] = std::ranges::minmax(heights);
    if (highest - lowest <= gentleRise)
        return Footing::Gentle;
    return highest - lowest <= cliffRise ? Footing::Rough : Footing::Steep;
}

/// What has been built beside it since the order holds a corner where it is.
void moveCorner(World& world, Cell corner, int aim, int stintsLeft)
{
    if (isFixedCorner(world, corner) || underminedAt(world, corner))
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

bool isWet(const World& world, Cell cell)
{
    const Ground& ground = world.rules->ground;
    return isWater(ground.cells[cell].terrain) || isWaterfall(ground, cell);
}

bool isFixedCorner(const World& world, Cell corner)
{
    return std::ranges::any_of(cornerSteps,
                               [&](Cell step) { return !onMap(world, corner - step) || isWet(world, corner - step); });
}

std::optional<Cell> underminedAt(const World& world, Cell corner)
{
    for (const Cell step : cornerSteps)
        if (buildingAt(world, corner - step) || tunnelAt(world.state, corner - step))
            return corner - step;
    return std::nullopt;
}

int lowestDryHeight(const World& world, Cell corner)
{
    constexpr int freeboard = heightPerCell / 8;
    return waterLevelAt(world.rules->ground, corner) + freeboard;
}

void shapeOn(World& world, RoadworkId id)
{
    const Roadwork work = world.state.roadworks[id];
    for (const Cell step : cornerSteps)
        moveCorner(world, work.cell + step, work.grade.at(step), std::max<int>(work.stints, 1));
    if (work.stints > 1) {
        --world.state.roadworks[id].stints;
        return;
    }
    removeRoadwork(world, id);
    if (isCliff(world, work.cell) && !isWet(world, work.cell) && footingOf(world, work.cell) != Footing::Steep)
        setFooting(world, work.cell, footingOf(world, work.cell));
}

} // namespace steading
