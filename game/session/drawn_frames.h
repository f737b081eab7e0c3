// The ticks that the view drew while the game played, so that a step can go from one drawn frame to the next.
#pragma once

#include "game/protocol/play.h"

#include <deque>

namespace steading::session {

class DrawnFrames {
public:
    /// Ticks that are played again are drawn anew, so this forgets all later frames.
    void note(protocol::FrameDrawn frame);
    void clear() { m_frames.clear(); }

    /// How far the neighbouring frame lies. Among ticks that were never drawn, it is as far as between the last two
    /// frames, and without any, `otherwise`.
    Ticks stepFrom(Tick tick, protocol::Direction direction, Ticks otherwise) const;

private:
    std::deque<protocol::FrameDrawn> m_frames; ///< In the order of their ticks.
};

} // namespace steading::session
