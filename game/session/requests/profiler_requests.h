// The profiler's requests, which are answered on side threads while the game plays on.
#pragma once

#include "game/history/history.h"
#include "game/protocol/subscription.h"
#include "game/scene/viewer/sight.h"
#include "game/session/requests/background_job.h"

#include <list>

namespace steading::session {

class ProfilerRequests {
public:
    /// The repeated updates build their scenes for the recorded camera, or without one for `sight`, and make `reports`
    /// if the recorded ones spent their time on that.
    void runAgain(const history::History& history, const protocol::RunAgain& request, scene::Sight sight,
                  protocol::Subscriptions reports, const Reply& reply);
    void exportMoment(const history::History& history, const protocol::ExportMoment& request, const Reply& reply);

    /// All but the exports, which need nothing more of the game.
    void cancel() { m_runAgain.cancel(); }

private:
    BackgroundJob m_runAgain;
    std::list<BackgroundJob> m_exports; ///< Each writes its own file, so none replaces another.
};

} // namespace steading::session
