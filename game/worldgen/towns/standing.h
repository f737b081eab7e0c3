// What a ready-made town has behind it: its rank and charters, the standing of its households, the skill of its workers
// and the age of its buildings. A rank or a standing is named by its key, and one that a mod has removed is left out.
#pragma once

#include "game/world/world.h"

#include <span>
#include <string_view>

namespace steading {

/// Gives the town a rank and the neighbours that come with it, and lets it build all of that rank until
/// `settleProgress`.
void grantRank(World& world, std::string_view rank);

struct Households {
    std::string_view standing;
    int count = 0;
    bool held = false; ///< As a player would hold them, to keep hands for rough work and goods for those above.
};

/// Gives these standings to the homes in turn, before anyone moves in. Each is rebuilt as its standing asks, and holds
/// what its family will want.
void raiseHouseholds(World& world, std::span<const BuildingId> homes, std::span<const Households> households);

/// Once all are housed and employed: the renown that the town can keep up, a charter for each of its ranks, the
/// buildings that it has opened, skill by the years that each has worked, and wear that is not yet due for mending.
void settleProgress(World& world, RandomStream& random);

} // namespace steading
