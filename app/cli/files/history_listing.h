// What `inspect --history` prints.
#pragma once

#include "game/history/history.h"

namespace steading::cli {

/// Every branch and bookmark, and the keyframes and epochs of the current branch.
void printHistory(const history::History& history, bool asJson);

} // namespace steading::cli
