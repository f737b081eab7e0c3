// Checking several buildings as one order: each against the world, and against those before it that fit.
#pragma once

#include "game/sim/orders/orders.h"

namespace steading {

/// One for each of the group's buildings, whether or not any fits.
std::vector<MemberPlan> membersOf(const World& world, const orders::BuildGroup& group);

/// Refused only if none of it fits.
CheckedOrder checkGroup(const World& world, const orders::BuildGroup& group);

} // namespace steading
