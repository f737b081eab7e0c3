// What must be true of every world. An error names the path of the first thing that is wrong: "citizens[3].home ...".
#pragma once

#include "game/base/result.h"
#include "game/world/world.h"

namespace steading {

enum class Rigour : std::uint8_t {
    /// What every release has asked of a file. An edit in 0.1.0 could leave a town that is no more than this.
    Loadable,
    /// No tick and no order turns such a state into one that is not.
    Sound,
};

/// Sizes, ids, kinds, ranges, claims, the conservation of goods, and that nobody stands in a blocked cell. Safe on
/// anything that a file or an edit may hold, so call it before making a world of such a state.
Result<> checkState(const Rules& rules, const State& state, Rigour rigour = Rigour::Sound);

/// `checkState`, and that `Derived` equals its rebuild.
Result<> checkInvariants(const World& world);

} // namespace steading
