// One field over a past range of ticks, which the game runs again in the background. A click seeks to that tick.
#pragma once

#include "game/protocol/testing/inspector.h"
#include "panels/dock/pending_request.h"

#include <QCoreApplication>
#include <QWidget>

#include <string>

class QCPItemStraightLine;
class QCPItemText;
class QCustomPlot;
class QLabel;

namespace steading::theme {
class WheelZoom;
}

namespace steading {

class PanelContext;
class TickField;

class FieldPlot : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FieldPlot)

public:
    explicit FieldPlot(PanelContext& context);

    /// Shows itself, and plots over the shared time range, or else over the last month.
    void plot(const std::string& path);
    void setPlayhead(Tick tick);

private:
    void ask();
    void showPoints(const protocol::PlotAnswer& answer);
    void setHint(const QString& text);
    [[nodiscard]] QString readout(double tick) const;

    PanelContext& m_context;
    QLabel* m_title;
    TickField* m_from;
    TickField* m_to;
    QCustomPlot* m_plot;
    QCPItemText* m_hint;
    QCPItemStraightLine* m_playhead;
    theme::WheelZoom* m_zoom;
    std::string m_path;
    PendingRequest m_request;
};

} // namespace steading
