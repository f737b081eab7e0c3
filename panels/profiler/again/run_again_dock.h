// What Run again has found: the verdict, the functions, and the entities with their work. It keeps every result, and
// shows that of the picked iteration if there is one.
#pragma once

#include "panels/profiler/profiler_panel.h"

class QComboBox;
class QLabel;
class QTabWidget;

namespace steading {

class FigureTable;
class StackView;

class RunAgainPanel : public ProfilerPanel {
    Q_OBJECT

public:
    RunAgainPanel(PanelContext& context, std::shared_ptr<ProfilerState> shared, ViewLink& view);

    [[nodiscard]] const std::optional<profile::Explanation>& shownResult() const { return m_shown; }

private:
    enum Page : std::uint8_t { Functions, Entities, Phases, Jobs, Kinds, Counters };

    void redraw() override;
    void hideEvent(QHideEvent* event) override;

    void addPages();
    void listResults();
    void showResult(const profile::RerunSubject& subject);
    void showNothing();
    void chooseEntity(std::size_t index);
    void chooseCostliestOf(const std::string& jobOrKind);
    void showCall(const profile::ZoneCall& call);

    ViewLink& m_view;
    QComboBox* m_results;
    QLabel* m_verdict;
    QTabWidget* m_pages;
    StackView* m_stacks;
    FigureTable* m_entities;
    FigureTable* m_work;
    FigureTable* m_phases;
    FigureTable* m_jobs;
    FigureTable* m_kinds;
    FigureTable* m_counters;
    FigureTable* m_runs;

    std::vector<profile::RerunSubject> m_listed; ///< Newest first.
    std::optional<profile::RerunSubject> m_picked;
    std::optional<profile::RerunSubject> m_wanted; ///< To be shown at the next redraw.
    std::optional<profile::Explanation> m_shown;
    std::size_t m_entity = 0;
    bool m_marksTheView = false;
};

} // namespace steading
