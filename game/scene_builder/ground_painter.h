// Paints worn paths, yards, fields and baked occlusion onto one chunk's ground.
//
// It works in two steps. Surveying the cells is cheap, and its digest says whether the costlier painting is needed at
// all.
#pragma once

#include "game/scene/ground.h"
#include "game/world/world.h"

namespace steading::scene_builder {

class GroundSurvey {
public:
    /// What lies on one cell, each from 0 to 255.
    struct CellPaint {
        std::uint8_t dirt = 0;
        std::uint8_t paving = 0;
        std::uint8_t soil = 0;
        std::uint8_t shade = 0;
    };

    /// Takes in the chunk, and the cells round it that can colour its edge.
    GroundSurvey(const World& world, Cell origin);

    [[nodiscard]] std::uint64_t digest() const;
    [[nodiscard]] scene::GroundPaint paint() const;

private:
    static constexpr int margin = 3;
    static constexpr int side = chunkSide + 2 * margin;

    /// Measured from the chunk's origin.
    [[nodiscard]] const CellPaint& at(Cell cell) const;
    void paintCell(scene::GroundPaint& paint, Cell cell) const;

    std::array<CellPaint, std::size_t{side} * side> m_cells{};
};

} // namespace steading::scene_builder
