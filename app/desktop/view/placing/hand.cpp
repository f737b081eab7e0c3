#include "app/desktop/view/placing/hand.h"

#include "game/base/curve.h"
#include "game/base/overloaded.h"

#include <algorithm>
#include <utility>

namespace steading::desktop {
namespace {

namespace gestures = protocol::gestures;
using protocol::nearestRightAngle;

constexpr int shortestDrag = Point::perCell;
constexpr int shortestAim = 2 * Point::perCell;
constexpr int reachOfOwnAngle = 6 * Point::perCell;

} // namespace

bool goesInRows(const protocol::BuildingInfo& info)
{
    return !info.dragged() && (info.beds > 0 || info.ornament);
}

bool Hand::canTurn() const
{
    const auto* move = std::get_if<MoveTool>(&m_tool);
    return std::holds_alternative<BuildingKind>(m_tool) || std::holds_alternative<BlueprintTool>(m_tool) ||
           (move != nullptr && move->building);
}

void Hand::take(Tool tool, const protocol::BuildingInfo& info)
{
    m_tool = std::move(tool);
    m_info = info;
    m_anchor = m_turnedAt = std::nullopt;
    m_road.reset();
    m_placedAt.reset();
    if (std::holds_alternative<BlueprintTool>(m_tool)) {
        m_angle = {};
    }
    ++m_stroke;
}

void Hand::setOnGrid(bool on)
{
    m_onGrid = on;
    ++m_stroke;
}

void Hand::setPlanning(bool on)
{
    m_planning = on;
    ++m_stroke;
}

void Hand::turn(int degrees, std::optional<Angle> shown)
{
    const Angle from = m_turnedAt ? m_angle : shown.value_or(m_angle);
    holdAt(m_onGrid ? nearestRightAngle(from) + Angle::of(degrees < 0 ? -Angle::right : Angle::right)
                    : from + Angle::of(degrees));
    m_turnedAt = m_pointer;
    m_placedAt.reset();
}

void Hand::holdAt(Angle angle)
{
    m_angle = m_angleAtPress = angle;
    ++m_stroke;
}

bool Hand::moveTo(std::optional<Point> place, HeldKeys keys)
{
    // A drag that strays off the land keeps its last place.
    if (!place && m_anchor) {
        place = m_pointer;
    }
    if (place == m_pointer && keys == m_keys) {
        return false;
    }
    m_pointer = place;
    if (std::exchange(m_keys, keys) != keys) {
        ++m_stroke;
    }
    if (place && m_placedAt != place->cell()) {
        m_placedAt.reset();
    }
    if (place && m_turnedAt && !m_anchor && distanceBetween(*m_turnedAt, *place) > reachOfOwnAngle) {
        m_turnedAt.reset();
    }
    return true;
}

void Hand::press(std::optional<Angle> shown)
{
    m_anchor = m_pointer;
    m_angleAtPress = shown.value_or(m_angle);
}

std::optional<protocol::Gesture> Hand::release()
{
    if (!m_anchor) {
        return std::nullopt;
    }
    std::optional<protocol::Gesture> made = gesture();
    if (std::holds_alternative<RoadKind>(m_tool) && !m_keys.shift && !clickRoad()) {
        made.reset();
    }
    if (made && canTurn()) {
        m_placedAt = m_pointer->cell();
        m_angle = aiming() ? made->grip.angle : m_angle;
    }
    m_anchor.reset();
    ++m_stroke;
    return made;
}

bool Hand::clickRoad()
{
    m_roadBeforeClick = m_road;
    if (!m_road) {
        const bool dragged = draggedOver(shortestDrag);
        m_road = dragged ? std::nullopt : std::optional(RoadInHand{*m_anchor});
        return dragged;
    }
    const bool moved = distanceBetween(m_road->from, *m_pointer) >= shortestDrag;
    if (moved && !m_road->through && !m_road->heading && !m_onGrid) {
        m_road->through = m_pointer;
        return false;
    }
    if (!moved && !m_road->through) {
        // A second click on the same spot ends a road, or lays one cell if nothing has been laid yet.
        return !std::exchange(m_road, std::nullopt)->heading;
    }
    const Point last = m_road->through.value_or(m_road->from);
    m_road = RoadInHand{*m_pointer, {}, wayBetween(last, *m_pointer)};
    return true;
}

void Hand::continueRoad(const std::vector<Point>& laid)
{
    if (m_road && m_road->heading && laid.size() >= 2) {
        m_road = RoadInHand{laid.back(), {}, wayBetween(laid[laid.size() - 2], laid.back())};
        ++m_stroke;
    }
}

void Hand::tryAgain()
{
    m_placedAt.reset();
    if (m_road) {
        m_road = m_roadBeforeClick;
        ++m_stroke;
    }
}

bool Hand::backOut()
{
    ++m_stroke;
    if (std::exchange(m_anchor, std::nullopt)) {
        return true;
    }
    if (m_road && m_road->through) {
        m_road->through.reset();
        return true;
    }
    return std::exchange(m_road, std::nullopt).has_value();
}

bool Hand::draggedOver(int points) const
{
    return m_anchor && distanceBetween(*m_anchor, *m_pointer) >= points;
}

std::optional<Area> Hand::draggedArea() const
{
    return m_pointer ? std::optional(Area::between(m_anchor.value_or(*m_pointer).cell(), m_pointer->cell()))
                     : std::nullopt;
}

Footprint Hand::draggedFrame() const
{
    const Footprint first{m_anchor.value_or(*m_pointer), {1, 1}, m_onGrid ? Angle() : m_viewAngle};
    const Point far = first.localOf(*m_pointer);
    return {first.pointAt({far.x / 2, far.y / 2}),
            Cell::at(std::abs(far.x) / Point::perCell + 1, std::abs(far.y) / Point::perCell + 1), first.angle};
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
        grip.angle = nearestRightAngle(grip.angle);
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
    if (!m_road) {
        return gestures::Road{kind, pressed, draggedOver(shortestDrag) ? *m_pointer : pressed};
    }
    const bool bent = m_road->through && distanceBetween(*m_road->through, *m_pointer) >= shortestDrag;
    return gestures::Road{kind, m_road->from, *m_pointer, bent ? m_road->through : std::nullopt, m_road->heading};
}

Hand::Shape Hand::areaShape(AreaTool tool, Area area) const
{
    const bool give = !m_keys.shift;
    switch (tool) {
    case AreaTool::Demolish:
        return give ? Command(orders::Demolish{area}) : orders::Reprieve{area};
    case AreaTool::Prioritise:
        return Command(orders::Prioritise{area, give ? Priority::Urgent : Priority::Normal});
    case AreaTool::Release:
        return Command(orders::Release{area, give});
    case AreaTool::Copy:
        break;
    }
    return gestures::Copy{draggedFrame()};
}

std::optional<Hand::Shape> Hand::shape() const
{
    using Found = std::optional<Shape>;
    const Point pressed = m_anchor.value_or(*m_pointer);
    const Area area = *draggedArea();
    const bool give = !m_keys.shift;
    return std::visit(
        Overloaded{
            [](std::monostate) { return Found(); },
            [&](BuildingKind kind) { return Found(buildingShape(kind)); },
            [&](RoadKind kind) { return Found(roadShape(kind)); },
            [&](Clearable what) {
                return Found(give ? Command(orders::Clear{area, what}) : orders::Spare{area, what});
            },
            [&](AreaTool tool) { return Found(areaShape(tool, area)); },
            [&](Shaping shaping) {
                return Found(give ? Command(orders::ShapeGround{area, shaping}) : orders::CancelShaping{area});
            },
            [&](MoveTool move) {
                return move.building ? Found(gestures::Carry{*move.building, pressed})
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
