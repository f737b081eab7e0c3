// When watched values last changed before the playhead. It plays the past again, so it is exact however the playhead
// came there, and it remembers what it has found, so that a step costs only the ticks that it has not seen.
#pragma once

#include "game/protocol/testing/watching.h"
#include "game/session/testing/tester_work.h"

#include <memory>

namespace steading::session {

class ChangeFinder {
public:
    struct Memory;

    ChangeFinder();

    /// All calls must be for one history.
    TesterWork<protocol::LastChanges> prepare(const history::History& history,
                                              const protocol::FindLastChanges& request);

private:
    std::shared_ptr<Memory> m_memory; ///< Shared with the work under way.
};

} // namespace steading::session
