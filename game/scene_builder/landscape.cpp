#include "game/scene_builder/landscape.h"

#include "game/scene/culling/field_of_view.h"
#include "game/scene/noise.h"
#include "game/world/queries.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cstdlib>

namespace steading::scene_builder {
namespace {

/// The heights of the hills past the map's edge.
constexpr float broadHills = 15;
constexpr float narrowHills = 4;

/// Folds a coordinate into the range from 0 to `last`.
int folded(int coordinate, int last)
{
    const int within = std::abs(coordinate) % (2 * last);
    return within <= last ? within : 2 * last - within;
}

std::uint8_t byteOf(float share)
{
    return static_cast<std::uint8_t>(std::clamp(share, 0.0F, 1.0F) * 255);
}

std::array<std::int8_t, 2> signedBytesOf(glm::vec2 direction)
{
    return {static_cast<std::int8_t>(direction.x * 127), static_cast<std::int8_t>(direction.y * 127)};
}

template <class Sample>
float betweenCornersAt(glm::vec2 place, const Sample& sample)
{
    const glm::ivec2 cell(glm::floor(place));
    const glm::vec2 share = place - glm::vec2(cell);
    const auto along = [&](int y) {
        return glm::mix(sample(Cell::at(cell.x, y)), sample(Cell::at(cell.x + 1, y)), share.x);
    };
    return glm::mix(along(cell.y), along(cell.y + 1), share.y);
}

} // namespace

Area chunkArea(Cell origin)
{
    return {origin, origin + Cell::at(chunkSide - 1, chunkSide - 1)};
}

float Landscape::cornerHeight(Cell corner) const
{
    const int side = m_world.state.surface.width;
    const Cell inside = Cell::at(std::clamp<int>(corner.x, 0, side), std::clamp<int>(corner.y, 0, side));
    if (inside == corner)
        return static_cast<float>(heightAt(m_world, corner)) / heightPerCell;
    const Ground& ground = m_world.rules->ground;
    const Cell mirrored = mirroredCorner(ground, corner);
    const float height = static_cast<float>(ground.corners[mirrored]) / heightPerCell;
    const float overWater = height - static_cast<float>(waterLevelAt(ground, mirrored)) / heightPerCell;
    const glm::vec2 place(corner.x, corner.y);
    const float past = glm::smoothstep(0.0F, 50.0F, glm::distance(place, glm::vec2(inside.x, inside.y)));
    const float hills =
        broadHills * scene::smoothNoise(place / 41.0F, 1) + narrowHills * scene::smoothNoise(place / 15.0F, 2);
    return glm::mix(height + past * hills * glm::smoothstep(0.5F, 7.0F, overWater), -Waterscape::seaDepth,
                    m_water.offshoreAt(corner));
}

glm::vec3 Landscape::groundAt(glm::vec2 place) const
{
    return {place.x, betweenCornersAt(place, [&](Cell corner) { return cornerHeight(corner); }), place.y};
}

float Landscape::waterAt(glm::vec2 place) const
{
    if (m_world.rules->ground.waterLevels.cells.empty())
        return scene::seaLevel;
    return betweenCornersAt(place, [&](Cell corner) { return m_water.drawnLevelAt(corner, cornerHeight(corner)); });
}

float Landscape::surfaceAt(glm::vec2 place) const
{
    constexpr float surround = scene::Scene::surroundChunks * chunkSide;
    const auto side = static_cast<float>(m_world.state.surface.width);
    const glm::vec2 within = glm::clamp(place, -surround, side + surround);
    return std::max(groundAt(within).y, waterAt(within));
}

Cell Landscape::mirroredCell(Cell cell) const
{
    const int side = m_world.state.surface.width;
    return Cell::at(folded(2 * cell.x + 1, 2 * side) / 2, folded(2 * cell.y + 1, 2 * side) / 2);
}

const Land& Landscape::land(Cell cell) const
{
    return m_world.rules->ground.cells[onMap(m_world, cell) ? cell : mirroredCell(cell)];
}

scene::Box Landscape::extentOf(Cell origin, int widestSite, glm::vec3 largest) const
{
    // A chunk past the edge is the mirror of a whole one inside. A site is levelled to a height that it had somewhere.
    const Grid<Height>& corners = m_world.rules->ground.corners;
    const Area inside = Area::between(mirroredCell(origin), mirroredCell(chunkArea(origin).max));
    const Area levelled = inside.grown(widestSite + 1).within(corners.area());
    Height low = corners[levelled.min];
    Height high = low;
    for (const Cell corner : levelled) {
        low = std::min(low, corners[corner]);
        high = std::max({high, corners[corner], waterLevelAt(m_world.rules->ground, corner)});
    }
    const float hills = onMap(m_world, origin) ? 0 : broadHills + narrowHills;
    const bool drowned = m_water.offshoreAt(origin) + m_water.offshoreAt(origin + Cell{chunkSide, chunkSide}) > 0;
    const float lowest = static_cast<float>(low) / heightPerCell;
    const glm::vec3 least(origin.x, drowned ? std::min(lowest, -Waterscape::seaDepth) : lowest, origin.y);
    const glm::vec3 greatest(origin.x + chunkSide, static_cast<float>(high) / heightPerCell + hills,
                             origin.y + chunkSide);
    // A building has its middle in the chunk, and may be turned so that a corner points out of it.
    const float reach = std::max(scene::chunkOverhang, largest.x * 0.71F + 2);
    const glm::vec3 overhang(reach, scene::GroundShape::skirtDepth + 1, reach);
    scene::Box extent{least - overhang, greatest + glm::vec3(0, largest.y, 0) + overhang};
    extent.high.y = std::max(extent.high.y, scene::seaLevel + largest.y);
    return extent;
}

std::uint64_t Landscape::shapeDigest(Cell origin) const
{
    std::uint64_t digest = m_world.state.groundDigest;
    for (const Cell corner : chunkArea(origin).grown(2).within(m_world.derived.heights.area()))
        digest = digest * 0x100000001B3 + static_cast<std::uint16_t>(heightAt(m_world, corner));
    return digest;
}

scene::GroundVertex Landscape::vertexAt(Cell corner, glm::vec2 slope, const Currents& currents) const
{
    glm::vec3 cover(0); // woodland, sand and rock, among the four cells that meet here
    for (const Cell cell : Area{corner - Cell{1, 1}, corner}) {
        const Land& here = land(cell);
        const bool bare = here.terrain == Terrain::Rock || here.terrain == Terrain::Cliff;
        cover += glm::vec3(here.woodland / 100.0, here.terrain == Terrain::Sand || isWater(here.terrain), bare) / 4.0F;
    }
    const glm::vec2 place(corner.x, corner.y);
    const float height = cornerHeight(corner);
    const float patchiness = 0.6F * scene::smoothNoise(place / 23.0F, 3) + 0.4F * scene::smoothNoise(place / 7.3F, 4);
    const float overWater = height - m_water.levelAt(corner);
    // Ground that has been cut below the table is no shore.
    const bool cut = m_water.drawnLevelAt(corner, height) < m_water.levelAt(corner);
    const float beach = cut ? 0 : 1 - glm::smoothstep(0.02F, 0.16F + 0.42F * patchiness * patchiness, overWater);
    const bool highland = !m_world.rules->ground.falls.empty() && !m_world.rules->ground.hasSea;
    const float moor = highland ? glm::smoothstep(11.0F, 20.0F, height) * glm::smoothstep(1.0F, 4.0F, overWater) : 0;
    const glm::vec3 normal = glm::normalize(glm::vec3(-slope.x, 1, -slope.y));
    return {.height = height,
            .hue = byteOf(1.5F * patchiness - 0.32F + 0.012F * height + 0.3F * glm::length(slope)),
            .normal = signedBytesOf({normal.x, normal.z}),
            .flow = currents[mirroredCell(corner)],
            .forest = byteOf(glm::smoothstep(0.15F, 0.8F, cover.x)),
            .sand = byteOf(std::max(beach, (m_world.rules->ground.hasSea ? 0.9F : 0.35F) * cover.y)),
            .rock = byteOf(std::max(0.72F * cover.z, glm::smoothstep(0.45F, 1.05F, glm::length(slope)))),
            .heather = byteOf(moor * (1 - cover.x) * glm::smoothstep(0.3F, 0.6F, 1 - patchiness))};
}

scene::GroundShape Landscape::shapeOf(Cell origin, const Currents& currents) const
{
    constexpr int side = scene::GroundShape::side;
    auto heights = Grid<float>::filled(side + 2, side + 2);
    for (const Cell at : heights.area())
        heights[at] = cornerHeight(origin + at - Cell{1, 1});

    scene::GroundShape shape;
    for (const Cell at : Area{{0, 0}, {side - 1, side - 1}}) {
        const glm::vec2 slope(heights[at + Cell{2, 1}] - heights[at + Cell{0, 1}],
                              heights[at + Cell{1, 2}] - heights[at + Cell{1, 0}]);
        scene::GroundVertex& vertex = shape.at(at.x, at.y) = vertexAt(origin + at, slope / 2.0F, currents);
        vertex.x = static_cast<std::uint8_t>(at.x);
        vertex.z = static_cast<std::uint8_t>(at.y);
    }
    shape.waters = m_water.verticesOf(origin, shape);
    shape.measure(origin);
    return shape;
}

float Landscape::snowLine() const
{
    constexpr float lowest = 30;
    return std::max(lowest,
                    0.72F * static_cast<float>(std::ranges::max(m_world.rules->ground.corners.cells)) / heightPerCell);
}

} // namespace steading::scene_builder
