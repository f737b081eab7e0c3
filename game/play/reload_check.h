// Tests that a save holds all that decides the future: the town is saved and loaded, the loaded one is given the orders
// that followed, and the two must come out alike.
#pragma once

#include "game/history/history.h"

namespace steading::play {

class ReloadCheck {
public:
    /// Compares the town that was loaded at the last call, unless the history has jumped since. Then it saves and loads
    /// the town as it is now. Nothing goes to the disk.
    Result<> check(const history::History& history);

private:
    Result<> compareWith(const history::History& history) const;

    std::shared_ptr<const Rules> m_rules; ///< As they were loaded; null until then.
    State m_state;
    history::Waypoint m_savedAt;
    std::uint64_t m_restores = 0;
};

} // namespace steading::play
