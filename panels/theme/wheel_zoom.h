// Lets the wheel zoom one axis of a graph about the pointer, and keeps that view while the data are renewed.
#pragma once

#include <QObject>

#include <functional>

class QCPAxis;
class QWheelEvent;

namespace steading::theme {

/// A sideways wheel, or Shift, moves the view, and a double click shows the whole again. The axis owns it.
class WheelZoom : public QObject {
public:
    /// `onMoved` is called whenever the axis has been given a range, to fit the other axis to what is in view.
    WheelZoom(QCPAxis& axis, double leastSpan, std::function<void()> onMoved = {});

    /// In place of `QCPAxis::setRange`. A view that reached the upper end goes on with it.
    void setWhole(double lower, double upper);
    void showWhole();

private:
    void turn(const QWheelEvent& wheel);
    void show(double lower, double span);

    QCPAxis& m_axis;
    double m_leastSpan;
    std::function<void()> m_onMoved;
    double m_lower = 0;
    double m_upper = 1;
    bool m_zoomed = false;
};

} // namespace steading::theme
