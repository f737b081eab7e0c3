#include "app/desktop/view/placing/tool_marks.h"

#include "app/desktop/view/overlays.h"
#include "app/desktop/view/placing/hand.h"
#include "app/desktop/view/surroundings_overlay.h"
#include "game/scene/scene.h"

#include <algorithm>
#include <cmath>

namespace steading::desktop {
namespace {

using theme::Role;

glm::vec2 onLand(Cell cell)
{
    return scene::placeOf(Point::centreOf(cell));
}

void addCross(scene::ToolMarks& marks, Cell cell, Role role)
{
    constexpr float arm = 0.36F;
    for (const float lean : {-arm, arm}) {
        const glm::vec2 half(arm, lean);
        marks.lines.push_back({{onLand(cell) - half, onLand(cell) + half}, sceneColour(role, 255), 0.14F});
    }
}

void addGhosts(scene::Overlay& overlay, const protocol::OrderPreview& preview, const protocol::Frame& frame)
{
    const bool planned = preview.gesture && preview.gesture->grip.planned;
    const bool alone = preview.sites.size() == 1;
    for (const protocol::PreviewedSite& site : preview.sites) {
        const protocol::BuildingInfo& info = (*frame.catalogue)[site.kind];
        overlay.tool.ghosts.push_back(
            {.key = info.key,
             .footprint = site.footprint,
             .entrance = info.ornament ? std::nullopt : std::optional(site.door),
             .workRadius = alone ? static_cast<float>(info.radius) : 0,
             .colour = sceneColour(site.refusal ? Role::Bad : (planned ? Role::Link : Role::Text), 255),
             .refused = site.refusal.has_value()});
        if (alone) {
            addReaches(overlay, info, scene::placeOf(site.footprint.middle), frame);
        }
    }
}

void addTracks(scene::ToolMarks& marks, const protocol::OrderPreview& preview)
{
    const bool smooth = !preview.tracks.empty();
    for (const Cell cell : preview.cells) {
        marks.areas.push_back({{cell, cell}, sceneColour(Role::Accent, smooth ? 60 : 150)});
    }
    for (const std::vector<Point>& track : preview.tracks) {
        scene::GroundLine line{.colour = sceneColour(preview.refusal ? Role::Bad : Role::Accent, 190), .width = 0.8F};
        for (const Point point : track) {
            line.points.push_back(scene::placeOf(point));
        }
        marks.lines.push_back(std::move(line));
    }
    for (const Cell cell : preview.gaps) {
        addCross(marks, cell, Role::Bad);
    }
    for (const Cell cell : preview.joins) {
        marks.circles.push_back({onLand(cell), 0.9F, sceneColour(Role::Good, 255)});
    }
}

void addObstacles(scene::ToolMarks& marks, const protocol::OrderPreview& preview)
{
    for (const auto& [feature, cell] : preview.obstacles) {
        marks.doomed.push_back(feature);
        addCross(marks, cell, Role::Warning);
    }
    std::ranges::sort(marks.doomed);
    marks.doomedColour = sceneColour(Role::Warning, 255);
}

/// A ghost that is refused is crossed out as a whole, which does not say where the fault lies.
void addFault(scene::ToolMarks& marks, const protocol::OrderPreview& preview)
{
    if (isAtFault(preview) && preview.refusal->cell != Cell{}) {
        addCross(marks, preview.refusal->cell, Role::Text);
        marks.circles.push_back({onLand(preview.refusal->cell), 0.7F, sceneColour(Role::Bad, 255)});
    }
}

/// It fades away from the pointer.
void addGrid(scene::Overlay& overlay, Cell middle)
{
    constexpr int reach = 14;
    for (const Cell cell : Area::around(middle, reach)) {
        const double share = 1 - std::sqrt(squaredDistance(cell, middle)) / reach;
        if (const glm::vec2 corner(cell.x, cell.y); share > 0) {
            overlay.lines.push_back({{corner + glm::vec2(1, 0), corner, corner + glm::vec2(0, 1)},
                                     sceneColour(Role::Text, static_cast<int>(std::min(share * 2, 1.0) * 110)),
                                     0.04F});
        }
    }
}

} // namespace

bool isAtFault(const protocol::OrderPreview& preview)
{
    const auto* tunnel = preview.command ? std::get_if<orders::DigTunnel>(&*preview.command) : nullptr;
    const bool unbegun = tunnel != nullptr && tunnel->from == tunnel->to;
    return preview.refusal && preview.refusal->reason != refusals::nothingThere && !unbegun;
}

void addPreview(scene::Overlay& overlay, const protocol::OrderPreview& preview, const protocol::Frame& frame)
{
    addGhosts(overlay, preview, frame);
    addTracks(overlay.tool, preview);
    addObstacles(overlay.tool, preview);
    addFault(overlay.tool, preview);
}

void addSuggestion(scene::Overlay& overlay, const protocol::OrderPreview& preview, const protocol::Frame& frame)
{
    addPreview(overlay, preview, frame);
    if (preview.sites.empty() && preview.cells.empty()) {
        overlay.tool.areas.push_back({preview.area, sceneColour(Role::Accent, 90), sceneColour(Role::Accent, 255)});
    }
}

void addHand(scene::Overlay& overlay, const Hand& hand, bool atFault)
{
    const Tool& tool = hand.tool();
    if (const auto* move = std::get_if<MoveTool>(&tool); move != nullptr && move->building) {
        overlay.tool.ghosts.push_back({.footprint = *move->building, .colour = sceneColour(Role::Accent, 255)});
    }
    if (!hand.pointer() || std::holds_alternative<std::monostate>(tool)) {
        return;
    }
    if (hand.onGrid()) {
        addGrid(overlay, hand.pointer()->cell());
    }
    if (std::holds_alternative<AreaTool>(tool) || std::holds_alternative<Clearable>(tool) ||
        std::holds_alternative<Shaping>(tool) || std::holds_alternative<DistrictBrush>(tool)) {
        const bool destroys = tool == Tool(AreaTool::Demolish) && !hand.keys().shift;
        overlay.tool.ghosts.push_back({.footprint = hand.dragged().footprint(),
                                       .colour = sceneColour(atFault || destroys ? Role::Bad : Role::Accent, 255),
                                       .refused = atFault});
    } else if (!hand.canTurn()) {
        overlay.tool.circles.push_back({scene::placeOf(*hand.pointer()), 0.45F, sceneColour(Role::Text, 230)});
    }
    if (const std::optional<RoadInHand>& road = hand.road()) {
        for (const Point pin : {road->from, road->through.value_or(road->from)}) {
            overlay.tool.circles.push_back({scene::placeOf(pin), 0.3F, sceneColour(Role::Text, 255)});
        }
    }
}

} // namespace steading::desktop
