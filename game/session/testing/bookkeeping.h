// The fields that the simulation keeps for its own running. They differ between almost any two states, and seldom say
// why.
#pragma once

#include <array>
#include <string_view>

namespace steading::session {

/// Paths with their indexes left empty. Each stands for all that lies in it too.
inline constexpr auto bookkeepingPaths = std::to_array<std::string_view>({
    // The clock, the luck, and whose turn it is.
    "tick",
    "random",
    "bucketCursors",
    // When something last had its turn, and when it wakes.
    "stripsUpdated",
    "citizens[].updated",
    "buildings[].updated",
    "features[].updated",
    "herds[].updated",
    "citizens[].stepBegan",
    "citizens[].wakes",
    "herds[].moved",
    // How a walk is stored.
    "routes",
    "citizens[].nextCell",
    "citizens[].cameBy",
    // Which slots hold what.
    "citizens[].job.claims",
    "citizenParts",
    "buildingParts",
    "soil.patches",
    "dug.patches",
});

/// The same for every pool: its free list, and what is left in its free slots.
inline constexpr auto poolBookkeeping = std::to_array<std::string_view>({"rows", "generations", "freeSlots"});

/// The path must be spelled as a difference spells it.
bool isBookkeeping(std::string_view path);

} // namespace steading::session
