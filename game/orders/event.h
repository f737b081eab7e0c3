// Something that happened, as keys and numbers. The simulation only emits events; it never reads them.
#pragma once

#include "game/base/cell.h"
#include "game/base/time.h"
#include "game/orders/names.h"

namespace steading {

STEADING_ENUM(EventKind,
              // Of a citizen
              Born, Arrived, CameOfAge, Paired, MovedHome, WentHungry, Froze, FellIll, Recovered, Died,
              // Of a building
              Built, Demolished, Destroyed, Damaged, FireOut, CropFrozen, Exhausted, TierRaised, BeaconLit,
              // Of the town
              DisasterStruck, MerchantArrived, MerchantLeft, Bought, NewcomersAsk, NewcomersLeft, FoodLow, FuelLow,
              TownDied);

/// Fields that a kind of event has no use for keep their defaults.
struct Event {
    Tick tick;  ///< The first tick whose starting state shows it.
    Tick since; ///< For a death, when the hunger, cold or illness began.
    CitizenId citizen;
    BuildingId building;
    Cell cell;
    std::int32_t amount = 0; ///< An age at death, a number of newcomers, goods bought, a tier.
    EventKind kind = EventKind::Born;
    PersonName name; ///< Of `citizen`, who may be gone.
    BuildingKind buildingKind;
    GoodKind good;
    DeathCause cause = DeathCause::OldAge;
    Disaster disaster = Disaster::Fire;
};
STEADING_DESCRIBE(Event, tick, since, citizen, building, cell, amount, kind, name, buildingKind, good, cause, disaster);

} // namespace steading
