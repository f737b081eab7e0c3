// The keyframes that outlive the playhead's visit. Each comes as a snapshot, and is compressed on another thread.
//
// Those that last are packed for files, outside the budget. Those on the grid of `farKeyframeSpacing` become deltas,
// under it. A year's first delta is whole, its seasons rest on that, a season's months on the season, and the others on
// their month. So no chain is longer than four, and thinning takes the finest first and leaves nothing without its
// base.
#pragma once

#include "game/history/keyframes/packer.h"

#include <map>

namespace steading::history {

constexpr Ticks farKeyframeSpacing = 1200;

/// Keeps the walks over all keyframes short, however small the town and large the budget. It is enough for one in
/// each month of a century and a half. Lasting keyframes are not counted.
constexpr std::size_t mostFarKeyframes = 2048;

class FarKeyframes {
public:
    /// What the thinning must know.
    struct Allowance {
        std::size_t bytes = 0;
        Tick playhead;
        Ticks keptWhole = 0; ///< Those within so many ticks of the playhead go last.
    };

    /// Of a keyframe that may be held already: then that gains the higher retention, and the snapshot if it needs one.
    /// Off the grid, it must last or be packed.
    void add(Keyframe keyframe);
    /// Whether `add` would do nothing.
    bool suffices(const Waypoint& place, Retention retention) const;

    /// Neither of these touches the first.
    void dropIf(const std::function<bool(const Waypoint&)>& unwanted);
    void demoteIf(Retention retention, const std::function<bool(const Waypoint&)>& unneeded);

    /// Takes in what has been compressed, and starts on what waits. If more than `mostWaiting` do, because play is
    /// quicker than packing, the oldest that begin no month are given up.
    void pack(std::size_t mostWaiting);
    /// Waits until all is compressed.
    void finishPacking();

    /// Drops those that will be least missed, until the rest fit.
    void thin(const Allowance& allowance);

    /// In the order of their places.
    const std::vector<Keyframe>& all() const { return m_keyframes; }
    const Keyframe* find(const Waypoint& place) const;
    /// Of those under the budget. Snapshots that wait to be compressed are not counted.
    std::size_t bytes() const { return m_bytes; }
    std::size_t lastingBytes() const;

private:
    using Slot = std::vector<Keyframe>::iterator;

    Slot slotOf(const Waypoint& place);
    void replace(Slot slot, Keyframe keyframe);
    void drop(Slot slot);
    void charge(const Keyframe& keyframe);
    void refund(const Keyframe& keyframe);

    void collect();
    void giveUpBeyond(std::size_t mostWaiting);
    void startBatch();
    std::optional<PackingTask> taskFor(Slot slot);

    bool canMakeRoom(const Keyframe& keyframe) const;
    Slot leastMissed(const Allowance& allowance);

    std::vector<Keyframe> m_keyframes;
    std::vector<Waypoint> m_waiting; ///< For the packer, in the order in which they came.
    /// How many keyframes and counted deltas hold each delta. One that has been dropped counts while others rest on it.
    std::map<const SnapshotDelta*, std::uint32_t> m_holders;
    std::size_t m_bytes = 0;
    std::size_t m_budgeted = 0; ///< How many do not last.
    Packer m_packer;
};

} // namespace steading::history
