#include "game/present/scene/ground_painter.h"

#include "game/present/scene/landscape.h"
#include "game/world/queries.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>

namespace steading::present {
namespace {

using Cover = GroundSurvey::Cover;
using scene::GroundPaint;
using scene::PaintSample;

constexpr int perCell = GroundPaint::samplesPerCell;
constexpr std::uint8_t full = 255;
constexpr std::uint8_t yardDirt = 125;

Cover coverOf(const Rules& rules, const Building& building)
{
    const BuildingRule& rule = rules[building.kind];
    if (building.stage == Stage::Clearing)
        return {};
    if (building.stage != Stage::Finished)
        return {.dirt = rule.solid ? yardDirt : std::uint8_t{0}};
    if (rule.work == Work::Farm)
        return {.soil = rule.orchard ? std::uint8_t{0} : full};
    if (rule.work == Work::Stock && rule.siting == Siting::Anywhere)
        return {.dirt = yardDirt, .paving = full};
    if (rule.solid)
        return {.dirt = rule.work == Work::Craft ? yardDirt : std::uint8_t{80}, .shade = 120};
    return {.dirt = rule.isStore() ? yardDirt : std::uint8_t{0}};
}

Cover coverOf(const World& world, Cell cell)
{
    const Rules& rules = *world.rules;
    const Occupants& occupants = occupantsOf(world, cell);
    const Surface& surface = world.state.surface[cell];
    Cover cover;
    if (occupants.building)
        cover = coverOf(rules, world.state.buildings[occupants.building]);
    if (occupants.feature) {
        const Feature& feature = world.state.features[occupants.feature];
        if (rules[feature.kind].type == FeatureClass::Tree)
            cover.shade = static_cast<std::uint8_t>(feature.growth * 3 / fullGrowth * 40);
    }
    // Wear is taken in steps, so that every footfall does not repaint the chunk.
    const int worn = surface.wear < wornPath ? 0 : 55 + std::min(surface.wear / wornPath, 4) * 20;
    const int trodden = std::max(cover.soil == 0 ? worn : 0, occupants.doors > 0 ? 130 : 0);
    cover.dirt = std::max(cover.dirt, static_cast<std::uint8_t>(trodden));
    if (surface.road && !rules[surface.road].bridge) {
        cover.dirt = full;
        cover.paving = rules[surface.road].cost.amount > 0 ? full : 0; // a road that takes materials is paved with them
    }
    return cover;
}

/// Calls `visit` with each sample of the chunk within `reach` of a point, and the sample's place.
template <class Visit>
void forSamplesNear(GroundPaint& paint, glm::vec2 point, float reach, const Visit& visit)
{
    const glm::ivec2 low = glm::max(glm::ivec2(glm::ceil((point - reach) * float{perCell})), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::floor((point + reach) * float{perCell})), GroundPaint::side - 1);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x)
            visit(paint.at(x, z), glm::vec2(x, z) / float{perCell});
    }
}

/// A soft stroke between two points. Strokes that meet join smoothly, since the stronger wins.
void stroke(GroundPaint& paint, std::uint8_t PaintSample::* layer, glm::vec2 from, glm::vec2 to, std::uint8_t strength)
{
    constexpr float reach = 1.1F;
    const glm::vec2 along = to - from;
    const float lengthSquared = std::max(glm::dot(along, along), 1.0F);
    forSamplesNear(paint, (from + to) / 2.0F, reach + 0.5F, [&](PaintSample& sample, glm::vec2 place) {
        const glm::vec2 nearest = from + along * std::clamp(glm::dot(place - from, along) / lengthSquared, 0.0F, 1.0F);
        const float share = 1 - glm::smoothstep(0.1F, reach, glm::distance(place, nearest));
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
    for (const Cell cell : chunkArea(origin).grown(margin).within(mapArea(world))) {
        const Cell place = cell - origin + Cell{margin, margin};
        m_cells[scene::offsetIn(side, place.x, place.y)] = coverOf(world, cell);
    }
}

std::uint64_t GroundSurvey::digest() const
{
    std::uint64_t digest = 0;
    for (const Cover& cover : m_cells)
        digest = (std::rotl(digest, 5) ^ std::bit_cast<std::uint32_t>(cover)) * 0x9E3779B97F4A7C15;
    return digest;
}

const Cover& GroundSurvey::at(Cell cell) const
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
    const Cover& cover = at(cell);
    const glm::vec2 middle = glm::vec2(cell.x, cell.y) + 0.5F;
    for (const auto& [held, layer] :
         {std::pair(&Cover::dirt, &PaintSample::dirt), std::pair(&Cover::paving, &PaintSample::paving)}) {
        if (cover.*held == 0)
            continue;
        stroke(paint, layer, middle, middle, cover.*held);
        for (const Cell step : std::span(neighbourSteps).first(4)) { // the other four are the neighbours' to paint
            if (const std::uint8_t other = at(cell + step).*held; other > 0)
                stroke(paint, layer, middle, middle + glm::vec2(step.x, step.y), std::min(cover.*held, other));
        }
    }
    if (cover.soil > 0) {
        // Half at its edges and a quarter at its corners, so that neighbours add up to a whole.
        forSamplesNear(paint, middle, 0.5F, [&](PaintSample& sample, glm::vec2 place) {
            const glm::vec2 share = 1.0F - glm::abs(place - middle);
            add(sample.soil, share.x * share.y * 256);
        });
    }
    if (cover.shade > 0) {
        constexpr float reach = 1.6F;
        forSamplesNear(paint, middle, reach, [&](PaintSample& sample, glm::vec2 place) {
            add(sample.shade, static_cast<float>(cover.shade) * 0.62F *
                                  (1 - glm::smoothstep(0.0F, reach, glm::distance(place, middle))));
        });
    }
}

} // namespace steading::present
