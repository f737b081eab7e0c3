#include "game/scene_builder/roads/road_painter.h"

#include "game/scene_builder/scene_context.h"
#include "game/world/queries.h"
#include "game/world/roads/cell_roads.h"
#include "game/world/streets.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace steading::scene_builder {
namespace {

using scene::RoadSample;

/// A road this many cells outside a chunk can reach its samples.
constexpr int roadSpill = 3;

/// All 255 in the layers that the cell is painted in.
RoadSample layersOf(const World& world, Cell cell)
{
    const auto layer = [](bool painted) { return painted ? std::uint8_t{255} : std::uint8_t{0}; };
    const Rules& rules = *world.rules;
    const RoadKind road = world.state.surface[cell].road;
    const Roadwork* work = world.state.roadworks.find(occupantsOf(world, cell).roadwork);
    const bool isComing = work != nullptr && work->kind;
    const bool isOnLand = road && !rules[road].bridge;
    // A road that takes materials is paved with them.
    return {.track = layer(isOnLand),
            .paved = layer(isOnLand && rules[road].cost.amount > 0),
            .ordered = layer(isComing && !work->planned),
            .planned = layer(isComing && work->planned)};
}

bool isEarthworkCell(const World& world, Cell cell)
{
    const Roadwork* work = onMap(world, cell) ? world.state.roadworks.find(occupantsOf(world, cell).roadwork) : nullptr;
    return work != nullptr && work->kind && (*world.rules)[work->kind].isEarthwork();
}

/// From the chunk's origin, in cells. Where two strokes meet, the nearer wins.
void strokeRoad(scene::GroundPaint& paint, RoadSample layers, glm::vec2 from, glm::vec2 to)
{
    constexpr float perCell = scene::GroundPaint::samplesPerCell;
    constexpr int last = scene::GroundPaint::side - 1;
    const glm::ivec2 low = glm::max(glm::ivec2(glm::ceil((glm::min(from, to) - RoadSample::reach) * perCell)), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::floor((glm::max(from, to) + RoadSample::reach) * perCell)), last);
    const glm::vec2 along = to - from;
    const float lengthSquared = std::max(glm::dot(along, along), 1e-6F);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 place = glm::vec2(x, z) / perCell - from;
            const glm::vec2 nearest = along * std::clamp(glm::dot(place, along) / lengthSquared, 0.0F, 1.0F);
            const float nearness = std::max(1 - glm::distance(place, nearest) / RoadSample::reach, 0.0F);
            const auto value = static_cast<std::uint8_t>(nearness * 255);
            RoadSample& sample = paint.roadAt(x, z);
            for (const auto layer :
                 {&RoadSample::track, &RoadSample::paved, &RoadSample::ordered, &RoadSample::planned})
                sample.*layer = std::max(sample.*layer, std::min(value, layers.*layer));
        }
    }
}

/// Strokes from the cell's middle halfway to each neighbour that `joins`, and to the corner of a whole square of them.
template <class Joins, class MiddleOf>
void strokeCell(scene::GroundPaint& paint, RoadSample layers, Cell cell, const Joins& joins, const MiddleOf& middle)
{
    const glm::vec2 here = middle(cell);
    strokeRoad(paint, layers, here, here);
    for (const Cell step : neighbourSteps) {
        const bool isJoined = joins(cell + step) && joins(cell + Cell{step.x, 0}) && joins(cell + Cell{0, step.y});
        if (isJoined)
            strokeRoad(paint, layers, here, (here + middle(cell + step)) / 2.0F);
    }
}

} // namespace

std::uint64_t roadDigest(const World& world, Cell origin)
{
    std::uint64_t digest = 0;
    const auto mix = [&](std::uint32_t bits) { digest = (std::rotl(digest, 5) ^ bits) * 0x9E3779B97F4A7C15; };
    for (const Cell cell : chunkArea(origin).grown(roadSpill + 1 + cellRoadReach).within(mapArea(world))) {
        if (!world.state.surface[cell].road && !occupantsOf(world, cell).roadwork)
            continue;
        mix(std::bit_cast<std::uint32_t>(cell));
        mix(std::bit_cast<std::uint32_t>(layersOf(world, cell)) ^ (isEarthworkCell(world, cell) ? 1U : 0U));
        if (const Curve* curve = curveAt(world, cell)) {
            for (const Cell part : {curve->from, curve->through, curve->to})
                mix(std::bit_cast<std::uint32_t>(part));
        }
    }
    return digest;
}

void paintRoads(const World& world, Cell origin, scene::GroundPaint& paint)
{
    const Area painted = chunkArea(origin).grown(roadSpill);
    const Area known = painted.grown(1);
    const Point start{origin.x * Point::perCell, origin.y * Point::perCell};
    const auto inChunk = [&](Point point) { return placeOf({point.x - start.x, point.y - start.y}); };
    auto middles = Grid<glm::vec2>::filled(known.width(), known.height(), glm::vec2(0));
    for (const Cell cell : known) {
        if (hasRoad(world, cell))
            middles[cell - known.min] = inChunk(middleOfRoad(world, cell).on);
    }
    for (const Cell cell : painted.within(mapArea(world))) {
        RoadSample layers = layersOf(world, cell);
        if (isEarthworkCell(world, cell)) {
            strokeCell(
                paint, {.ordered = std::exchange(layers.ordered, 0), .planned = std::exchange(layers.planned, 0)}, cell,
                [&](Cell other) { return isEarthworkCell(world, other); },
                [&](Cell other) { return inChunk(Point::centreOf(other)); });
        }
        if (layers != RoadSample{}) {
            strokeCell(
                paint, layers, cell, [&](Cell other) { return hasRoad(world, other); },
                [&](Cell other) { return middles[other - known.min]; });
        }
    }
}

} // namespace steading::scene_builder
