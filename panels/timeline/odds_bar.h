// Asks when a condition became certain, and says so. The strip draws the odds that it finds.
#pragma once

#include "game/protocol/testing/hunting.h"
#include "panels/dock/selection.h"

#include <QWidget>

#include <span>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace steading {

class PanelContext;
class WorkStatus;

class OddsBar : public QWidget {
    Q_OBJECT

public:
    explicit OddsBar(PanelContext& context);

    /// The range to ask about while none is chosen on the timeline.
    void setBranch(TickSpan whole) { m_branch = whole; }
    /// Closing it gives up the work, and takes the odds off the strip.
    void setOpen(bool open);

signals:
    void oddsChanged(const std::vector<steading::protocol::OddsPoint>& points);

private:
    void find();
    void forget();
    void showAnswer(const protocol::OddsAnswer& answer);
    [[nodiscard]] static QString summaryOf(std::span<const protocol::OddsPoint> points);

    PanelContext& m_context;
    QLineEdit* m_condition;
    QComboBox* m_within;
    QComboBox* m_runs;
    QToolButton* m_goThere;
    WorkStatus* m_status;
    TickSpan m_branch;
    Tick m_lastOpen{}; ///< The last tick that was tried before it was certain.
};

} // namespace steading
