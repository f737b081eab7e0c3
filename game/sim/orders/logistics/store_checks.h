// What the orders about a store's settings share.
#pragma once

#include "game/sim/orders/checks.h"

namespace steading {

/// Allows an order for the store on a cell, if it takes settings and each of these limits suits it.
CheckedOrder checkStore(const World& world, Cell cell, const std::vector<StoreLimit>& limits);

/// Of the store on a cell, which must take settings. It leaves out the limits of goods that the rules have since taken
/// from such a store.
StoreSettings settingsAt(const World& world, Cell cell);

} // namespace steading
