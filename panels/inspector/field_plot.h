// The graph of one value over a range of ticks, on one branch or two. Several are stacked, with the same margins.
#pragma once

#include "game/protocol/testing/watching.h"
#include "panels/dock/selection.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <string>

class QCPItemStraightLine;
class QCPItemText;
class QCustomPlot;
class QLabel;

namespace steading::theme {
class WheelZoom;
}

namespace steading {

class ElidedLabel;

class FieldPlot : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FieldPlot)

public:
    struct Callbacks {
        std::function<void(Tick)> clicked;
        std::function<void(FieldPlot&)> zoomed;
        std::function<void(FieldPlot&)> closed;
    };

    FieldPlot(std::string path, Callbacks callbacks);

    [[nodiscard]] const std::string& path() const { return m_path; }
    /// Empties the graph.
    void setRange(TickSpan span);
    void showSeries(const protocol::PlotSeries& series, bool finished);
    void setPlayhead(Tick tick);
    void showSameTicksAs(const FieldPlot& other);
    /// Only the lowest of a stack needs them.
    void showTickLabels(bool shown);

private:
    void addGraphs();
    void fitValues();
    void showValueAtPlayhead();
    [[nodiscard]] QString valueText(int graph, double tick) const;
    [[nodiscard]] QString readout(double tick) const;

    std::string m_path;
    Callbacks m_callbacks;
    QCustomPlot* m_plot;
    QCPItemText* m_hint;
    QCPItemStraightLine* m_playhead;
    theme::WheelZoom* m_zoom;
    ElidedLabel* m_title;
    QLabel* m_value;
    QLabel* m_otherValue;
};

} // namespace steading
