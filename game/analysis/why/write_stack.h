// Finds the line of code that wrote a field, by stepping through the stretch of the tick in which it changed.
#pragma once

#include "game/analysis/why/watched_tick.h"

namespace steading::analysis {

/// The calls of the game's own functions that were under way when the field took the write's value, innermost first,
/// from the first that is not in a header. Empty if that was too many instructions after the last mark, or the
/// processor cannot be stepped.
Result<std::vector<CallSite>> stackOfWrite(const TickToWatch& tick, const FieldProbe& probe, const FieldWrite& write,
                                           const std::stop_token& stop = {});

} // namespace steading::analysis
