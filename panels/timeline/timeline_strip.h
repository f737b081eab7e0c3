// The current branch drawn as a strip of seasons, with its events, orders, bookmarks, forks and keyframes, and any
// odds. Drag to scrub, Shift-drag for a range, turn the wheel to zoom.
#pragma once

#include "game/protocol/testing/hunting.h"
#include "game/protocol/timeline.h"
#include "panels/dock/selection.h"

#include <QCoreApplication>
#include <QWidget>

#include <memory>
#include <optional>

namespace steading {

class PanelContext;

class TimelineStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TimelineStrip)

public:
    explicit TimelineStrip(PanelContext& context);

    void present(std::shared_ptr<const protocol::TimelineReport> report);
    void setOdds(const std::vector<protocol::OddsPoint>& odds);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    void paintSeasons(QPainter& painter) const;
    void paintEpochs(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintFlags(QPainter& painter) const;
    void paintOdds(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    [[nodiscard]] QRectF band() const;
    [[nodiscard]] TickSpan visibleSpan() const;
    [[nodiscard]] double xOf(Tick tick) const;
    [[nodiscard]] Tick tickAt(double x) const;
    [[nodiscard]] const protocol::OddsPoint* oddsNear(double x) const;
    [[nodiscard]] QString readout(double x) const;

    PanelContext& m_context;
    std::shared_ptr<const protocol::TimelineReport> m_report;
    std::vector<protocol::OddsPoint> m_odds;
    std::optional<TickSpan> m_zoomed;
    std::optional<Tick> m_scrubbedTo; // Drawn at once, ahead of the seek.
    std::optional<Tick> m_rangeAnchor;
};

} // namespace steading
