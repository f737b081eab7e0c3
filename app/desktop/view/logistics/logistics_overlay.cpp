#include "app/desktop/view/logistics/logistics_overlay.h"

#include "app/desktop/view/overlays.h"
#include "game/protocol/reports/logistics/districts.h"
#include "game/protocol/reports/logistics/routes.h"

#include <glm/geometric.hpp>

namespace steading::desktop {
namespace {

using theme::Role;

glm::vec2 cornerAt(Cell cell)
{
    return {cell.x, cell.y};
}

glm::vec2 rightOf(glm::vec2 way)
{
    return {-way.y, way.x};
}

/// Arrowheads along a line say which way the goods go.
void addArrows(scene::Overlay& overlay, const scene::GroundLine& line)
{
    constexpr float spacing = 12;
    const float size = 0.6F + 2 * line.width;
    float toNext = spacing / 2;
    for (std::size_t place = 1; place < line.points.size(); ++place) {
        const float length = glm::distance(line.points[place - 1], line.points[place]);
        const glm::vec2 way = (line.points[place] - line.points[place - 1]) / std::max(length, 0.01F);
        while (toNext < length) {
            const glm::vec2 tip = line.points[place - 1] + way * toNext;
            const glm::vec2 side = rightOf(way) * (size * 0.7F);
            overlay.lines.push_back({{tip - way * size + side, tip, tip - way * size - side}, line.colour, line.width});
            toNext += spacing;
        }
        toNext -= length;
    }
}

void addWay(scene::Overlay& overlay, const std::vector<Cell>& turns, bool chosen)
{
    scene::GroundLine line{.colour = sceneColour(chosen ? Role::Accent : Role::Link, 235),
                           .width = chosen ? 0.45F : 0.25F};
    for (const Cell cell : turns) {
        line.points.push_back(cornerAt(cell) + 0.5F);
    }
    addArrows(overlay, line);
    overlay.circles.push_back({line.points.front(), 0.9F, line.colour});
    overlay.lines.push_back(std::move(line));
}

void addCartWays(scene::Overlay& overlay, const protocol::Frame& frame)
{
    auto report = frame.reports.find<protocol::CartWaysReport>({});
    if (!report) {
        report = frame.reports.find<protocol::CartWaysReport>();
    }
    if (!report) {
        return;
    }
    const auto edited = frame.reports.find<protocol::RouteReport>();
    std::vector<Cell> chosen;
    if (edited && edited->route.from.store && edited->route.to.store) {
        chosen = {edited->route.from.cell, edited->route.to.cell};
    }
    for (const protocol::CartWay& way : report->ways) {
        if (edited && way.from == edited->route.from.cell && way.to == edited->route.to.cell) {
            chosen = way.turns;
        } else {
            addWay(overlay, way.turns, false);
        }
    }
    if (!chosen.empty()) {
        addWay(overlay, chosen, true);
    }
}

/// Each border runs a little inside its district, so that two neighbours both show theirs.
void addDistrict(scene::Overlay& overlay, const protocol::DistrictShape& district)
{
    constexpr float width = 0.65F;
    const QRgb colour = theme::seriesColour(static_cast<std::size_t>(district.number - 1)).rgb();
    for (const auto& [from, to] : district.border) {
        const glm::vec2 inwards = rightOf(glm::normalize(cornerAt(to - from))) * (width * 0.75F);
        overlay.lines.push_back(
            {{cornerAt(from) + inwards, cornerAt(to) + inwards}, scene::Colour::of(colour, 235), width});
    }
}

} // namespace

void addLogistics(scene::Overlay& overlay, const protocol::Frame& frame)
{
    const auto map = frame.reports.find<protocol::DistrictMapReport>();
    if (map && frame.reports.find<protocol::DistrictsReport>()) {
        for (const protocol::DistrictShape& district : map->districts) {
            addDistrict(overlay, district);
        }
    }
    addCartWays(overlay, frame);
}

} // namespace steading::desktop
