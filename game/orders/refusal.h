// Why the game will not carry out an order. Each reason is worded once, as a message's key: the command line prints
// that, and the window translates it. A reason that only one order gives is in that order's file in game/sim/orders.
#pragma once

#include "game/base/cell.h"
#include "game/base/message.h"

namespace steading {

struct Refusal {
    Message reason;
    Cell cell; ///< The cell at fault, where there is one.
};

namespace refusals {

// What an order names
inline constexpr MessageKey offMap{"that is off the map"};
inline constexpr MessageKey unknownKind{"the rules have no such kind"};
inline constexpr MessageKey badAmount{"the number is out of range"};
inline constexpr MessageKey badName{"a name has 1 to 80 bytes and no control characters"};
inline constexpr MessageKey nothingThere{"there is nothing there that the order applies to"};
inline constexpr MessageKey noBuilding{"there is no building there"};
inline constexpr MessageKey wrongBuilding{"that building has no such setting"};

// Where buildings and roads may go
inline constexpr MessageKey notBuildable{"that cannot be built"};
inline constexpr MessageKey badSize{"it cannot have that size"};
inline constexpr MessageKey onWater{"that is in the water"};
inline constexpr MessageKey tooSteep{"the ground is too steep; try flatter land"};
inline constexpr MessageKey occupied{"another building is in the way"};
inline constexpr MessageKey onRoad{"a road is in the way"};
inline constexpr MessageKey blocksDoor{"it would block another building's door"};
inline constexpr MessageKey doorBlocked{"its door would be blocked; turn it"};
inline constexpr MessageKey cutsOff{"it would close off land that people must be able to walk to"};
inline constexpr MessageKey needsShore{"its back must be to the water"};
inline constexpr MessageKey needsRiver{"its back must be to the river, where boats can come"};
inline constexpr MessageKey needsCurrent{"its back must be to running water"};
inline constexpr MessageKey needsSea{"its back must be to the sea"};
inline constexpr MessageKey noSea{"this land has no sea"};
inline constexpr MessageKey needsBanks{"it must cross the river, with both ends on low, dry ground"};
inline constexpr MessageKey needsHillside{"its back must be to rising ground"};
inline constexpr MessageKey noLode{"this valley has no lode for it; its goods must be bought"};
inline constexpr MessageKey workedOut{"the ground there is worked out"};
inline constexpr MessageKey onlyOne{"the town can have only one"};
inline constexpr MessageKey noSite{"there is no legal site for it"};

// Buying from a merchant
inline constexpr MessageKey noMerchant{"no merchant is at the dock"};
inline constexpr MessageKey notForSale{"the merchant does not have that"};
inline constexpr MessageKey cannotPay{"the goods at the dock do not cover the price; offer more goods"};

// Undoing an order of an earlier tick
inline constexpr MessageKey tooLateToUndo{"time has passed, so it cannot be undone"};
inline constexpr MessageKey changedSince{"it has been changed since"};
inline constexpr MessageKey alreadyDone{"the work has been done already"};
inline constexpr MessageKey alreadyBuilt{"it has been built already; demolish it instead"};
inline constexpr MessageKey gone{"what the order was about is gone"};
inline constexpr MessageKey alreadyBought{"the merchant takes nothing back"};
inline constexpr MessageKey staged{"what a tester's order staged has taken its course"};

} // namespace refusals

} // namespace steading
