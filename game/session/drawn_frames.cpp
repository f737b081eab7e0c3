#include "game/session/drawn_frames.h"

#include <algorithm>

namespace steading::session {

using protocol::FrameDrawn;

void DrawnFrames::note(FrameDrawn frame)
{
    constexpr std::size_t mostFrames = 100'000; // Half an hour's.
    if (frame.tick <= frame.previous)
        return;
    m_frames.erase(std::ranges::upper_bound(m_frames, frame.previous, {}, &FrameDrawn::tick), m_frames.end());
    m_frames.push_back(frame);
    if (m_frames.size() > mostFrames)
        m_frames.pop_front();
}

Ticks DrawnFrames::stepFrom(Tick tick, protocol::Direction direction, Ticks otherwise) const
{
    if (m_frames.empty())
        return otherwise;
    const Ticks usual = m_frames.back().tick - m_frames.back().previous;
    if (direction == protocol::Direction::Forward) {
        const auto next = std::ranges::upper_bound(m_frames, tick, {}, &FrameDrawn::tick);
        if (next == m_frames.end())
            return usual;
        return next->previous <= tick ? next->tick - tick : std::min(usual, next->previous - tick);
    }
    const auto after = std::ranges::lower_bound(m_frames, tick, {}, &FrameDrawn::previous);
    if (after == m_frames.begin())
        return usual;
    const FrameDrawn& last = *std::prev(after);
    return last.tick >= tick ? tick - last.previous : std::min(usual, tick - last.tick);
}

} // namespace steading::session
