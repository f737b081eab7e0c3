#include "game/scene_builder/ground_painter.h"

#include "game/scene_builder/landscape.h"
#include "game/sim/systems/buildings/roads/earthworks.h"
#include "game/world/queries.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

namespace steading::scene_builder {
namespace {

using CellPaint = GroundSurvey::CellPaint;
using scene::GroundPaint;
using scene::PaintSample;

constexpr int perCell = GroundPaint::samplesPerCell;
constexpr std::uint8_t full = 255;
constexpr std::uint8_t yardDirt = 125;

CellPaint coverOf(const Rules& rules, const Building& building)
{
    const BuildingRule& rule = rules[building.kind];
    if (building.stage == Stage::Clearing)
        return {};
    if (building.stage != Stage::Finished)
        return {.dirt = rule.isRoofed() ? yardDirt : std::uint8_t{0}};
    if (rule.worksOn == WorksOn::Crops)
        return {.soil = rule.orchard ? std::uint8_t{0} : full};
    if (rule.paved || (rule.worksOn == WorksOn::Supplies && rule.siting == Siting::Anywhere))
        return {.dirt = yardDirt, .paving = full};
    if (rule.isRoofed())
        return {.dirt = rule.worksOn == WorksOn::Recipes ? yardDirt : std::uint8_t{80}, .shade = 120};
    return {.dirt = rule.isStore() ? yardDirt : std::uint8_t{0}};
}

/// Bare while it is being dug. Afterwards only its banks are, which outlines it.
std::uint8_t dirtOfEarthwork(const World& world, Cell cell)
{
    constexpr std::uint8_t bankDirt = 190;
    if (occupantsOf(world, cell).roadwork)
        return full;
    const auto [lowest, highest] = std::ranges::minmax(cornerHeightsOf(world, cell));
    return highest - lowest > heightPerCell / 4 ? bankDirt : 0;
}

CellPaint coverOf(const World& world, Cell cell)
{
    const Rules& rules = *world.rules;
    const Occupants& occupants = occupantsOf(world, cell);
    const Surface& surface = world.state.surface[cell];
    CellPaint cover;
    if (occupants.building && !isHeldForMove(world, cell))
        cover = coverOf(rules, world.state.buildings[occupants.building]);
    if (occupants.feature) {
        const Feature& feature = world.state.features[occupants.feature];
        if (rules[feature.kind].type == FeatureClass::Tree)
            cover.shade = static_cast<std::uint8_t>(feature.growth * 3 / fullGrowth * 40);
    }
    // Wear is taken in steps, so that every footfall does not repaint the chunk.
    const int worn = surface.wear < wornPath ? 0 : 55 + std::min(surface.wear / wornPath, 4) * 20;
    const int trodden = std::max(cover.soil == 0 ? worn : 0, occupants.doors > 0 && !occupants.building ? 130 : 0);
    cover.dirt = std::max(cover.dirt, static_cast<std::uint8_t>(trodden));
    if (world.state.shaped.footing[cell] != Footing::AsGenerated)
        cover.dirt = std::max(cover.dirt, dirtOfEarthwork(world, cell));
    return cover;
}

/// By how much of the cell is in the field, so that its edge is straight. It is weaker than full soil, which the shader
/// furrows from west to east.
std::uint8_t soilOfTurned(const Footprint& field, Cell cell)
{
    constexpr int unfurrowed = 215;
    constexpr int half = Point::perCell / 2;
    const Point local = field.localOf(Point::centreOf(cell));
    const int inside = std::min(field.size.x * half - std::abs(local.x), field.size.y * half - std::abs(local.y));
    return static_cast<std::uint8_t>(std::clamp(half + inside * 2 / 3, 0, unfurrowed));
}

/// A sample, from the middle of a cell, and its share of some paint.
struct BrushSample {
    glm::ivec2 offset;
    float share = 0;
};
/// Every cell is painted with the same few, so they are worked out once.
using Brush = std::vector<BrushSample>;

/// `shareAt` is asked about each sample within `reach` of `centre`, by its place from the middle of the cell.
template <class ShareAt>
Brush brushOf(glm::vec2 centre, float reach, const ShareAt& shareAt)
{
    const glm::ivec2 low(glm::ceil((centre - reach) * float{perCell}));
    const glm::ivec2 high(glm::floor((centre + reach) * float{perCell}));
    Brush brush;
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            if (const float share = shareAt(glm::vec2(x, z) / float{perCell}); share > 0)
                brush.push_back({{x, z}, share});
        }
    }
    return brush;
}

/// A soft stroke to the middle of the cell a step away.
Brush strokeTo(Cell step)
{
    constexpr float reach = 1.1F;
    const glm::vec2 along(step.x, step.y);
    const float lengthSquared = std::max(glm::dot(along, along), 1.0F);
    return brushOf(along / 2.0F, reach + 0.5F, [&](glm::vec2 place) {
        const glm::vec2 nearest = along * std::clamp(glm::dot(place, along) / lengthSquared, 0.0F, 1.0F);
        return 1 - glm::smoothstep(0.1F, reach, glm::distance(place, nearest));
    });
}

