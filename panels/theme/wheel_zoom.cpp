#include "panels/theme/wheel_zoom.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace steading::theme {

WheelZoom::WheelZoom(QCPAxis& axis, double leastSpan, std::function<void()> onMoved)
    : QObject(&axis), m_axis(axis), m_leastSpan(leastSpan), m_onMoved(std::move(onMoved))
{
    connect(axis.parentPlot(), &QCustomPlot::mouseWheel, this, [this](const QWheelEvent* wheel) { turn(*wheel); });
    connect(axis.parentPlot(), &QCustomPlot::mouseDoubleClick, this, &WheelZoom::showWhole);
}

void WheelZoom::setWhole(double lower, double upper)
{
    const QCPRange view = m_axis.range();
    const bool atTheEnd = view.upper >= m_upper - view.size() / 1000;
    m_lower = lower;
    m_upper = upper;
    if (m_zoomed) {
        show(atTheEnd ? upper : view.lower, view.size());
    } else {
        showWhole();
    }
}

void WheelZoom::showWhole()
{
    show(m_lower, m_upper - m_lower);
}

void WheelZoom::turn(const QWheelEvent& wheel)
{
    constexpr double perNotch = 120;
    const QPointF notches =
        QPointF(wheel.modifiers().testFlag(Qt::ShiftModifier) ? wheel.angleDelta().transposed() : wheel.angleDelta()) /
        perNotch;
    const QCPRange view = m_axis.range();
    const double pixel = m_axis.orientation() == Qt::Horizontal ? wheel.position().x() : wheel.position().y();
    const double anchor = std::clamp(m_axis.pixelToCoord(pixel), view.lower, view.upper);
    const double span = std::max(view.size() * std::pow(0.8, notches.y()), m_leastSpan);
    show(anchor - (anchor - view.lower) * span / view.size() - notches.x() * span / 10, span);
}

void WheelZoom::show(double lower, double span)
{
    m_zoomed = span < (m_upper - m_lower) * 0.999;
    if (m_zoomed) {
        lower = std::clamp(lower, m_lower, m_upper - span);
        m_axis.setRange(lower, lower + span);
    } else {
        m_axis.setRange(m_lower, m_upper);
    }
    if (m_onMoved) {
        m_onMoved();
    }
    m_axis.parentPlot()->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace steading::theme
