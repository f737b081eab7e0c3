#include "app/desktop/view/placing/road_clicks.h"

#include "game/base/geometry/curve.h"

#include <utility>

namespace steading::desktop {
namespace {

bool areApart(Point a, Point b)
{
    return distanceBetween(a, b) >= shortestDrag;
}

} // namespace

protocol::gestures::Road RoadClicks::stretch(RoadKind kind, Point pressed, Point pointer) const
{
    if (!m_road) {
        return {kind, pressed, areApart(pressed, pointer) ? pointer : pressed};
    }
    const bool bent = m_road->through && areApart(*m_road->through, pointer);
    return {kind, m_road->from, pointer, bent ? m_road->through : std::nullopt, m_road->heading};
}

bool RoadClicks::click(Point pressed, Point released, bool onGrid)
{
    m_beforeClick = m_road;
    if (!m_road) {
        const bool dragged = areApart(pressed, released);
        m_road = dragged ? std::nullopt : std::optional(RoadInHand{pressed});
        return dragged;
    }
    const bool moved = areApart(m_road->from, released);
    if (moved && !m_road->through && !m_road->heading && !onGrid) {
        m_road->through = released;
        return false;
    }
    if (!moved && !m_road->through) {
        // A second click on the same spot ends a road, or lays one cell if nothing has been laid yet.
        return !std::exchange(m_road, std::nullopt)->heading;
    }
    m_road = RoadInHand{released, {}, wayBetween(m_road->through.value_or(m_road->from), released)};
    return true;
}

void RoadClicks::continueFrom(const std::vector<Point>& laid)
{
    if (m_road && m_road->heading && laid.size() >= 2) {
        m_road = RoadInHand{laid.back(), {}, wayBetween(laid[laid.size() - 2], laid.back())};
    }
}

void RoadClicks::tryAgain()
{
    if (m_road) {
        m_road = m_beforeClick;
    }
}

bool RoadClicks::backOut()
{
    if (m_road && m_road->through) {
        m_road->through.reset();
        return true;
    }
    return std::exchange(m_road, std::nullopt).has_value();
}

} // namespace steading::desktop
