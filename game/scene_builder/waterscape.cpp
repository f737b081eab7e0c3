#include "game/scene_builder/waterscape.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cstdlib>

namespace steading::scene_builder {
namespace {

/// How far from a fall the water may be drawn as falling. A coarse level of the land spreads its face so far.
constexpr int fallSpread = 9;

glm::vec2 vectorOf(Cell cell)
{
    return {cell.x, cell.y};
}

float cellsOf(Height height)
{
    return static_cast<float>(height) / heightPerCell;
}

std::uint8_t asByte(float share)
{
    return static_cast<std::uint8_t>(std::clamp(share, 0.0F, 1.0F) * 255);
}

/// Whether the sea lies along most of one edge.
float opennessOf(const Ground& ground, Cell first, Cell along)
{
    constexpr int samples = 16;
    int wet = 0;
    for (int sample = 0; ground.hasSea && sample < samples; ++sample) {
        const int steps = (ground.cells.width - 1) * sample / (samples - 1);
        const Cell cell = first + Cell::at(along.x * steps, along.y * steps);
        wet += ground.cells.contains(cell) && ground.cells[cell].terrain == Terrain::Sea ? 1 : 0;
    }
    return 4 * wet >= 3 * samples ? 1 : 0;
}

/// The line along which a fall's water lands.
struct Plunge {
    glm::vec2 middle;
    glm::vec2 downstream;
    float halfWidth;
    float drop;

