#include "game/orders/refusal.h"

namespace steading {

std::string_view explain(RefusalKind kind)
{
    using enum RefusalKind;
    switch (kind) {
    case OffMap:
        return "that is off the map";
    case UnknownKind:
        return "the rules have no such kind";
    case NotBuildable:
        return "that cannot be built";
    case BadSize:
        return "it cannot have that size";
    case BadAmount:
        return "the number is out of range";
    case BadName:
        return "a name has 1 to 80 bytes and no control characters";
    case OnWater:
        return "that is in the water";
    case TooSteep:
        return "the ground is too steep";
    case Occupied:
        return "another building is in the way";
    case OnRoad:
        return "a road is in the way";
    case BlocksDoor:
        return "it would block another building's door";
    case DoorBlocked:
        return "its door would be blocked";
    case CutsOff:
        return "it would close off land that people must be able to walk to";
    case NeedsShore:
        return "its back must be to the water";
    case NeedsRiver:
        return "its back must be to the river";
    case NeedsHillside:
        return "its back must be to rising ground";
    case OnlyOne:
        return "the town can have only one";
    case NoSite:
        return "there is no legal site for it";
    case NothingThere:
        return "there is nothing there that the order applies to";
    case NoBuilding:
        return "there is no building there";
    case NotFinished:
        return "the building is not finished";
    case WrongBuilding:
        return "that building has no such setting";
    case NoSeed:
        return "the town has no seed for that crop";
    case NoMerchant:
        return "no merchant is at the dock";
    case NotForSale:
        return "the merchant does not have that";
    case CannotPay:
        return "the goods at the dock do not cover the price";
    case NoNewcomers:
        return "nobody is asking to join";
    case NoRoom:
        return "there is no room for that";
    case TooLateToUndo:
        return "time has passed, so it cannot be undone";
    case ChangedSince:
        return "it has been changed since";
    case AlreadyDone:
        return "the work has been done already";
    case AlreadyBuilt:
        return "it has been built already";
    case Gone:
        return "what the order was about is gone";
    case PulledDown:
        return "the old building has been pulled down";
    case PloughedUnder:
        return "what grew there has been ploughed under";
    case TurnedOut:
        return "the animals have been turned out of the pasture";
    case AlreadyBought:
        return "the merchant takes nothing back";
    case AlreadyAnswered:
        return "the newcomers have had their answer";
    case Staged:
        return "what a tester's order staged has taken its course";
    }
    return "refused";
}

} // namespace steading
