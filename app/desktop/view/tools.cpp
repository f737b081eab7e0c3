#include "app/desktop/view/tools.h"

#include "app/desktop/view/overlays.h"
#include "game/base/overloaded.h"
#include "game/protocol/catalogue.h"
#include "game/scene/scene.h"

#include <algorithm>

namespace steading::desktop {
namespace {

using theme::Role;

/// The far corner of a drag along one axis, kept within the sizes allowed.
int dragEnd(int anchor, int pointer, int least, int most)
{
    const int length = std::clamp(std::abs(pointer - anchor) + 1, least, most);
    return pointer < anchor ? anchor - length + 1 : anchor + length - 1;
}

scene::Ghost ghostOf(const orders::Build& build, const protocol::OrderPreview& preview,
                     const protocol::Catalogue& catalogue)
{
    const protocol::BuildingInfo& info = catalogue[build.kind];
    return {.key = info.key,
            .area = preview.area,
            .quarterTurns = build.angle.degrees / Angle::right,
            .entrance = preview.door,
            .workRadius = static_cast<float>(info.radius),
            .refused = preview.refusal.has_value()};
}

void addSuggestion(scene::Overlay& overlay, const protocol::OrderPreview& preview, const protocol::Catalogue& catalogue)
{
    if (const auto* build = std::get_if<orders::Build>(&preview.command)) {
        overlay.ghost = ghostOf(*build, preview, catalogue);
    } else if (preview.cells.empty()) {
        overlay.areas.push_back({preview.area, sceneColour(Role::Accent, 90), sceneColour(Role::Accent, 255)});
    }
    for (const Cell cell : preview.cells) {
        overlay.areas.push_back({{cell, cell}, sceneColour(Role::Accent, 170)});
    }
}

} // namespace

void Tools::choose(Tool tool)
{
    m_tool = tool;
    m_justGiven = false;
    m_anchor.reset();
    if (inHand()) {
        m_context.selection().clear();
    }
    preview();
    emit chosen();
}

void Tools::rotate()
{
    m_facing = static_cast<Facing>((indexOf(m_facing) + 1) % enumSize<Facing>);
    preview();
}

bool Tools::backOut()
{
    if (m_anchor) {
        m_anchor.reset();
        preview();
        return true;
    }
    const bool held = inHand();
    if (held) {
        choose({});
    }
    return held;
}

void Tools::suggest(std::optional<protocol::OrderPreview> order)
{
    m_suggested = std::move(order);
    emit moved();
}

void Tools::pointAt(std::optional<Cell> cell, Sense sense)
{
    // A drag that strays off the land keeps its last cell.
    if (!cell && m_anchor) {
        cell = m_cell;
    }
    if (cell != m_cell || sense != m_sense) {
        m_justGiven = false;
        m_cell = cell;
        m_sense = sense;
        if (inHand()) {
            preview();
        }
    }
}

void Tools::press()
{
    m_justGiven = false;
    m_anchor = m_cell;
}

void Tools::release()
{
    if (const std::optional<Command> command = order(); command && m_anchor) {
        m_justGiven = true;
        m_context.order(*command);
    }
    m_anchor.reset();
    preview();
}

void Tools::preview()
{
    m_context.send(protocol::PreviewOrder{order()});
    emit moved();
}

orders::Build Tools::buildOrder(BuildingKind kind) const
{
    const protocol::BuildingInfo& info = (*m_context.frame()->catalogue)[kind];
    // Sizes in the rules run along the front, whichever way that faces.
    const auto turned = [sideways = indexOf(m_facing) % 2 == 1](Cell size) {
        return sideways ? Cell{size.y, size.x} : size;
    };
    if (info.dragged() && m_anchor && m_anchor != m_cell) {
        const Cell least = turned(info.minSize);
        const Cell most = turned(info.maxSize);
        const Area area = Area::between(*m_anchor, Cell::at(dragEnd(m_anchor->x, m_cell->x, least.x, most.x),
                                                            dragEnd(m_anchor->y, m_cell->y, least.y, most.y)));
        return {kind, area.min, m_facing, turned(Cell::at(area.width(), area.height()))};
    }
    const Cell size = turned(info.size);
    return {kind, *m_cell - Cell::at(size.x / 2, size.y / 2), m_facing, {}};
}

std::optional<Command> Tools::order() const
{
    if (!m_cell || !m_context.frame() || m_justGiven) {
        return std::nullopt;
    }
    using Order = std::optional<Command>;
    const bool give = m_sense == Sense::Give;
    const Cell from = m_anchor.value_or(*m_cell);
    const Area area = draggedArea();
    return std::visit(
        Overloaded{
            [](std::monostate) { return Order(); },
            [&](BuildingKind kind) { return Order(buildOrder(kind)); },
            [&](RoadKind kind) {
                return give ? Order(orders::LayRoad{kind, from, *m_cell}) : orders::CancelRoad{kind, from, *m_cell};
            },
            [&](Clearable what) { return give ? Order(orders::Clear{area, what}) : orders::Spare{area, what}; },
            [&](AreaTool tool) {
                if (tool == AreaTool::Prioritise) {
                    return Order(orders::Prioritise{area, give ? Priority::Urgent : Priority::Normal});
                }
                return give ? Order(orders::Demolish{area}) : orders::Reprieve{area};
            },
        },
        m_tool);
}

const protocol::OrderPreview* Tools::previewIn(const protocol::Frame& frame) const
{
    const std::optional<Command> command = order();
    return command && frame.preview && frame.preview->command.index() == command->index() ? &*frame.preview : nullptr;
}

void Tools::addTo(scene::Overlay& overlay, const protocol::Frame& frame) const
{
    if (m_suggested && !inHand()) {
        addSuggestion(overlay, *m_suggested, *frame.catalogue);
    }
    const protocol::OrderPreview* answer = previewIn(frame);
    if (answer == nullptr) {
        return;
    }
    if (const auto* build = std::get_if<orders::Build>(&answer->command)) {
        overlay.ghost = ghostOf(*build, *answer, *frame.catalogue);
    } else if (std::holds_alternative<RoadKind>(m_tool)) {
        for (const Cell cell : answer->cells) {
            overlay.areas.push_back({{cell, cell}, sceneColour(Role::Accent, 170)});
        }
        // The line shows the whole drag, so the cells that cannot take the road are seen as gaps along it.
        const scene::Colour colour = sceneColour(answer->refusal ? Role::Bad : Role::Text, 220);
        const Cell from = m_anchor.value_or(*m_cell);
        overlay.lines.push_back({{scene::middleOf({from, from}), scene::middleOf({*m_cell, *m_cell})}, colour});
        overlay.areas.push_back({{*m_cell, *m_cell}, sceneColour(Role::Text, 30), colour});
    } else {
        const Role role = m_tool == Tool(AreaTool::Demolish) && m_sense == Sense::Give ? Role::Bad : Role::Accent;
        overlay.areas.push_back({draggedArea(), sceneColour(role, 60), sceneColour(role, 255)});
    }
}

} // namespace steading::desktop
