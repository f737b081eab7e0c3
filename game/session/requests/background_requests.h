// The requests about other ticks, which are answered on side threads while the game plays on.
#pragma once

#include "game/history/history.h"
#include "game/session/requests/background_job.h"

namespace steading::session {

class BackgroundRequests {
public:
    void listJobs(const history::History& history, protocol::ListJobs request, const Reply& reply);
    void explainDeath(const history::History& history, const protocol::ExplainDeath& request, const Reply& reply);
    void forecast(const World& world, bool steward, const Reply& reply);
    void tryAnswers(const World& world, bool steward, const protocol::TryAnswers& request, const Reply& reply);

    void cancel();

private:
    BackgroundJob m_jobs;
    BackgroundJob m_story;
    BackgroundJob m_forecast;
    BackgroundJob m_trial;
};

} // namespace steading::session
