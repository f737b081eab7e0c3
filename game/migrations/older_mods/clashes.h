// A mod of schema 1 may define an entry under a key that the game has taken since. The mod's is then what it says and
// no more, and the game's other entries go on working.
#pragma once

#include "game/migrations/older_mods/rule_stack.h"

namespace steading::migrations {

/// Two entries that are read under each other's keys. The game's files name theirs in ways that grow with each release,
/// whereas those of schema 1 are known, so it is the mod's that is read under the spare key.
struct KeySwap {
    std::string table;
    std::string key;   ///< The mod's, once the rules are read.
    std::string spare; ///< The game's.

    /// The one for the other, and any third as it is.
    const std::string& operator()(const std::string& any) const
    {
        return any == key ? spare : any == spare ? key : any;
    }
};

/// A good or a trade is shared, so the mod's takes the place of the game's. Both stay of a building, a recipe or a
/// crop, since the game's is a link in a chain. Whoever reads the rules must then swap the keys back.
std::vector<KeySwap> settleClashes(const RuleStack& stack);

} // namespace steading::migrations
