// Sets two profiles side by side: tick for tick, with their hashes as proof that both played alike; or for each citizen
// or unit of counted work, which shows how a cost grows from one town to another.
#pragma once

#include "game/profile/analysis/comparison.h"
#include "panels/dock/panel.h"
#include "panels/profiler/profiler_state.h"

#include <array>
#include <optional>

class QComboBox;
class QLabel;
class QTabWidget;
class QToolButton;

namespace steading {

class FigureTable;
class Graph;

class ComparePanel : public Panel {
    Q_OBJECT

public:
    enum Side : std::uint8_t { Before, After };

    ComparePanel(PanelContext& context, std::shared_ptr<ProfilerState> profiler);

    void openProfile(Side side, const QString& file);
    /// Takes what the other docks show now: their selected range, or else everything.
    void takeShown(Side side);
    void setProfile(Side side, const QString& name, profile::Profile chosen);

private:
    void present(const protocol::Frame& /*frame*/) override {}
    QToolButton* makeChooser(Side side);
    QWidget* makeTables();
    [[nodiscard]] bool hasBoth() const { return m_profiles[Before] && m_profiles[After]; }
    [[nodiscard]] profile::IterationKind kind() const;
    [[nodiscard]] profile::Divisor divisor() const;
    [[nodiscard]] profile::Stretch stretchOf(Side side) const;
    void offerDivisors();
    void showProof(const profile::Comparison& comparison);
    void showChanges();
    void zoom(std::optional<profile::TickRange> ticks);
    void showGraph();

    std::shared_ptr<ProfilerState> m_profiler;
    std::array<std::optional<profile::Profile>, 2> m_profiles;
    std::array<profile::TickRange, 2> m_ticks; ///< Those that both ran, or if there are none, each one's own.
    std::optional<profile::TickRange> m_zoom;
    std::array<QToolButton*, 2> m_choosers{};
    QComboBox* m_kind;
    QComboBox* m_divisor;
    QLabel* m_proof;
    QLabel* m_nothing;
    Graph* m_graph;
    QTabWidget* m_pages = nullptr;
    FigureTable* m_phases = nullptr;
    FigureTable* m_counters = nullptr;
};

} // namespace steading
