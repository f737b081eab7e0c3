#include "game/history/keyframes/near_keyframes.h"

#include <algorithm>
#include <numeric>

namespace steading::history {

void NearKeyframes::add(Keyframe keyframe, Tick playhead, std::size_t room)
{
    const auto slot = std::ranges::lower_bound(m_keyframes, keyframe.place, {}, &Keyframe::place) - m_keyframes.begin();
    m_keyframes.insert(m_keyframes.begin() + slot, std::move(keyframe));
    m_bytes.insert(m_bytes.begin() + slot, 0);
    recount(static_cast<std::size_t>(slot));
    recount(static_cast<std::size_t>(slot) + 1);
    while (m_keyframes.size() > mostNearKeyframes || (m_keyframes.size() > 1 && bytes() > room)) {
        const bool firstIsFarther = playhead - m_keyframes.front().tick() > m_keyframes.back().tick() - playhead;
        drop(firstIsFarther ? 0 : m_keyframes.size() - 1);
    }
}

void NearKeyframes::dropIf(const std::function<bool(const Waypoint&)>& unwanted)
{
    for (std::size_t index = m_keyframes.size(); index-- > 0;)
        if (unwanted(m_keyframes[index].place))
            drop(index);
}

const Keyframe* NearKeyframes::nearestTo(const Waypoint& place) const
{
    if (m_keyframes.empty())
        return nullptr;
    const auto after = std::ranges::upper_bound(m_keyframes, place, {}, &Keyframe::place);
    return after == m_keyframes.begin() ? &*after : &*std::prev(after);
}

std::size_t NearKeyframes::bytes() const
{
    return std::reduce(m_bytes.begin(), m_bytes.end());
}

void NearKeyframes::drop(std::size_t index)
{
    m_keyframes.erase(m_keyframes.begin() + static_cast<std::ptrdiff_t>(index));
    m_bytes.erase(m_bytes.begin() + static_cast<std::ptrdiff_t>(index));
    recount(index);
}

void NearKeyframes::recount(std::size_t index)
{
    if (index >= m_keyframes.size())
        return;
    const reflect::Snapshot& snapshot = *m_keyframes[index].snapshot;
    m_bytes[index] =
        index == 0 ? reflect::bytesBeyond(snapshot) : reflect::bytesBeyond(snapshot, *m_keyframes[index - 1].snapshot);
}

} // namespace steading::history
