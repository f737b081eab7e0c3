// Frame and update times with each hitch marked, and the way from a hitch to its cause: go there, run it again under
// per-entity timers, follow a link to the inspector, or export it for someone else.
#pragma once

#include "game/protocol/testing/profiler.h"
#include "panels/profiler/hitches/frame_repeat.h"
#include "panels/profiler/profiler_panel.h"

#include <array>

class QDoubleSpinBox;
class QHBoxLayout;
class QLabel;
class QTabWidget;
class QToolButton;

namespace steading {

class FigureTable;
class Graph;

class HitchPanel : public ProfilerPanel {
    Q_OBJECT

public:
    HitchPanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view);

    // These act on the picked iteration, or else on the selected range.
    void goThere();
    void runAgain();
    void exportTo(const QString& file);

    /// What the last Run again found, once it has finished.
    [[nodiscard]] const std::optional<protocol::RunAgainAnswer>& answer() const { return m_answer; }

private:
    enum Page : std::uint8_t { Hitches, StoodOut, Phases, Entities, Jobs, Kinds };

    void redraw() override;
    [[nodiscard]] bool hasNews() const override;
    void receive(const protocol::Notification& message) override;

    QHBoxLayout* makeControls();
    QWidget* makePages();
    void pickHitch(const QString& id);
    void inspect(Page page, const QString& id);
    void showGraph();
    void showList();
    void takeAnswer(protocol::RunAgainAnswer answer);
    void showAnswer();
    void takeFailure(const QString& why);
    void dropAnswer();
    void dropAnswerIfMovedOn();
    [[nodiscard]] std::optional<protocol::RunAgain> chosenTicks() const;
    [[nodiscard]] const std::vector<protocol::CostRow>& costsOn(Page page) const;

    ViewLink& m_view;
    QDoubleSpinBox* m_milliseconds = nullptr;
    QDoubleSpinBox* m_timesMedian = nullptr;
    std::array<QToolButton*, 3> m_actions{};
    Graph* m_graph;
    QLabel* m_recurrence;
    QTabWidget* m_pages = nullptr;
    std::array<FigureTable*, Kinds + 1> m_tables{};

    /// The count and the end of the latest, which change whenever the list does.
    std::pair<std::size_t, std::int64_t> m_listed;
    std::optional<protocol::RunAgain> m_asked;
    PendingRequest m_run;
    std::optional<FrameRepeat> m_frameRepeat;
    std::optional<protocol::RunAgainAnswer> m_answer;
};

} // namespace steading
