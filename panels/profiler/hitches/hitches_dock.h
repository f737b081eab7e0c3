// Frame and update times with each hitch marked, and the way from a hitch to its cause: go there, run it again, or
// export it for someone else. What running it again finds is kept in the profile, and shown by another dock.
#pragma once

#include "game/protocol/testing/profiler.h"
#include "panels/profiler/hitches/frame_repeat.h"
#include "panels/profiler/profiler_panel.h"

#include <array>

class QDoubleSpinBox;
class QHBoxLayout;
class QTabWidget;
class QToolButton;

namespace steading {

class FigureTable;
class Graph;
class WorkStatus;

class HitchPanel : public ProfilerPanel {
    Q_OBJECT

public:
    HitchPanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view);

    // These act on the picked iteration, or else on the selected range.
    void goThere();
    void runAgain();
    void exportTo(const QString& file);

private:
    enum Page : std::uint8_t { Hitches, StoodOut };

    void redraw() override;
    [[nodiscard]] bool hasNews() const override;
    void receive(const protocol::Notification& message) override;
    void hideEvent(QHideEvent* event) override;

    QHBoxLayout* makeControls();
    QWidget* makePages();
    void pickHitch(const QString& id);
    void showGraph();
    void showList();
    void goTo(const profile::Moment& moment);
    void repeatFrame();
    void keep(profile::Explanation explanation, const QString& ofProfile);
    [[nodiscard]] std::optional<profile::Rerun> chosenRerun() const;

    ViewLink& m_view;
    QDoubleSpinBox* m_milliseconds = nullptr;
    QDoubleSpinBox* m_timesMedian = nullptr;
    std::array<QToolButton*, 3> m_actions{};
    Graph* m_graph;
    WorkStatus* m_status;
    WorkStatus* m_exportStatus;
    QTabWidget* m_pages = nullptr;
    std::array<FigureTable*, StoodOut + 1> m_tables{};

    /// The count and the end of the latest, which change whenever the list does.
    std::pair<std::size_t, std::int64_t> m_listed;
    std::optional<FrameRepeat> m_frameRepeat;
    profile::Moment m_left; ///< Where the user was before a frame was drawn again.
};

} // namespace steading
