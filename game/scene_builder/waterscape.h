// The water as it is drawn: its level inside the map and past the edges, the open sea, its currents, and the foam and
// spray of its falls.
#pragma once

#include "game/rules/ground.h"
#include "game/scene/scene.h"

namespace steading::scene_builder {

/// Past the map's edge the land is its own mirror image. This gives the corner that one there is the image of.
[[nodiscard]] Cell mirroredCorner(const Ground& ground, Cell corner);

/// The direction of the current at each cell, up to 127.
using Currents = Grid<std::array<std::int8_t, 2>>;
[[nodiscard]] Currents currentsOf(const Ground& ground);

class Waterscape {
public:
    /// How far under its surface the open sea's bed lies.
    static constexpr float seaDepth = 3;

    explicit Waterscape(const Ground& ground);

    /// Under dry land, that at which water would stand there.
    [[nodiscard]] float levelAt(Cell corner) const;
    /// From 0 on the map, to 1 where the open sea has drowned the land's mirror image.
    [[nodiscard]] float offshoreAt(Cell corner) const;

    [[nodiscard]] scene::WaterTable table() const;
    /// For `shape.waters`, once its corners are set.
    [[nodiscard]] std::vector<scene::WaterVertex> verticesOf(Cell origin, const scene::GroundShape& shape) const;
    void addSpray(Area chunk, scene::Props& props) const;

    /// Of a corner whose land is drawn at `height`. Levelling may cut into a slope below the table, and stays dry.
    [[nodiscard]] float drawnLevelAt(Cell corner, float height) const;

private:
    [[nodiscard]] float seaShareAt(Cell corner) const;

    const Ground& m_ground;
    glm::vec4 m_openSea{0};
};

} // namespace steading::scene_builder
