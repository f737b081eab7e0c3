// The interface's questions about other ticks, which side runs answer while the game plays on.
#pragma once

#include "game/history/history.h"
#include "game/runtime/session/outbox.h"
#include "game/runtime/side_runs/side_run.h"

namespace steading::runtime {

class Inquiries {
public:
    explicit Inquiries(Outbox& outbox) : m_outbox(&outbox) {}

    /// Ticks outside the branch are brought within it.
    void plot(const history::History& history, protocol::PlotField request);
    void compare(const history::History& history, protocol::CompareTicks request);

    void runAgain(const history::History& history, const protocol::RunAgain& request);
    void exportMoment(const history::History& history, const protocol::ExportMoment& request);

    void listJobs(const history::History& history, protocol::ListJobs request);
    void explainDeath(const history::History& history, const Event& death);
    void forecast(const World& world, bool steward);

    /// All but an export, which needs nothing more of the game.
    void cancel();

private:
    Outbox* m_outbox;
    SideRun m_plot;
    SideRun m_comparison;
    SideRun m_runAgain;
    SideRun m_export;
    SideRun m_jobs;
    SideRun m_story;
    SideRun m_forecast;
};

} // namespace steading::runtime
