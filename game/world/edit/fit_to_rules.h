// Gives `State` the shape that its rules declare: a value for each kind, their columns, and each building's parts.
#pragma once

#include "game/world/state/state.h"

namespace steading {

/// For a new state, one from a file or an edit, and one whose rules have changed. What is new gets its initial value,
/// and what the rules no longer declare is dropped. Soil or batches that differ from the land under them are written to
/// it. Safe on any state, which must still be checked afterwards.
void fitToRules(State& state, const Rules& rules);

/// Gives a row that has just been added its parts and columns.
void addParts(State& state, const Rules& rules, BuildingId id);
void addParts(State& state, const Rules& rules, CitizenId id);

/// Leaves nothing behind in the slot of a row that is about to be removed.
void removeParts(State& state, BuildingId id);
void removeParts(State& state, CitizenId id);

/// After a building has become another kind.
void fitParts(State& state, const Rules& rules, BuildingId id);

} // namespace steading
