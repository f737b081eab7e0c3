// Where the time of updates, frames or tasks goes: a stacked graph over wall time, and pages about the selected range,
// or else about all that is in view.
#pragma once

#include "panels/profiler/profile_files.h"
#include "panels/profiler/profiler_panel.h"

class QComboBox;
class QLabel;
class QTabWidget;
class QToolButton;

namespace steading {

struct IterationSample;
class FigureTable;
class FlameChart;
class Graph;

class PhasePanel : public ProfilerPanel {
    Q_OBJECT

public:
    PhasePanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view);

    /// Writes the selected range, or else everything.
    void exportTo(const QString& file, ProfileFormat format);
    void openProfile(const QString& file);
    void loadBudget(const QString& file);

private:
    enum Page : std::uint8_t { Phases, Counters, Histogram, Flame, ByDate, Memory };

    void redraw() override;
    [[nodiscard]] profile::IterationKind kind() const;
    QWidget* makePages();
    QToolButton* makeFilesButton();
    void showStatus();
    void showGraph();
    void showPage();
    void showHistogram(const IterationSample& sample);
    void showFlame(WallSpan span);

    QComboBox* m_kind;
    QToolButton* m_freeze = nullptr;
    QLabel* m_status;
    Graph* m_graph;
    QTabWidget* m_pages = nullptr;
    FigureTable* m_phases = nullptr;
    FigureTable* m_counters = nullptr;
    Graph* m_histogram = nullptr;
    FlameChart* m_flame = nullptr;
    Graph* m_months = nullptr;
    FigureTable* m_memory = nullptr;
    profile::Iteration m_followed; ///< The picked iteration whose kind was last switched to.
};

} // namespace steading
