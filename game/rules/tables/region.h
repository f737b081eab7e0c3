// The town's neighbours, what moves their prices, the vessels that go to them and the contracts that they offer.
// docs/long-game-rules.md explains each key.
#pragma once

#include "game/rules/content.h"

namespace steading {

constexpr int highestRegard = 100;
/// The region's map is a square of this side, with the town in its middle.
constexpr int regionSide = 100;

struct NeighbourRule : Entry {
    std::string place; ///< Of all that have the same, the seed draws one.
    int x = 0;
    int y = 0;
    RankKind rank;                                  ///< At which the town comes to know it, if any.
    std::array<Ticks, enumSize<Passage>> journey{}; ///< One way. Zero where there is no such passage.
    int risk = 0;                                   ///< Percent, each way.
    int regard = 0;                                 ///< At first, and what it returns to.
    std::vector<Goods> spares;                      ///< In a year, like the next.
    std::vector<Goods> wants;

    bool isReachedBy(Passage passage) const { return journey[indexOf(passage)] > 0; }
};

/// A change in what some goods cost and fetch.
struct PriceShift {
    std::vector<bool> goods; ///< By their index.
    int percent = 0;

    bool covers(GoodKind good) const { return goods[good.index()]; }
};

struct MarketSeasonRule : Entry {
    int firstMonth = 0;
    int lastMonth = 0;
    PriceShift shift;

    bool isIn(int month) const
    {
        return (month - firstMonth + monthsPerYear) % monthsPerYear <=
               (lastMonth - firstMonth + monthsPerYear) % monthsPerYear;
    }
};

/// Something that befalls a neighbour, for good or ill.
struct TroubleRule : Entry {
    int months = 0;
    int years = 0; ///< Between two at one neighbour, on average. Zero if it never comes by chance.
    PriceShift shift;
    bool withholds = false; ///< None of the shifted goods is for sale.
    bool closes = false;    ///< The whole market.
    int risk = 0;           ///< Added to the neighbour's.
};

struct VesselRule : Entry {
    Passage passage = Passage::River;
    std::vector<Goods> cost;
    Ticks work = 0;
    int hold = 0;    ///< By weight.
    int most = 0;    ///< In one yard's convoy.
    int voyages = 0; ///< That one lasts, on average.
    Conditions shortCut;
    int shortCutTime = 0; ///< Percent of a journey, while those hold.
};

struct ContractRule : Entry {
    std::vector<GoodKind> goods; ///< It asks for one of these or, with none, for one of the neighbour's wants.
    RankKind rank;
    TroubleKind trouble; ///< If any, only a neighbour in that trouble offers it.
    int leastRegard = 0;
    int share = 0;        ///< How often it is drawn among those that fit.
    int worthPerHead = 0; ///< Of what it asks for.
    int months = 0;
    int pays = 0; ///< Percent of that worth, and never more than all of it.
    int regard = 0;
    int renown = 0;
    int forfeit = 0; ///< Regard lost by breaking it.
};

struct RegionTuning {
    int asksForSpares = 78; ///< Percent of the merchants' markup, like the next.
    int asksForOthers = 115;
    int paysForWants = 88; ///< Percent of a good's value, like the next two.
    int paysForOthers = 62;
    int paysForSpares = 35;
    int otherGoods = 1000; ///< The worth of a year's trade in a good that is neither spared nor wanted.
    int depthYears = 3;
    int recovery = 25;    ///< Percent of a glut or a dearth, each month.
    int regardTerms = 10; ///< Percent better at the highest regard, and worse at none.
    int worthPerRegard = 2000;
    StandingKind brokers; ///< Households of this standing better the terms.
    int brokersPerPercent = 3;
    int mostBrokerage = 8;
    int loadingMonths = 2;
    int contractMonths = 30; ///< Between two offers of one neighbour, on average.
    int answerMonths = 4;
};

void readRegion(RuleSection& root, Rules& rules);

} // namespace steading
