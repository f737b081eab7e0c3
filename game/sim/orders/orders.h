// Checking and carrying out orders: the only way in which anything outside the tick changes a world.
#pragma once

#include "game/orders/commands.h"
#include "game/orders/placement.h"
#include "game/orders/refusal.h"
#include "game/world/world.h"

namespace steading {

/// What an order would touch, for a ghost to show.
struct OrderPlan {
    Area area; ///< A building's bounds, or the part of the order's area on the map.
    std::optional<Cell> door;
    std::vector<Cell> cells;            ///< Of the road that would be planned.
    std::vector<Goods> cost;            ///< Materials, or the payment to a merchant.
    std::optional<Footprint> footprint; ///< Of a building that is placed or moved, or of an area that is turned.
    std::vector<MemberPlan> members;    ///< One for each building of a group.
};

using CheckedOrder = Result<OrderPlan, Refusal>;

/// Safe on any value that a file or a script may hold.
CheckedOrder check(const World& world, const Command& command);

/// Carries out a command with the plan that `check` has just returned for it.
void apply(World& world, const Command& command, const OrderPlan& plan);

/// Checks a command, and applies it unless it is refused.
Result<void, Refusal> giveOrder(World& world, const Command& command);

} // namespace steading
