// What follows from the ground once it is shaped: the ways of boats, and the list of its falls.
#pragma once

#include "game/rules/ground.h"

namespace steading {

/// For `Ground::outbound`. Boats keep to the lowest water, away from the shore, and leave by the sea if they can.
Grid<std::uint8_t> chartOutbound(const Ground& ground, const Grid<int>& toShore);

std::vector<Waterfall> findFalls(const Ground& ground);

} // namespace steading
