#include "app/desktop/view/overlays.h"

#include "app/desktop/view/logistics/logistics_overlay.h"
#include "app/desktop/view/surroundings_overlay.h"
#include "game/protocol/reports/card.h"
#include "game/protocol/testing/inspector.h"
#include "game/scene/scene.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace steading::desktop {
namespace {

using protocol::MapOverlay;
using theme::Role;

scene::Colour colourOf(const QColor& colour, int alpha)
{
    return scene::Colour::of(colour.rgb(), static_cast<std::uint8_t>(alpha));
}

scene::GroundLine lineThrough(const std::vector<Cell>& cells, scene::Colour colour)
{
    scene::GroundLine line{.colour = colour};
    for (const Cell cell : cells) {
        line.points.push_back(scene::middleOf({cell, cell}));
    }
    return line;
}

scene::GroundCircle reachOf(Area building, int radius)
{
    return {scene::middleOf(building), static_cast<float>(radius), sceneColour(Role::Text, 190)};
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QColor colourOfShare(float share)
{
    return withAlpha(theme::rampColour(share), 130);
}

QColor colourOfBand(int band)
{
    return colourOfShare(static_cast<float>(protocol::walkingBands - band) / (protocol::walkingBands - 1));
}

/// The more there is, the more it hides of the land, and the further it goes along its half of the ramp.
QColor colourOfPoints(int points, steading::Sense sense)
{
    const float share = std::min(static_cast<float>(points) / protocol::mostSurroundingsShown, 1.0F);
    const int alpha = 20 + static_cast<int>(110 * std::sqrt(share));
    if (sense == steading::Sense::Beauty) {
        // Grass is green already, so beauty does not take the ramp's good end.
        return withAlpha(QColor::fromHslF(0.68F + 0.24F * share, 0.7F, 0.45F + 0.38F * share), alpha);
    }
    return withAlpha(theme::rampColour(0.45F * (1 - share)), alpha + 55);
}

QColor colourOfCover(protocol::FireCover cover)
{
    if (cover == protocol::FireCover::Uncovered) {
        return withAlpha(colourOfShare(0), 220);
    }
    return cover == protocol::FireCover::Covered ? theme::colour(Role::Good, 220) : theme::colour(Role::Link, 110);
}

/// From pale to dark blue.
QColor colourOfDepth(int percent)
{
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return withAlpha(QColor::fromHslF(0.53F + share * 0.12F, 0.85F, 0.72F - share * 0.45F), 160);
}

QColor colourOfHome(int value)
{
    using enum protocol::HomeMark;
    switch (static_cast<protocol::HomeMark>(value)) {
    case Wanting:
        return theme::colour(Role::Warning, 240);
    case Falling:
        return theme::colour(Role::Bad, 240);
    case Held:
        return theme::colour(Role::Text, 240);
    case FirstStanding:
        break;
    }
    // From dark brown through teal and blue to pale pink, which stand out from the marks and from the grass.
    constexpr std::array hues{0.08F, 0.5F, 0.68F, 0.86F};
    const auto step = static_cast<std::size_t>(value - static_cast<int>(FirstStanding)) % hues.size();
    return withAlpha(QColor::fromHslF(hues.at(step), 0.7F, 0.2F + static_cast<float>(step) * 0.19F), 200);
}

void addMapOverlay(scene::Overlay& overlay, const protocol::OverlayReport& report, MapOverlay kind)
{
    for (const auto& [area, value] : report.patches) {
        const QColor colour = patchColour(kind, value);
        overlay.areas.push_back({area, colourOf(colour, colour.alpha())});
    }
    for (const std::vector<Cell>& cells : report.lines) {
        overlay.lines.push_back(lineThrough(cells, sceneColour(Role::Link, 210)));
    }
    for (const auto& [building, radius] : report.reaches) {
        overlay.circles.push_back(reachOf(building, radius));
    }
}

void addRouteOrReach(scene::Overlay& overlay, const protocol::Card& card, const protocol::Catalogue& catalogue)
{
    if (const auto* citizen = std::get_if<protocol::CitizenCard>(&card)) {
        overlay.lines.push_back(lineThrough(citizen->route, sceneColour(Role::Accent, 230)));
    } else if (const auto* building = std::get_if<protocol::BuildingCard>(&card)) {
        if (const int radius = catalogue[building->kind].radius; radius > 0) {
            overlay.circles.push_back(reachOf(building->area, radius));
        }
    }
}

/// The two barbs of an arrow whose tip is at `to`.
std::vector<glm::vec2> arrowHead(glm::vec2 from, glm::vec2 to)
{
    const float length = glm::distance(from, to);
    const glm::vec2 back = (from - to) / length * std::clamp(length / 12, 1.0F, 6.0F);
    const glm::vec2 aside = glm::vec2(-back.y, back.x) / 2.0F;
    return {to + back + aside, to, to + back - aside};
}

} // namespace

void markPath(scene::ToolMarks& marks, const std::vector<Cell>& cells)
{
    constexpr float width = 0.3F;
    const scene::Colour colour = sceneColour(Role::Text, 255);
    scene::GroundLine line = lineThrough(cells, colour);
    line.width = width;
    line.points.erase(std::unique(line.points.begin(), line.points.end()), line.points.end());
    for (const Cell cell : cells) {
        marks.areas.push_back({{cell, cell}, sceneColour(Role::Bad, 220), colour});
    }
    if (!line.points.empty()) {
        marks.circles.push_back({line.points.front(), 1.5F, colour});
    }
    if (line.points.size() > 1) {
        marks.lines.push_back({arrowHead(line.points[line.points.size() - 2], line.points.back()), colour, width});
        marks.lines.push_back(std::move(line));
    }
}

scene::Colour sceneColour(Role role, int alpha)
{
    return colourOf(theme::colour(role), alpha);
}

QColor patchColour(MapOverlay kind, int value)
{
    switch (kind) {
    case MapOverlay::Regions:
    case MapOverlay::Claims:
        return withAlpha(theme::seriesColour(static_cast<std::size_t>(value)), kind == MapOverlay::Claims ? 200 : 110);
    case MapOverlay::Lodes:
        return withAlpha(QColor(static_cast<QRgb>(value)), 190);
    case MapOverlay::Standing:
        return colourOfHome(value);
    case MapOverlay::WalkingTime:
        return colourOfBand(value);
    case MapOverlay::FireCover:
        return colourOfCover(static_cast<protocol::FireCover>(value));
    case MapOverlay::Flood:
        return colourOfDepth(value);
    case MapOverlay::Beauty:
    case MapOverlay::Smoke:
    case MapOverlay::Stench:
    case MapOverlay::Noise:
        return colourOfPoints(value, senseOf(kind).value_or(steading::Sense::Beauty));
    case MapOverlay::Wear:
        return withAlpha(colourOfShare(1 - static_cast<float>(std::clamp(value, 0, 100)) / 100), 200);
    default:
        return colourOfShare(static_cast<float>(std::clamp(value, 0, 100)) / 100);
    }
}

EntityRef outlinedIn(const protocol::Frame& frame, EntityRef selected)
{
    const auto inspected = frame.reports.find<protocol::InspectorReport>();
    return inspected ? inspected->entity.value_or(selected) : selected;
}

scene::Overlay overlayOf(const protocol::Frame& frame, EntityRef selected, MapOverlay kind)
{
    scene::Overlay overlay{.selected = outlinedIn(frame, selected)};
    if (const auto report = frame.reports.find<protocol::OverlayReport>()) {
        addMapOverlay(overlay, *report, kind);
    }
    if (const auto report = frame.reports.find<protocol::CardReport>({selected})) {
        addRouteOrReach(overlay, report->card, *frame.catalogue);
    }
    if (const auto inspected = frame.reports.find<protocol::InspectorReport>(); inspected && inspected->entity) {
        overlay.lines.push_back(lineThrough(inspected->route, sceneColour(Role::Accent, 230)));
    }
    addLogistics(overlay, frame);
    std::erase_if(overlay.lines, [](const scene::GroundLine& line) { return line.points.size() < 2; });
    return overlay;
}

} // namespace steading::desktop
