// The snapshots round the playhead, which keep a step back short. Each shares its unchanged pages with its neighbours.
#pragma once

#include "game/history/keyframes/keyframe.h"

#include <functional>

namespace steading::history {

constexpr std::size_t mostNearKeyframes = 32;

class NearKeyframes {
public:
    /// Its place must not be held. Then the farthest from the playhead go until the rest fit in `room`, but one stays.
    void add(Keyframe keyframe, Tick playhead, std::size_t room);
    void dropIf(const std::function<bool(const Waypoint&)>& unwanted);

    /// The last at or before a place, or failing that the first: the one that is likeliest to resemble its state.
    const Keyframe* nearestTo(const Waypoint& place) const;

    /// In the order of their places.
    const std::vector<Keyframe>& all() const { return m_keyframes; }
    /// A page is counted once for each run of neighbours that share it, so this is never too low.
    std::size_t bytes() const;

private:
    void drop(std::size_t index);
    void recount(std::size_t index);

    std::vector<Keyframe> m_keyframes;
    std::vector<std::size_t> m_bytes; ///< What each adds to the one before it.
};

} // namespace steading::history
