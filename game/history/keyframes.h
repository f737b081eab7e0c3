// Copies of the state from which any tick can be reached, under a budget of bytes.
//
// Near keyframes follow the playhead, so that a step back is short. Far ones are compressed on another thread once the
// playhead has left them, and thin out with distance when the budget is full. The first is never dropped.
#pragma once

#include "game/history/record.h"
#include "game/reflect/encoding/bytes.h"

#include <future>

namespace steading::history {

/// A step back plays fewer ticks than this. The first of them find cold caches, and so cost more.
constexpr Ticks nearKeyframeSpacing = 100;
constexpr Ticks farKeyframeSpacing = 12 * nearKeyframeSpacing;
constexpr std::size_t mostNearKeyframes = 32;

/// Immutable and cheap to copy, so any thread may hold one. It has one of its two forms.
struct Keyframe {
    Place place;
    std::shared_ptr<const State> plain;
    std::shared_ptr<const reflect::Bytes> packed;

    /// A packed state may have come from a file, so it is checked.
    Result<std::shared_ptr<const State>> unpack(const Rules& rules) const;
    reflect::Bytes pack() const;
};

class Keyframes {
public:
    explicit Keyframes(std::size_t budgetBytes) : m_budget(budgetBytes) {}

    /// Copies the state at the playhead, unless that place is held already.
    void take(const Place& place, const State& state);

    /// For the keyframes of a file. The playhead decides which are dropped if they exceed the budget.
    void adopt(Keyframe keyframe, Tick playhead);

    /// For a plain one that was made on another thread.
    void adoptNear(Keyframe keyframe, Tick playhead);

    /// The last that the branch passes through, at or before a position. The first keyframe is on every branch.
    const Keyframe& latest(const Branch& branch, Position limit) const;

    /// Drops those that `unwanted` picks, but not the first.
    void dropIf(const std::function<bool(const Place&)>& unwanted);

    /// The first, and at most `count` of the far ones, spread evenly. With a branch, only those on it.
    std::vector<Keyframe> thinned(std::size_t count, const Branch* only) const;

    std::vector<Tick> ticksOn(const Branch& branch) const;
    bool empty() const { return m_held.empty(); }
    std::size_t bytes() const { return m_bytes; }
    std::size_t budget() const { return m_budget; }
    /// How many near keyframes the budget allows, at the size of the last one.
    std::size_t nearLimit() const { return m_nearLimit; }

private:
    struct Held {
        Keyframe keyframe;
        std::size_t bytes = 0;
        bool far = false;
    };

    std::vector<Held>::iterator slotFor(const Place& place);
    bool holds(const Place& place);
    bool admits(Tick playhead, std::size_t plainBytes);
    void insert(Keyframe keyframe, bool far);
    void drop(std::size_t index);
    void makeRoom(Tick playhead, std::size_t incomingBytes);
    std::size_t farthestNear(Tick playhead) const;
    std::size_t leastMissedFar(Tick playhead) const;
    void compressOneBehind(Tick playhead);

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::size_t m_nearLimit = mostNearKeyframes;
    std::vector<Held> m_held;       ///< In the order of their places.
    std::shared_ptr<State> m_spare; ///< The last buffer dropped: warm memory is copied into twice as fast as fresh.
    std::future<Keyframe> m_compressing;
};

} // namespace steading::history
