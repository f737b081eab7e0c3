// One copy of the state, plain or packed. Immutable and cheap to copy, so any thread may hold one.
#pragma once

#include "game/history/position.h"
#include "game/reflect/encoding/bytes.h"
#include "game/world/world.h"

namespace steading::history {

/// An encoded state, compressed whole or as its differences from another.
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
    /// It has one of these two forms.
    std::shared_ptr<const State> plain;
    std::shared_ptr<const PackedState> packed;
    EpochId epoch;
    Retention retention = Retention::Near;
    std::shared_ptr<const Rules> earlierRules; ///< The rules of its time, if the town's have changed since.

    bool lasts() const { return retention >= Retention::End; }
    /// Whether others may be stored as their differences from it.
    bool isBase() const { return retention >= Retention::Yearly; }

    /// Under the town's present rules. A packed state may have come from a file, so it is checked.
    Result<std::shared_ptr<const State>> unpack(const Rules& rules) const;

    /// As its differences from `base`, unless that is null or its chain is full.
    std::shared_ptr<const PackedState> pack(std::shared_ptr<const PackedState> base = {}) const;
};

} // namespace steading::history
