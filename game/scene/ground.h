// The land of one chunk: its shape, and what has been painted on it. Neighbours share their edge samples, so they meet
// without a seam.
#pragma once

#include "game/base/cell.h"
#include "game/scene/geometry.h"

#include <array>
#include <cstdint>
#include <vector>

namespace steading::scene {

/// Level n of the land has a corner every 2^n cells.
constexpr std::size_t groundLevels = 4;
constexpr int coarsestStep = 1 << (groundLevels - 1);

/// The lowest water of every land lies at this height, and all the water of a valley.
constexpr float seaLevel = 0;

/// In a square that is stored row by row.
constexpr std::size_t offsetIn(int side, int x, int z)
{
    const int offset = z * side + x;
    return static_cast<std::size_t>(offset);
}

/// One corner of a cell, as the vertex shader reads it.
struct GroundVertex {
    float height = 0;
    std::uint8_t x = 0; ///< within the chunk
    std::uint8_t z = 0;
    std::uint8_t skirt = 0; ///< 1 in the renderer's copies that hang below the edge, to hide cracks between levels
    std::uint8_t hue = 0;   ///< from lush to dry grass
    std::array<std::int8_t, 2> normal{}; ///< x and z
    std::array<std::int8_t, 2> flow{};   ///< of the water here
    std::uint8_t forest = 0;             ///< how much of the ground is leaf litter and moss
    std::uint8_t sand = 0;
    std::uint8_t rock = 0; ///< how bare the slope is
    std::uint8_t heather = 0;

    bool operator==(const GroundVertex&) const = default;
};
static_assert(sizeof(GroundVertex) == 16);

/// The water at a corner, as the vertex shader reads it.
struct WaterVertex {
    float level = seaLevel;   ///< never above dry land
    std::uint8_t falling = 0; ///< how steeply
    std::uint8_t foam = 0;    ///< under a fall, and on its lip
    std::uint8_t sea = 0;
    std::uint8_t unused = 0;

    bool operator==(const WaterVertex&) const = default;
};
static_assert(sizeof(WaterVertex) == 8);

struct GroundShape {
    static constexpr int skirtDepth = 2;
    static constexpr int side = chunkSide + 1;

    std::array<GroundVertex, std::size_t{side} * side> corners{};
    std::vector<WaterVertex> waters; ///< one for each corner; or none, if it has only fresh water at `seaLevel`
    Box land;
    Box water; ///< empty in a dry chunk

    [[nodiscard]] const GroundVertex& at(int x, int z) const { return corners[offsetIn(side, x, z)]; }
    [[nodiscard]] GroundVertex& at(int x, int z) { return corners[offsetIn(side, x, z)]; }
    [[nodiscard]] WaterVertex waterAt(std::size_t corner) const
    {
        return waters.empty() ? WaterVertex{} : waters[corner];
    }
    [[nodiscard]] bool isWet(std::size_t corner) const { return corners[corner].height < waterAt(corner).level; }
    /// Works out both boxes, once the corners are set.
    void measure(Cell origin);
    /// Between the corners, for a place measured from the chunk's origin.
    [[nodiscard]] float heightAt(glm::vec2 place) const;
    /// The land, or the water where that is higher.
    [[nodiscard]] float surfaceAt(glm::vec2 place) const;
};

/// How much of each decal covers a point, and how much of the sky it sees.
struct PaintSample {
    std::uint8_t dirt = 0;   ///< yards and worn paths
    std::uint8_t paving = 0; ///< squares
    std::uint8_t soil = 0;   ///< furrowed fields
    std::uint8_t shade = 0;  ///< baked occlusion under trees and against walls

    bool operator==(const PaintSample&) const = default;
};

/// How near a point is to the centre line of each sort of road: 255 on it, and 0 from `reach` cells away.
struct RoadSample {
    static constexpr float reach = 1.5F;

    std::uint8_t track = 0; ///< any that is built
    std::uint8_t paved = 0;
    std::uint8_t ordered = 0; ///< and earthworks
    std::uint8_t planned = 0;

    bool operator==(const RoadSample&) const = default;
};

/// It is uploaded as one picture, with the roads below the rest.
struct GroundPaint {
    static constexpr int samplesPerCell = 2;
    static constexpr int side = chunkSide * samplesPerCell + 1;

    std::array<PaintSample, std::size_t{side} * side> samples{};
    std::array<RoadSample, std::size_t{side} * side> roads{};

    [[nodiscard]] const PaintSample& at(int x, int z) const { return samples[offsetIn(side, x, z)]; }
    [[nodiscard]] PaintSample& at(int x, int z) { return samples[offsetIn(side, x, z)]; }
    [[nodiscard]] const RoadSample& roadAt(int x, int z) const { return roads[offsetIn(side, x, z)]; }
    [[nodiscard]] RoadSample& roadAt(int x, int z) { return roads[offsetIn(side, x, z)]; }
    bool operator==(const GroundPaint&) const = default;
};

} // namespace steading::scene
