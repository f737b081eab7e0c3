// Copies of the state from which any tick can be reached, under a budget of bytes.
//
// Near keyframes follow the playhead, so that a step back is short. Far ones are compressed on another thread once the
// playhead has left them, and thin out with distance when the budget is full. Those that last, one for each year
// among them, are kept outside the budget, each as its differences from the one before.
#pragma once

#include "game/history/branches/branch.h"
#include "game/history/keyframes/keyframe.h"

#include <future>

namespace steading::history {

/// A step back plays fewer ticks than this. The first ticks cost more, since the caches are cold.
constexpr Ticks nearKeyframeSpacing = 100;
constexpr Ticks farKeyframeSpacing = 12 * nearKeyframeSpacing;
constexpr std::size_t mostNearKeyframes = 32;

class Keyframes {
public:
    explicit Keyframes(std::size_t budgetBytes) : m_budget(budgetBytes) {}

    /// Copies the state at the playhead, unless that place is held already.
    void take(const Waypoint& place, const State& state, EpochId epoch = {});

    /// The same, to be kept whatever the budget.
    void keep(const Waypoint& place, const State& state, EpochId epoch, Retention retention = Retention::Fixed);

    /// For the keyframes of a file. The playhead decides which are dropped if they exceed the budget.
    void adopt(Keyframe keyframe, Tick playhead);

    /// For a plain one that was made on another thread.
    void adoptNear(Keyframe keyframe, Tick playhead);

    /// The last that the branch passes through, at or before a position. The first keyframe is on every branch.
    const Keyframe& latest(const Branch& branch, Position limit) const;

    /// Drops those that `unwanted` picks, but not the first.
    void dropIf(const std::function<bool(const Waypoint&)>& unwanted);

    /// Those of this retention that `unneeded` picks come under the budget.
    void demoteIf(Retention retention, const std::function<bool(const Waypoint&)>& unneeded);

    /// All that last, and far ones where those leave a gap of more than one in `parts` of the whole. With a branch,
    /// only those on it.
    std::vector<Keyframe> thinned(std::size_t parts, const Branch* only) const;

    /// The last far one that `wanted` picks.
    const Keyframe* lastOf(const std::function<bool(const Waypoint&)>& wanted) const;

    /// Keeps these alone, and for good, since the town's rules change from `earlier` and none can be made again.
    void closeEpoch(std::vector<Keyframe> kept, const std::shared_ptr<const Rules>& earlier);

    std::vector<Tick> ticksOn(const Branch& branch) const;
    bool empty() const { return m_held.empty(); }
    /// Counts only the keyframes that are under the budget.
    std::size_t bytes() const { return m_bytes; }
    std::size_t budget() const { return m_budget; }
    /// How many near keyframes the budget allows, at the size of the last one.
    std::size_t nearLimit() const { return m_nearLimit; }

private:
    struct Held {
        Keyframe keyframe;
        std::size_t bytes = 0; ///< What it takes of the budget.

        bool is(Retention retention) const { return keyframe.retention == retention; }
    };

    std::vector<Held>::iterator slotFor(const Waypoint& place);
    bool holds(const Waypoint& place);
    bool admits(Tick playhead, std::size_t plainBytes);
    void copyIn(Keyframe keyframe, const State& state);
    void insert(Keyframe keyframe);
    void promote(const Waypoint& place, Retention retention);
    void setRetention(std::size_t index, Retention retention);
    void drop(std::size_t index);
    void makeRoom(Tick playhead, std::size_t incomingBytes);
    std::size_t farthestNear(Tick playhead) const;
    std::size_t leastMissedFar(Tick playhead) const;
    void collectCompressed();
    void compressOneBehind(Tick playhead);

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::size_t m_nearLimit = mostNearKeyframes;
    std::vector<Held> m_held;       ///< In the order of their places.
    std::shared_ptr<State> m_spare; ///< The last buffer dropped: warm memory is copied into twice as fast as fresh.
    std::future<Keyframe> m_compressing;
};

} // namespace steading::history
