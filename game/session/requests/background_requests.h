// The requests about other ticks, which are answered on side threads while the game plays on.
#pragma once

#include "game/history/history.h"
#include "game/session/requests/background_job.h"

#include <list>

namespace steading::session {

class BackgroundRequests {
public:
    void runAgain(const history::History& history, const protocol::RunAgain& request, const Reply& reply);
    void exportMoment(const history::History& history, const protocol::ExportMoment& request, const Reply& reply);

    void listJobs(const history::History& history, protocol::ListJobs request, const Reply& reply);
    void explainDeath(const history::History& history, const protocol::ExplainDeath& request, const Reply& reply);
    void forecast(const World& world, bool steward, const Reply& reply);
    void tryAnswers(const World& world, bool steward, const protocol::TryAnswers& request, const Reply& reply);

    /// All but the exports, which need nothing more of the game.
    void cancel();

private:
    BackgroundJob m_runAgain;
    BackgroundJob m_jobs;
    BackgroundJob m_story;
    BackgroundJob m_forecast;
    BackgroundJob m_trial;
    std::list<BackgroundJob> m_exports; ///< Each writes its own file, so none replaces another.
};

} // namespace steading::session
