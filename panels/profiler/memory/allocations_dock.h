// Who allocates, how much, and how much of it is still held: by call site, and as stacks. It samples only on request.
#pragma once

#include "game/stacks/allocation_report.h"
#include "panels/dock/panel.h"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabWidget;
class QToolButton;

namespace steading {

class FigureTable;
class StackView;

class AllocationsPanel : public Panel {
    Q_OBJECT

public:
    explicit AllocationsPanel(PanelContext& context);

private:
    enum Page : std::uint8_t { Sites, Stacks };

    void present(const protocol::Frame& /*frame*/) override {}
    QWidget* makePages();
    void start();
    void stop();
    /// Names the samples so far in the background, and then shows them.
    void takeReport();
    void showReport(qint64 milliseconds);
    void showStacks();

    std::unique_ptr<stacks::AllocationSampler> m_sampler;
    stacks::AllocationReport m_report;
    QElapsedTimer m_sinceStart;
    QTimer m_nextReport;
    int m_reportsAsked = 0; ///< Only the latest is shown.

    QToolButton* m_sample;
    QComboBox* m_interval;
    QLabel* m_status;
    QComboBox* m_weight;
    QTabWidget* m_pages = nullptr;
    FigureTable* m_sites = nullptr;
    QStackedWidget* m_stacks = nullptr;
    StackView* m_byBytes = nullptr;
    StackView* m_byCount = nullptr;
};

} // namespace steading
