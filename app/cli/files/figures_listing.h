// What `inspect --figures` prints.
#pragma once

#include "game/history/history.h"

namespace steading::cli {

/// Each good's flows, stock and years, the bottlenecks, and each workplace's output and time, at the playhead.
void printFigures(const history::History& history, bool asJson);

} // namespace steading::cli
