#include "app/desktop/view/placing/hand.h"

#include "game/base/geometry/curve.h"

#include <utility>

namespace steading::desktop {

bool Hand::canTurn() const
{
    const auto* move = std::get_if<MoveTool>(&m_tool);
    return std::holds_alternative<BuildingKind>(m_tool) || std::holds_alternative<BlueprintTool>(m_tool) ||
           (move != nullptr && move->building);
}

bool Hand::picksBuildings() const
{
    return m_tool == Tool(MoveTool{}) || (std::holds_alternative<AreaTool>(m_tool) && m_tool != Tool(AreaTool::Copy));
}

void Hand::take(Tool tool, const protocol::BuildingInfo& info)
{
    m_tool = std::move(tool);
    m_info = info;
    m_anchor = m_turnedAt = std::nullopt;
    m_road = {};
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
    holdAt(m_onGrid ? protocol::nearestRightAngle(from) + Angle::of(degrees < 0 ? -Angle::right : Angle::right)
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
    constexpr int reachOfOwnAngle = 6 * Point::perCell;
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
    if (std::holds_alternative<RoadKind>(m_tool) && !m_keys.shift && !m_road.click(*m_anchor, *m_pointer, m_onGrid)) {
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

void Hand::continueRoad(const std::vector<Point>& laid)
{
    m_road.continueFrom(laid);
    ++m_stroke;
}

void Hand::tryAgain()
{
    m_placedAt.reset();
    m_road.tryAgain();
    ++m_stroke;
}

bool Hand::backOut()
{
    ++m_stroke;
    return std::exchange(m_anchor, std::nullopt).has_value() || m_road.backOut();
}

} // namespace steading::desktop
