// Every order that can change the world. They are plain values, which the interface can make without seeing the world.
// All else about an order is in its own file under game/sim/orders.
//
// An order names a building by any cell under it, never by id, so it keeps its meaning when an earlier order in a
// replay is moved or deleted.
#pragma once

#include "game/orders/commands/buildings.h"
#include "game/orders/commands/land.h"
#include "game/orders/commands/staging.h"
#include "game/orders/commands/town.h"
#include "game/orders/commands/trade.h"

#include <boost/mp11/list.hpp>

namespace steading {

/// A variant of them all. Files store an order by the name of its type, so its place decides only where `help` lists
/// it.
using Command =
    boost::mp11::mp_append<orders::OfLand, orders::OfBuildings, orders::OfTown, orders::OfTrade, orders::OfStaging>;

} // namespace steading
