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
              // Of a great work
              WorkBegun, WorkWaits, WorkFinished,
              // Of its upkeep
              Dilapidated, Collapsed,
              // Of a road
              BridgeBroken,
              // Of a hardship
              Omen, HardshipBegan, HardshipPassed,
              // Of a household
              Rose, Fell, Departed,
              // Of the council
              DilemmaRaised, DilemmaAnswered, DilemmaLapsed, DilemmaDropped, CharterOffered, CharterTaken,
              FestivalBegan, FestivalHeld, FestivalCalledOff,
              // Of a neighbour
              NeighbourMet, TroubleBegan, ConvoyLeft, ConvoyReturned, VesselLaunched, VesselLost, VesselRetired,
              ContractOffered, ContractKept, ContractBroken,
              // Of the town
              DisasterStruck, MerchantArrived, MerchantLeft, Bought, NewcomersAsk, NewcomersLeft, FoodLow, FuelLow,
              RankGained, RankLost, Opened, TownDied);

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
    DilemmaKind dilemma;
    CharterKind charter;
    FestivalKind festival;
    NeighbourKind neighbour;
    TroubleKind trouble;
    VesselKind vessel;
    DeathCause cause = DeathCause::OldAge;
    Disaster disaster = Disaster::Fire;
    HardshipKind hardship; ///< That it tells of, or that did the damage.
    RankKind rank;         ///< That the town now has.
    StandingKind standing; ///< That the household now has.
    WantKind want;         ///< For whose lack it fell or left.
};
STEADING_DESCRIBE(Event, tick, since, citizen, building, cell, amount, kind, name, buildingKind, good, dilemma, charter,
                  festival, neighbour, trouble, vessel, cause, disaster, hardship, rank, standing, want);

} // namespace steading
