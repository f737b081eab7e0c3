// Sets two profiles of one replay side by side, tick for tick, with their hashes as proof that both played alike.
#pragma once

#include "panels/dock/panel.h"
#include "panels/profiler/profiler_state.h"

#include <array>

class QLabel;
class QToolButton;

namespace steading {

namespace profile {
struct Comparison;
}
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

private:
    void present(const protocol::Frame& /*frame*/) override {}
    QToolButton* makeChooser(Side side);
    void setProfile(Side side, const QString& name, profile::Profile chosen);
    void showProof(const profile::Comparison& comparison);
    void showChanges(const profile::Comparison& comparison);

    std::shared_ptr<ProfilerState> m_profiler;
    std::array<std::optional<profile::Profile>, 2> m_profiles;
    std::array<QToolButton*, 2> m_choosers{};
    QLabel* m_proof;
    Graph* m_graph;
    FigureTable* m_changes;
};

} // namespace steading
