// Runs a frame again. The game view does the drawing: this waits until it is back at the frame's tick, asks it for
// several frames, and reads their timings from the live recording.
#pragma once

#include "game/protocol/play.h"
#include "game/protocol/testing/profiler.h"

#include <optional>

namespace steading {

namespace profile {
class Recording;
}
class ViewLink;

class FrameRepeat {
public:
    explicit FrameRepeat(Tick tick) : m_tick(tick) {}

    /// Call after the seek has been asked for, and again after every frame, until it answers.
    std::optional<protocol::RunAgainAnswer> advance(const protocol::PlayReport& play,
                                                    const profile::Recording& recording, ViewLink& view);

private:
    Tick m_tick;
    std::optional<std::uint64_t> m_firstFrame; ///< Counted from the first ever recorded.
    int m_callsAway = 0;
};

} // namespace steading
