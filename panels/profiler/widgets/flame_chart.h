// The zones of one stretch of time, nested by depth, in a lane for each thread. The wheel zooms, dragging pans, and
// hovering names a zone's file and line.
#pragma once

#include "panels/profiler/profiler_state.h"

#include <QWidget>

#include <vector>

namespace steading {

class FlameChart : public QWidget {
    Q_OBJECT

public:
    explicit FlameChart(ProfilerState& profiler);

    /// Shows the iteration, and whatever the other threads did meanwhile. Does nothing if it is already on show.
    void showIteration(profile::IterationKind kind, const profile::Iteration& iteration);
    [[nodiscard]] std::size_t barCount() const { return m_bars.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Bar {
        double startNs = 0; ///< Since the start of the iteration.
        double lengthNs = 0;
        int row = 0;
        std::size_t label = 0;
    };
    struct Label {
        QString name;
        QString place;
        QColor colour;
    };

    void gather(const profile::Profile& shown, profile::IterationKind kind);
    void addLane(const QString& name, std::vector<Bar> bars);
    void setView(double fromNs, double lengthNs);
    [[nodiscard]] QRectF rectOf(const Bar& bar) const;
    [[nodiscard]] const Bar* barAt(QPointF point) const;

    ProfilerState& m_profiler;
    profile::Iteration m_iteration;
    QString m_title;
    std::vector<Label> m_labels;
    std::vector<Bar> m_bars;
    std::vector<std::pair<int, QString>> m_lanes; ///< The row of each heading.
    int m_rows = 0;
    double m_fromNs = 0;
    double m_lengthNs = 1;
    double m_grabbedX = 0;
};

} // namespace steading
