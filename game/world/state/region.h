// The town's dealings with its neighbours: their markets and regard, their contracts, and its own convoys.
#pragma once

#include "game/world/state/building.h"

namespace steading {

STEADING_ENUM(Acquaintance,
              Absent, // the seed drew another for its place
              Unknown, Known);

struct Contract {
    ContractKind kind; ///< None if there is none.
    bool accepted = false;
    Goods asked;
    std::int32_t delivered = 0;
    Goods payment;
    Tick answerBy;
    Tick due;

    /// Of a good, what the town has promised and not yet delivered.
    int owed(GoodKind good) const { return accepted && asked.good == good ? asked.amount - delivered : 0; }
};
STEADING_DESCRIBE(Contract, kind, accepted, asked, delivered, payment, answerBy, due);

struct Neighbour {
    Acquaintance acquaintance = Acquaintance::Absent;
    std::uint8_t regard = 0;
    std::uint32_t traded = 0; ///< Worth, towards the next point of regard.
    TroubleKind trouble;
    Tick troubleEnds;
    Contract contract;
    PerGood<std::int32_t> glut; ///< See `Quote`.
};
STEADING_DESCRIBE(Neighbour, acquaintance, regard, traded, trouble, troubleEnds, contract, glut);

/// What a convoy is told to do.
struct Venture {
    NeighbourKind to; ///< None for nothing.
    std::vector<Goods> sell;
    std::vector<Goods> buy; ///< The most needed first.
};
STEADING_DESCRIBE(Venture, to, sell, buy);

STEADING_ENUM(ConvoyStage, Home, Outward, Homeward);

/// The vessels of one yard, which go together.
struct Convoy {
    BuildingId yard; ///< It may have gone while they were away.
    VesselKind vessel;
    std::uint8_t vessels = 0;
    std::uint32_t workDone = 0; ///< Ticks of building the next. Its materials are used at the first.
    Venture errand;             ///< To be done once, before the route.
    Venture route;
    ConvoyStage stage = ConvoyStage::Home;
    Tick since;     ///< The start of this stage or, at home, of loading.
    Tick until;     ///< The end of this stage, if it is away.
    Venture voyage; ///< The one that it is on, with the load as it left.
    Stock cargo;    ///< It is the town's, and counts as held in the accounts.

    const Venture& next() const { return errand.to ? errand : route; }
};
STEADING_DESCRIBE(Convoy, yard, vessel, vessels, workDone, errand, route, stage, since, until, voyage, cargo);

struct Region {
    PerKind<NeighbourRule, Neighbour> neighbours;
    std::vector<Convoy> convoys;
    PerGood<std::uint32_t> bought; ///< Since the founding, like the rest.
    std::uint32_t voyages = 0;
    std::uint32_t contractsKept = 0;
    std::uint32_t contractsBroken = 0;
};
STEADING_DESCRIBE(Region, neighbours, convoys, bought, voyages, contractsKept, contractsBroken);

} // namespace steading
