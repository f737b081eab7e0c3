// Why the game will not carry out an order.
#pragma once

#include "game/base/cell.h"

#include <string_view>

namespace steading {

STEADING_ENUM(RefusalKind, OffMap, UnknownKind, NotBuildable, BadSize, BadAmount, BadName, OnWater, TooSteep, Occupied,
              OnRoad, BlocksDoor, DoorBlocked, CutsOff, NeedsShore, NeedsRiver, NeedsHillside, OnlyOne, NoSite,
              NothingThere, NoBuilding, NotFinished, WrongBuilding, NoSeed, NoMerchant, NotForSale, CannotPay,
              NoNewcomers, NoRoom,
              // Why an order of an earlier tick cannot be undone
              TooLateToUndo, ChangedSince, AlreadyDone, AlreadyBuilt, Gone, PulledDown, PloughedUnder, TurnedOut,
              AlreadyBought, AlreadyAnswered, Staged);

struct Refusal {
    RefusalKind kind = RefusalKind::NothingThere;
    Cell cell; ///< The cell at fault, where there is one.
};
STEADING_DESCRIBE(Refusal, kind, cell);

/// In English, for the command line. The window has its own, translated.
std::string_view explain(RefusalKind kind);

} // namespace steading
