// Who gave an order. The simulation never reads this, so it is no part of an order's lineage.
#pragma once

#include "game/base/describe.h"

#include <compare>
#include <cstdint>

namespace steading::history {

STEADING_ENUM(Author, Player, Steward, Inspector,
              Game); // begins an epoch

/// One of the players who share a log. The default is the first, who in a game for one gives every order.
struct PlayerId {
    using Representation = std::uint16_t;

    Representation value = 0;

    constexpr auto operator<=>(const PlayerId&) const = default;
};

} // namespace steading::history
