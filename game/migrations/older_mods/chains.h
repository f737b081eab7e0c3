// A mod of schema 1 knows nothing of the game's later chains and standings, so it cannot have meant to cut them.
#pragma once

#include "game/migrations/older_mods/rule_stack.h"

namespace steading::migrations {

/// Gives back to a list that the mod replaces what the game has added to it since, lets the mod's homes rise and its
/// markets count as markets, and makes the later goods light enough for its people. Under the game's files of schema 1
/// it changes nothing. Call it after `settleClashes`.
void keepChainsWhole(const RuleStack& stack);

} // namespace steading::migrations
