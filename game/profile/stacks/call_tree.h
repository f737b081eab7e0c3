// Stacks merged into a tree, as a flame graph shows them.
#pragma once

#include "game/profile/stacks/stacks.h"

namespace steading::profile {

enum class TreeShape : std::uint8_t {
    BelowZones, ///< The open zones, and then the functions from the one that opened the innermost.
    TopDown,    ///< Every function, outermost first.
    BottomUp,   ///< The function that was running, and then its callers.
};

struct CallNode {
    enum class Kind : std::uint8_t { Root, Zone, Function };

    Kind kind = Kind::Root;
    std::uint32_t index = 0; ///< Of its zone or its function.
    std::uint32_t depth = 0;
    double start = 0; ///< The weight of all that lies before it in its row.
    double weight = 0;
    std::int64_t samples = 0;
};

/// The root first, each node before its children, and the heavier of two siblings first.
[[nodiscard]] std::vector<CallNode> callTree(const Stacks& stacks, TreeShape shape);

} // namespace steading::profile
