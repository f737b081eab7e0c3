// Fills in the near keyframes behind a playhead that stands still or moves backwards. After a long seek there may be
// none, and the step back that crossed the gap would have to play all of it.
#pragma once

#include "game/analysis/side_run.h"
#include "game/history/history.h"

namespace steading::session {

class KeyframePrefetcher {
public:
    /// Hands the history what is ready, and starts on the next gap if there is one.
    void update(history::History& history);

    bool busy() const { return m_made.valid(); }

    /// What is under way must not reach another game.
    void cancel();

private:
    std::optional<history::Waypoint> m_checkedFrom;
    std::future<std::vector<history::Keyframe>> m_made;
    analysis::SideRun m_run;
};

} // namespace steading::session
