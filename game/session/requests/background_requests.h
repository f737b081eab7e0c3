// The requests about other ticks, which are answered on side threads while the game plays on.
#pragma once

#include "game/history/history.h"
#include "game/session/requests/background_job.h"

namespace steading::session {

class BackgroundRequests {
public:
    /// Ticks outside the branch are brought within it.
    void plot(const history::History& history, protocol::PlotField request, const Reply& reply);
    void compare(const history::History& history, protocol::CompareTicks request, const Reply& reply);

    void listJobs(const history::History& history, protocol::ListJobs request, const Reply& reply);
    void explainDeath(const history::History& history, const Event& death, const Reply& reply);
    void forecast(const World& world, bool steward, const Reply& reply);
    void tryAnswers(const World& world, bool steward, const protocol::TryAnswers& request, const Reply& reply);

    void cancel();

private:
    BackgroundJob m_plot;
    BackgroundJob m_comparison;
    BackgroundJob m_jobs;
    BackgroundJob m_story;
    BackgroundJob m_forecast;
    BackgroundJob m_trial;
};

} // namespace steading::session