struct Brushes {
    static constexpr float shadeReach = 1.6F;

    Brush spot = strokeTo({});
    /// By the first four of neighbourSteps. The other four are the neighbours' to paint.
    std::array<Brush, 4> strokes{strokeTo(neighbourSteps[0]), strokeTo(neighbourSteps[1]), strokeTo(neighbourSteps[2]),
                                 strokeTo(neighbourSteps[3])};
    /// Half at its edges and a quarter at its corners, so that neighbours add up to a whole.
    Brush soil = brushOf({}, 0.5F, [](glm::vec2 place) { return (1 - std::abs(place.x)) * (1 - std::abs(place.y)); });
    Brush shade = brushOf({}, shadeReach,
                          [](glm::vec2 place) { return 1 - glm::smoothstep(0.0F, shadeReach, glm::length(place)); });
};

/// Calls `visit` with each sample of the chunk that the brush touches, and its share.
template <class Visit>
void touched(GroundPaint& paint, Cell cell, const Brush& brush, const Visit& visit)
{
    static_assert(perCell % 2 == 0, "the middle of a cell is a sample");
    const glm::ivec2 middle = glm::ivec2(cell.x, cell.y) * perCell + perCell / 2;
    for (const auto& [offset, share] : brush) {
        const glm::ivec2 at = middle + offset;
        if (at.x >= 0 && at.y >= 0 && at.x < GroundPaint::side && at.y < GroundPaint::side)
            visit(paint.at(at.x, at.y), share);
    }
}

/// Strokes that meet join smoothly, since the stronger wins.
void stroke(GroundPaint& paint, std::uint8_t PaintSample::* layer, Cell cell, const Brush& brush, std::uint8_t strength)
{
    touched(paint, cell, brush, [&](PaintSample& sample, float share) {
        sample.*layer = std::max(sample.*layer, static_cast<std::uint8_t>(share * static_cast<float>(strength)));
    });
}

void add(std::uint8_t& value, float amount)
{
    value = static_cast<std::uint8_t>(std::min(static_cast<float>(value) + amount, 255.0F));
}

} // namespace

GroundSurvey::GroundSurvey(const World& world, Cell origin)
{
    const Area surveyed = chunkArea(origin).grown(margin).within(mapArea(world));
    const auto paintOf = [&](Cell cell) -> CellPaint& {
        const Cell place = cell - origin + Cell{margin, margin};
        return m_cells[scene::offsetIn(side, place.x, place.y)];
    };
    std::vector<const Building*> turnedFields;
    for (const Cell cell : surveyed) {
        CellPaint& cover = paintOf(cell) = coverOf(world, cell);
        if (const Building* field = cover.soil > 0 ? buildingAt(world, cell) : nullptr;
            field != nullptr && !field->footprint.angle.isRight()) {
            cover.soil = 0;
            if (std::ranges::count(turnedFields, field) == 0)
                turnedFields.push_back(field);
        }
    }
    for (const Building* field : turnedFields)
        for (const Cell cell : field->area.grown(1).within(surveyed))
            paintOf(cell).soil = std::max(paintOf(cell).soil, soilOfTurned(field->footprint, cell));
}

std::uint64_t GroundSurvey::digest() const
{
    std::uint64_t digest = 0;
    for (const CellPaint& cover : m_cells)
        digest = (std::rotl(digest, 5) ^ std::bit_cast<std::uint32_t>(cover)) * 0x9E3779B97F4A7C15;
    return digest;
}

const CellPaint& GroundSurvey::at(Cell cell) const
{
    return m_cells[scene::offsetIn(side, cell.x + margin, cell.y + margin)];
}

GroundPaint GroundSurvey::paint() const
{
    GroundPaint paint;
    for (const Cell cell : chunkArea({0, 0}).grown(margin - 1))
        paintCell(paint, cell);
    return paint;
}

void GroundSurvey::paintCell(GroundPaint& paint, Cell cell) const
{
    static const Brushes brushes;
    const CellPaint& cover = at(cell);
    for (const auto& [held, layer] :
         {std::pair(&CellPaint::dirt, &PaintSample::dirt), std::pair(&CellPaint::paving, &PaintSample::paving)}) {
        if (cover.*held == 0)
            continue;
        stroke(paint, layer, cell, brushes.spot, cover.*held);
        for (std::size_t way = 0; way < brushes.strokes.size(); ++way) {
            if (const std::uint8_t other = at(cell + neighbourSteps[way]).*held; other > 0)
                stroke(paint, layer, cell, brushes.strokes[way], std::min(cover.*held, other));
        }
    }
    if (cover.soil > 0)
        touched(paint, cell, brushes.soil, [&](PaintSample& sample, float share) {
            add(sample.soil, share * static_cast<float>(cover.soil + 1));
        });
    if (cover.shade > 0) {
        touched(paint, cell, brushes.shade, [&](PaintSample& sample, float share) {
            add(sample.shade, static_cast<float>(cover.shade) * 0.62F * share);
        });
    }
}

} // namespace steading::scene_builder
