// The gesture that each tool makes of where the hand is.
#include "app/desktop/view/placing/hand.h"
#include "game/base/geometry/curve.h"
#include "game/base/overloaded.h"

#include <algorithm>
#include <utility>

namespace steading::desktop {
namespace {

namespace gestures = protocol::gestures;

constexpr int shortestAim = 2 * Point::perCell;

} // namespace

bool goesInRows(const protocol::BuildingInfo& info)
{
    return !info.dragged() && (info.beds > 0 || info.ornament);
}

bool Hand::draggedOver(int points) const
{
    return m_anchor && distanceBetween(*m_anchor, *m_pointer) >= points;
}

DraggedArea Hand::dragged() const
{
    const Cell from = m_anchor.value_or(*m_pointer).cell();
    const Cell to = m_pointer->cell();
    if (m_onGrid || from == to || m_viewAngle.isRight() || std::holds_alternative<DistrictBrush>(m_tool)) {
        return {Area::between(from, to)};
    }
    return {{from, to}, m_viewAngle};
}

bool Hand::aiming() const
{
    const bool dragDoesMore = std::holds_alternative<BuildingKind>(m_tool) && (m_info.dragged() || goesInRows(m_info));
    return canTurn() && draggedOver(shortestAim) && (m_keys.control || !dragDoesMore);
}

protocol::Grip Hand::grip() const
{
    using enum protocol::Snapping;
    protocol::Grip grip{m_onGrid ? Grid : Surroundings, m_angle, m_turnedAt.has_value(), m_planning};
    if (aiming()) {
        grip.angle = angleFacing({m_pointer->x - m_anchor->x, m_pointer->y - m_anchor->y});
        grip.keepsAngle = true;
    } else if (m_info.dragged() && draggedOver(shortestDrag)) {
        grip.angle = m_angleAtPress;
    }
    if (m_keys.shift) {
        grip.snapping = Off;
    } else if (m_onGrid) {
        grip.angle = protocol::nearestRightAngle(grip.angle);
    }
    return grip;
}

Hand::Shape Hand::buildingShape(BuildingKind kind) const
{
    if (!aiming() && m_info.dragged() && draggedOver(shortestDrag)) {
        return gestures::Stretch{kind, *m_anchor, *m_pointer};
    }
    if (!aiming() && goesInRows(m_info) && draggedOver(std::max<int>(m_info.size.x, 2) * Point::perCell)) {
        return gestures::Row{kind, *m_anchor, *m_pointer};
    }
    return gestures::Place{kind, m_anchor.value_or(*m_pointer)};
}

Hand::Shape Hand::roadShape(RoadKind kind) const
{
    const Point pressed = m_anchor.value_or(*m_pointer);
    if (m_keys.shift) {
        return gestures::Unlay{kind, pressed.cell(), m_pointer->cell()};
    }
    return m_road.stretch(kind, pressed, *m_pointer);
}

Hand::Shape Hand::areaShape(AreaTool tool) const
{
    const auto [area, angle] = dragged();
    const bool give = !m_keys.shift;
    switch (tool) {
    case AreaTool::Demolish:
        return give ? Command(orders::Demolish{area, angle}) : orders::Reprieve{area, angle};
    case AreaTool::Prioritise:
        return Command(orders::Prioritise{area, give ? Priority::Urgent : Priority::Normal, angle});
    case AreaTool::Release:
        return Command(orders::Release{area, give, angle});
    case AreaTool::Copy:
        break;
    }
    return gestures::Copy{dragged().footprint()};
}

std::optional<Hand::Shape> Hand::shape() const
{
    using Found = std::optional<Shape>;
    const Point pressed = m_anchor.value_or(*m_pointer);
    const Area area = dragged().corners;
    const Angle angle = dragged().angle;
    const bool give = !m_keys.shift;
    return std::visit(
        Overloaded{
            [](std::monostate) { return Found(); },
            [&](BuildingKind kind) { return Found(buildingShape(kind)); },
            [&](RoadKind kind) { return Found(roadShape(kind)); },
            [&](Clearable what) {
                return Found(give ? Command(orders::Clear{area, what, angle}) : orders::Spare{area, what, angle});
            },
            [&](AreaTool tool) { return Found(areaShape(tool)); },
            [&](Shaping shaping) {
                return Found(give ? Command(orders::ShapeGround{area, shaping, {}, angle})
                                  : orders::CancelShaping{area, angle});
            },
            [&](MoveTool move) {
                return move.building ? Found(gestures::Carry{move.building->middleCell(), pressed})
                                     : Found(gestures::Lift{m_pointer->cell()});
            },
            [&](TunnelTool) { return Found(Command(orders::DigTunnel{pressed.cell(), m_pointer->cell()})); },
            [&](DistrictBrush brush) {
                return Found(Command(orders::MarkDistrict{{{area, give ? brush.number : 0}}}));
            },
            [&](const BlueprintTool& blueprint) { return Found(gestures::Stamp{blueprint, pressed}); },
        },
        m_tool);
}

std::optional<protocol::Gesture> Hand::gesture() const
{
    std::optional<Shape> made = m_pointer && !m_placedAt ? shape() : std::nullopt;
    if (!made) {
        return std::nullopt;
    }
    return protocol::Gesture{*std::move(made), grip(), *m_pointer, m_stroke};
}

} // namespace steading::desktop
