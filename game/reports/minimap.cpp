// Paints the minimap, again only where the world has stamped it. The report keeps its pointer until a pixel changes.
#include "game/protocol/reports/minimap.h"

#include "game/history/history.h"
#include "game/world/queries.h"

#include <glm/common.hpp>
#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <utility>

namespace steading::reports {
namespace {

using protocol::MinimapReport;

constexpr glm::vec3 forestGreen{58, 88, 56};

glm::vec3 landColourAt(const World& world, Cell cell)
{
    constexpr glm::vec3 grass{122, 143, 82};
    constexpr glm::vec3 rock{146, 140, 128};
    constexpr glm::vec3 shallows{112, 158, 170};
    constexpr glm::vec3 deeps{58, 104, 134};
    constexpr glm::vec3 foam{236, 244, 246};
    constexpr glm::vec3 sand{200, 186, 140};
    constexpr glm::vec3 dirt{176, 146, 98};

    const auto heightOf = [&](Cell step) { return static_cast<float>(heightAt(world, cell + step)) / heightPerCell; };
    const Land& land = world.rules->ground.cells[cell];
    const Surface& surface = world.state.surface[cell];
    if (surface.road)
        return dirt;
    if (isWaterfall(world.rules->ground, cell))
        return foam;
    const float depth = static_cast<float>(waterLevelAt(world.rules->ground, cell)) / heightPerCell - heightOf({0, 0});
    if (isWater(land.terrain))
        return glm::mix(shallows, deeps, std::clamp(depth, 0.0F, 1.0F));
    if (land.terrain == Terrain::Sand && world.rules->ground.hasSea)
        return sand;
    const float wooded = glm::smoothstep(15.0F, 80.0F, static_cast<float>(land.woodland));
    glm::vec3 colour = glm::mix(grass, forestGreen, 0.7F * wooded);
    if (land.terrain == Terrain::Rock || land.terrain == Terrain::Cliff)
        colour = glm::mix(colour, rock, 0.85F);
    if (surface.wear >= wornPath)
        colour = glm::mix(colour, dirt, 0.4F);
    // Lit from the top left, as maps are.
    return colour * (1 + std::clamp(0.4F * (heightOf({1, 1}) - heightOf({0, 0})), -0.4F, 0.4F));
}

scene::Colour mapColourAt(const World& world, Cell cell)
{
    const Occupants& occupants = occupantsOf(world, cell);
    if (occupants.building) {
        const bool farm = (*world.rules)[world.state.buildings[occupants.building].kind].isFarm();
        return scene::Colour::of(farm ? 0x8A6A42 : 0xE6B155);
    }
    glm::vec3 colour = landColourAt(world, cell);
    if (occupants.feature && (*world.rules)[world.state.features[occupants.feature].kind].type == FeatureClass::Tree)
        colour = glm::mix(colour, forestGreen, 0.45F);
    const glm::u8vec3 bytes(glm::min(colour, 255.0F));
    return {bytes.r, bytes.g, bytes.b};
}

class MinimapPainter {
public:
    std::shared_ptr<const MinimapReport> operator()(const history::History& history)
    {
        const World& world = history.world();
        const Grid<std::uint64_t>& stamps = world.derived.chunkStamps;
        if (!m_report)
            beginFor(world);
        bool changed = !m_report;
        for (const Cell chunk : stamps.area()) {
            if (std::exchange(m_stamps[chunk], stamps[chunk]) != stamps[chunk])
                changed |= paintChunk(world, chunk);
        }
        if (changed) {
            m_report = std::make_shared<const MinimapReport>(
                MinimapReport{mapArea(world).width(), {m_pixels.width, m_pixels.height, m_pixels.cells}});
        }
        return m_report;
    }

private:
    void beginFor(const World& world)
    {
        const int mapSide = mapArea(world).width();
        while (mapSide / m_cellsPerPixel > MinimapReport::longestSide)
            m_cellsPerPixel *= 2;
        m_pixels = Grid<scene::Colour>::filled(mapSide / m_cellsPerPixel, mapSide / m_cellsPerPixel);
        m_stamps = Grid<std::uint64_t>::filled(mapSide / chunkSide, mapSide / chunkSide);
    }

    /// Whether any pixel changed.
    bool paintChunk(const World& world, Cell chunk)
    {
        const int side = chunkSide / m_cellsPerPixel;
        const Cell first = Cell::at(chunk.x * side, chunk.y * side);
        bool changed = false;
        for (const Cell pixel : Area{first, first + Cell::at(side - 1, side - 1)}) {
            // The cell that stands for a pixel shifts from row to row, so that no straight road is missed altogether.
            const Cell cell = Cell::at(pixel.x * m_cellsPerPixel + pixel.y % m_cellsPerPixel,
                                       pixel.y * m_cellsPerPixel + pixel.x % m_cellsPerPixel);
            const scene::Colour colour = mapColourAt(world, cell);
            changed |= std::exchange(m_pixels[pixel], colour) != colour;
        }
        return changed;
    }

    int m_cellsPerPixel = 1;
    Grid<scene::Colour> m_pixels;
    Grid<std::uint64_t> m_stamps; ///< as each chunk was painted; the world never uses 0
    std::shared_ptr<const MinimapReport> m_report;
};

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<MinimapReport> MinimapReport::maker()
{
    return {{.interval = std::chrono::seconds(1), .afterEveryOrder = true}, reports::MinimapPainter()};
}

} // namespace steading::protocol