    explicit Plunge(const Waterfall& fall)
        : middle(vectorOf(fall.foot)), downstream(vectorOf(fall.foot - fall.lip)),
          halfWidth(static_cast<float>(fall.width - 1) / 2), drop(cellsOf(fall.drop))
    {
        downstream /= std::max(glm::length(downstream), 1.0F);
        middle += 0.5F - 0.4F * downstream;
    }
    [[nodiscard]] glm::vec2 across() const { return {downstream.y, -downstream.x}; }
    [[nodiscard]] float distanceTo(glm::vec2 place) const
    {
        return glm::distance(place,
                             middle + across() * std::clamp(glm::dot(place - middle, across()), -halfWidth, halfWidth));
    }
    /// It is torn up for a short way before the lip, and boils for a long way after.
    [[nodiscard]] float foamAt(glm::vec2 place) const
    {
        const bool below = glm::dot(place - middle, downstream) > -0.6F;
        return below ? 1.1F - distanceTo(place) / (3 + drop) : 0.62F - distanceTo(place) / 8;
    }
};

} // namespace

Cell mirroredCorner(const Ground& ground, Cell corner)
{
    const auto fold = [last = ground.cells.width](int coordinate) {
        const int within = std::abs(coordinate) % (2 * last);
        return within <= last ? within : 2 * last - within;
    };
    return Cell::at(fold(corner.x), fold(corner.y));
}

Currents currentsOf(const Ground& ground)
{
    constexpr std::size_t stride = 4;
    auto sums = Grid<glm::vec2>::filled(ground.cells.width, ground.cells.height, glm::vec2(0));
    const auto add = [&](const std::vector<Cell>& course, int reach) {
        for (std::size_t i = 0; i + stride < course.size(); i += stride) {
            const glm::vec2 along = vectorOf(course[i + stride] - course[i]);
            for (const Cell cell : Area::around(course[i], reach).within(sums.area())) {
                const float nearness =
                    1 - static_cast<float>(squaredDistance(cell, course[i])) / static_cast<float>(reach * reach);
                const Terrain terrain = ground.cells[cell].terrain;
                const bool still = !ground.streams.empty() && (terrain == Terrain::Lake || terrain == Terrain::Sea);
                sums[cell] += along * std::max(nearness, 0.0F) / (still ? 60.0F : 1.2F * static_cast<float>(reach));
            }
        }
    };
    add(ground.river, 10);
    for (const std::vector<Cell>& stream : ground.streams)
        add(stream, 5);
    Currents currents = Currents::filled(sums.width, sums.height);
    std::ranges::transform(sums.cells, currents.cells.begin(), [](glm::vec2 sum) {
        const glm::vec2 flow = sum / std::max(glm::length(sum), 1.0F) * 127.0F;
        return std::array{static_cast<std::int8_t>(flow.x), static_cast<std::int8_t>(flow.y)};
    });
    return currents;
}

Waterscape::Waterscape(const Ground& ground) : m_ground(ground)
{
    const int last = ground.cells.width - 1;
    m_openSea = {opennessOf(ground, {0, 0}, {0, 1}), opennessOf(ground, {0, 0}, {1, 0}),
                 opennessOf(ground, Cell::at(last, 0), {0, 1}), opennessOf(ground, Cell::at(0, last), {1, 0})};
}

float Waterscape::offshoreAt(Cell corner) const
{
    constexpr float drownedWithin = 36;
    const int side = m_ground.cells.width;
    const glm::vec4 past = glm::vec4(-corner.x, -corner.y, corner.x - side, corner.y - side) * m_openSea;
    return glm::smoothstep(0.0F, drownedWithin, std::max({past.x, past.y, past.z, past.w}));
}

float Waterscape::levelAt(Cell corner) const
{
    if (m_ground.waterLevels.cells.empty())
        return scene::seaLevel;
    const float level = cellsOf(waterLevelAt(m_ground, mirroredCorner(m_ground, corner)));
    return m_ground.corners.contains(corner) ? level : level * (1 - offshoreAt(corner));
}

float Waterscape::drawnLevelAt(Cell corner, float height) const
{
    const bool madeDry =
        m_ground.corners.contains(corner) && m_ground.corners[corner] >= waterLevelAt(m_ground, corner);
    return madeDry ? std::min(levelAt(corner), height) : levelAt(corner);
}

scene::WaterTable Waterscape::table() const
{
    constexpr int surround = scene::Scene::surroundChunks * chunkSide;
    constexpr int step = scene::WaterTable::cellsPerSample;
    scene::WaterTable table{.origin = -surround, .openSea = m_openSea};
    const int samples = m_ground.waterLevels.cells.empty() ? 0 : (m_ground.cells.width + 2 * surround) / step + 1;
    table.levels = Grid<float>::filled(samples, samples);
    for (const Cell at : table.levels.area())
        table.levels[at] = levelAt(Cell::at(at.x * step - surround, at.y * step - surround));
    return table;
}

/// Salt water gives way to fresh over some cells, so that an estuary shows no line.
float Waterscape::seaShareAt(Cell corner) const
{
    int salt = 0;
    int wet = 0;
    const Cell inside = mirroredCorner(m_ground, corner);
    for (const Cell step : Area::around({}, 2)) {
        const Cell cell = inside + Cell::at(3 * step.x, 3 * step.y);
        const Terrain terrain = m_ground.cells.contains(cell) ? m_ground.cells[cell].terrain : Terrain::Grass;
        salt += terrain == Terrain::Sea ? 1 : 0;
        wet += isWater(terrain) ? 1 : 0;
    }
    return std::max(static_cast<float>(salt) / static_cast<float>(std::max(wet, 1)), 2 * offshoreAt(corner));
}

std::vector<scene::WaterVertex> Waterscape::verticesOf(Cell origin, const scene::GroundShape& shape) const
{
    if (m_ground.waterLevels.cells.empty())
        return {};
    const auto cornerOf = [&](const scene::GroundVertex& vertex) { return origin + Cell{vertex.x, vertex.z}; };
    const auto isWet = [&](const scene::GroundVertex& at) { return at.height < drawnLevelAt(cornerOf(at), at.height); };
    if (std::ranges::none_of(shape.corners, isWet))
        return {};
    const Area inside =
        Area::between(mirroredCorner(m_ground, origin), mirroredCorner(m_ground, origin + Cell{chunkSide, chunkSide}));
    std::vector<Plunge> plunges;
    for (const Waterfall& fall : m_ground.falls)
        if (inside.grown(fallSpread + fall.width).contains(fall.foot))
            plunges.emplace_back(fall);

    std::vector<scene::WaterVertex> vertices;
    vertices.reserve(shape.corners.size());
    for (const scene::GroundVertex& land : shape.corners) {
        const Cell corner = cornerOf(land);
        scene::WaterVertex& vertex = vertices.emplace_back();
        vertex.level = drawnLevelAt(corner, land.height);
        vertex.sea = m_ground.hasSea ? asByte(seaShareAt(corner)) : 0;
        for (const Plunge& plunge : plunges) {
            const glm::vec2 place = vectorOf(mirroredCorner(m_ground, corner));
            vertex.foam = std::max(vertex.foam, asByte(plunge.foamAt(place)));
            vertex.falling = std::max(vertex.falling, asByte((fallSpread - plunge.distanceTo(place)) / 3));
        }
    }
    return vertices;
}

void Waterscape::addSpray(Area chunk, scene::Props& props) const
{
    for (const Waterfall& fall : m_ground.falls) {
        if (!chunk.contains(fall.foot))
            continue;
        const Plunge plunge(fall);
        const int count = 1 + fall.width / 4;
        for (int i = 0; i < count; ++i) {
            const float aside = static_cast<float>(2 * i + 1 - count) / static_cast<float>(count) * plunge.halfWidth;
            const glm::vec2 place = plunge.middle + plunge.across() * aside;
            props.emitters.push_back({{place.x, levelAt(fall.foot + (fall.foot - fall.lip)), place.y},
                                      0.5F + 0.2F * plunge.drop,
                                      scene::Emission::Spray});
        }
    }
}

} // namespace steading::scene_builder
