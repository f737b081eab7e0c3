// Gardens and ornaments for the homes whose standing, or the next, wants better surroundings than they have.
#pragma once

#include "game/orders/motive.h"
#include "game/world/world.h"

#include <optional>
#include <vector>

namespace steading::advice {

enum class Means : std::uint8_t {
    InStore,  ///< Only what the stores can spare the materials for.
    Unlimited ///< For a ready-made town.
};

/// A place for something small, square with the home and as near to it as may be.
std::optional<orders::Build> besideHome(const World& world, const Building& home, BuildingKind kind);

/// The beauty that a household lacks for its standing, or for the next if it may rise. It has a little to spare once
/// this is zero.
int beautyLackedBy(const World& world, BuildingId home);

/// What would do most for this home and its neighbours, for its cost, and where. Nothing if the home lacks nothing, if
/// it stands in more nuisance than ornaments could outweigh, or if there is no room.
std::optional<orders::Build> ornamentFor(const World& world, BuildingId home, Means means);

/// For one home a turn, while few are being built. Its figure is the households that lack beauty.
std::optional<Suggestion> beautySuggestion(const World& world, std::uint64_t turn);
std::vector<Command> onBeauty(const World& world);

} // namespace steading::advice
