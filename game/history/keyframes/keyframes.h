// The states from which any tick can be reached, under a budget of bytes. Each stores only what changed.
//
// Near keyframes follow the playhead, so that a step back is short, and take at most half of the budget. Far ones have
// the rest, and thin out when it is full. Those that last, one for each year among them, are kept outside the budget.
#pragma once

#include "game/history/branches/branch.h"
#include "game/history/keyframes/far_keyframes.h"
#include "game/history/keyframes/near_keyframes.h"

namespace steading::history {

/// A step back plays fewer ticks than this. The first ticks cost more, since the caches are cold.
constexpr Ticks nearKeyframeSpacing = 100;

class Keyframes {
public:
    explicit Keyframes(std::size_t budgetBytes) : m_budget(budgetBytes) {}

    /// Whether to take one at this tick, in play or on the way to a seek's target.
    bool isDue(Tick tick, std::optional<Tick> target) const;

    /// Of the state at the playhead, unless that place is held already.
    void take(const Waypoint& place, const State& state, EpochId epoch = {});

    /// The same, to be kept whatever the budget.
    void keep(const Waypoint& place, const State& state, EpochId epoch, Retention retention = Retention::Fixed);

    /// For the keyframes of a file. The playhead decides which are dropped if they exceed the budget.
    void adopt(Keyframe keyframe, Tick playhead);

    /// For a snapshot that was made on another thread.
    void adoptNear(Keyframe keyframe, Tick playhead);

    /// The last that the branch passes through, at or before a position. The first keyframe is on every branch.
    Keyframe latest(const Branch& branch, Position limit) const;

    /// One whose pages a snapshot of this place is likely to share, if any is held.
    const Keyframe* similarTo(const Waypoint& place) const { return m_near.nearestTo(place); }

    /// Drops those that `unwanted` picks, but not the first.
    void dropIf(const std::function<bool(const Waypoint&)>& unwanted);

    /// Those of this retention that `unneeded` picks come under the budget.
    void demoteIf(Retention retention, const std::function<bool(const Waypoint&)>& unneeded);

    /// How many of each optional sort a file may hold, such as the ends of branches: twelve, or fewer of a very large
    /// state.
    std::size_t extrasInAFile() const;

    /// All that last, and far ones where those leave a gap of more than one in `extrasInAFile` of the whole. With a
    /// branch, only those on it.
    std::vector<Keyframe> thinned(const Branch* only) const;

    /// The last far one that `wanted` picks.
    const Keyframe* lastOf(const std::function<bool(const Waypoint&)>& wanted) const;

    /// Keeps these alone, and for good, since the town's rules change from `earlier` and none can be made again.
    void closeEpoch(std::vector<Keyframe> kept, const std::shared_ptr<const Rules>& earlier);

    /// Waits for the other thread, after which what is held no longer depends on how quick that was.
    void finishPacking(Tick playhead);

    std::vector<Tick> ticksOn(const Branch& branch) const;
    bool empty() const { return m_far.all().empty(); }
    /// Counts only the keyframes that are under the budget.
    std::size_t bytes() const { return m_near.bytes() + m_far.bytes(); }
    std::size_t budget() const { return m_budget; }
    /// How many near keyframes the budget allows even if they share nothing, at the size of the last one.
    std::size_t nearLimit() const;

private:
    Retention retentionAt(Tick tick) const;
    void add(const Waypoint& place, const State& state, EpochId epoch, Retention retention);
    void addNear(Keyframe keyframe, Tick playhead);
    const Keyframe* nearAt(const Waypoint& place) const;
    std::size_t statesIn(std::size_t bytes, std::size_t most) const;
    void thin(Tick playhead);

    std::size_t m_budget;
    std::size_t m_stateBytes = 1; ///< Of the last one that was offered.
    NearKeyframes m_near;
    FarKeyframes m_far;
};

} // namespace steading::history
