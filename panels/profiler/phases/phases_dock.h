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

class FigureTable;
class FlameChart;
class Graph;
class HistogramPage;
class MemoryPage;

class PhasePanel : public ProfilerPanel {
    Q_OBJECT

public:
    enum Page : std::uint8_t { Phases, Counters, Histogram, Flame, ByDate, Memory };

    PhasePanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view);

    /// Writes the selected range, or else everything.
    void exportTo(const QString& file, ProfileFormat format);
    void openProfile(const QString& file);
    void loadBudget(const QString& file);

private:
    void redraw() override;
    [[nodiscard]] profile::IterationKind kind() const;
    /// The count that the graph shows in place of the phases, if any.
    [[nodiscard]] std::optional<profile::Measure> graphedCount() const;
    void choose(const profile::Measure& measure);
    QWidget* makePages();
    QToolButton* makeFilesButton();
    void showStatus();
    void showGraph();
    void showPage();
    void showHistogram(WallSpan span);
    void showFlame(WallSpan span);

    QComboBox* m_kind;
    QToolButton* m_freeze = nullptr;
    QLabel* m_status;
    Graph* m_graph;
    QTabWidget* m_pages = nullptr;
    FigureTable* m_phases = nullptr;
    FigureTable* m_counters = nullptr;
    HistogramPage* m_histogram = nullptr;
    FlameChart* m_flame = nullptr;
    Graph* m_months = nullptr;
    MemoryPage* m_memory = nullptr;
    profile::Measure m_chosen;     ///< Last, in either table or over the histogram.
    profile::Iteration m_followed; ///< The picked iteration whose kind was last switched to.
};

} // namespace steading
