// How high the water lies all over a land where it has several heights, and which of the map's edges face the open sea.
// Between waters the table runs smoothly from one height to the next, under the ground. The reflection pass mirrors
// each vertex in the table below it, so one pass serves every lake.
#pragma once

#include "game/base/containers/grid.h"
#include "game/scene/geometry.h"

#include <utility>

namespace steading::scene {

struct WaterTable {
    static constexpr int cellsPerSample = 4;

    float origin = 0;   ///< both coordinates of the first sample
    Grid<float> levels; ///< empty where all water lies at `seaLevel`
    /// 1 for each of the west, north, east and south past which the sea runs on to the horizon.
    glm::vec4 openSea{0};

    /// The lowest and the highest that it is under a box.
    [[nodiscard]] std::pair<float, float> rangeUnder(const Box& box) const;
    /// Round where the box is drawn in the reflection pass, before the one mirror at `seaLevel` turns it over.
    [[nodiscard]] Box sunkForMirror(const Box& box) const;
};

} // namespace steading::scene
