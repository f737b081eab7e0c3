// The state at one place in a history. Immutable and cheap to copy, so any thread may hold one.
#pragma once

#include "game/history/keyframes/snapshot_delta.h"
#include "game/history/position.h"
#include "game/world/world.h"

namespace steading::history {

/// A state in the encoding of files, compressed whole or as its differences from another.
struct PackedState {
    /// Unpacking one unpacks its whole chain of bases, so a chain ends at this length.
    static constexpr std::uint32_t longestChain = 12;

    reflect::Bytes bytes;
    std::shared_ptr<const PackedState> base;
    std::uint32_t format = 0; ///< Of the encoding. An older file's keyframes are kept as they were written.

    std::uint32_t chainLength() const { return base ? base->chainLength() + 1 : 1; }
    Result<reflect::Bytes> encoded() const;
};

/// How long a keyframe is kept. The last three are outside the budget, and every save holds them.
STEADING_ENUM(Retention,
              Near,   // while the playhead is close
              Far,    // until the budget is needed for others
              End,    // while a branch ends there, and is one of the newest or the longest
              Yearly, // for good, unless its branch is left within a month of its fork
              Fixed); // for good: an epoch begins here, or can no longer be played

struct Keyframe {
    Waypoint place;
    EpochId epoch;
    Retention retention = Retention::Near;
    std::shared_ptr<const Rules> earlierRules; ///< The rules of its time, if the town's have changed since.

    /// It has one or more of these forms, and is unpacked from the first that it has, which is the quickest.
    std::shared_ptr<const reflect::Snapshot> snapshot;
    std::shared_ptr<const SnapshotDelta> delta;
    std::shared_ptr<const PackedState> packed;

    /// Copies only the pages that differ from those of `similar`, if that is given and has a snapshot.
    static Keyframe of(const Waypoint& place, const State& state, EpochId epoch = {},
                       const Keyframe* similar = nullptr);

    bool lasts() const { return retention >= Retention::End; }
    /// Whether others may be packed as their differences from it.
    bool isBase() const { return retention >= Retention::Yearly; }
    Tick tick() const { return place.position.tick; }

    /// Under the town's present rules. A packed state may have come from a file, so it is checked.
    Result<State> unpack(const Rules& rules) const;
    /// The same into any state, whose memory is used again. After a failure it holds nothing of use.
    Result<> unpackInto(State& state, const Rules& rules) const;

    /// For a file, as its differences from `base`, unless that is null or its chain is full.
    std::shared_ptr<const PackedState> pack(std::shared_ptr<const PackedState> base = {}) const;
};

} // namespace steading::history
