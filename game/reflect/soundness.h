// What must be true of any described value before code may index with it. It is checked after a value has come from a
// file or an edit, ahead of the game's own invariants.
#pragma once

#include "game/base/result.h"
#include "game/reflect/query/vocabulary.h"

namespace steading::reflect {

/// Pools and grids are whole, kinds are in the rules, and every id is none or once named a slot of its pool.
Result<void> checkSoundness(Value value, const Vocabulary& vocabulary);

} // namespace steading::reflect
