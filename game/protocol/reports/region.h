// The town's neighbours, their prices and contracts, and its own convoys.
#pragma once

#include "game/base/cell.h"
#include "game/base/time.h"
#include "game/orders/convoy_delay.h"
#include "game/orders/names.h"
#include "game/orders/quote.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/report_maker.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

/// A season or a trouble, by its English name.
struct PriceCauseRow {
    std::string name;
    int percent = 0;
};

STEADING_ENUM(Interest, Spares, Wants, Takes);

struct PriceRow {
    GoodKind good;
    Interest interest = Interest::Takes;
    int forSale = 0;
    int stored = 0; ///< By the town.
    Quote quote;
    Quote nextMonth;
    std::vector<PriceCauseRow> causes;
};

struct ContractRow {
    KindInfo kind;
    bool accepted = false;
    Amount asked;
    int delivered = 0;
    int stored = 0; ///< By the town, of what is asked.
    Amount payment;
    int regard = 0;
    int renown = 0;
    int forfeit = 0;
    Tick answerBy;
    Tick due;
};

/// One that the town does not know yet has only its kind, its place, its rank and its journeys.
struct NeighbourRow {
    NeighbourKind kind;
    double x = 0; ///< From 0 to 1, like the next. The town is in the middle.
    double y = 0;
    RankKind rank;
    GoodKind emblem; ///< The spare in which it does most trade.
    bool known = false;
    bool open = true;
    bool sendsBoats = false;
    int regard = 0;
    int regardTerms = 0; ///< Percent better, like the next.
    int brokerage = 0;
    std::array<Ticks, enumSize<Passage>> journey{}; ///< One way; zero where there is no such passage.
    int risk = 0;
    TroubleKind trouble;
    Tick troubleEnds;
    std::optional<ContractRow> contract;
    std::vector<PriceRow> prices; ///< Its spares, then its wants, then whatever else the town holds.
};

struct VentureRow {
    NeighbourKind to;
    std::vector<Amount> sell;
    std::vector<Amount> buy;
};

struct VoyageRow {
    NeighbourKind to;
    bool homeward = false;
    double done = 0; ///< The share of this way.
    Tick arrives;
    std::vector<Amount> cargo;
};

struct YardRow {
    std::optional<Cell> cell; ///< Nothing if the yard has gone while its convoy was away.
    VesselKind vessel;
    Passage passage = Passage::River;
    int vessels = 0;
    int mostVessels = 0;
    std::int64_t hold = 0;
    int percentBuilt = 0;        ///< Of the next vessel.
    std::vector<Amount> lacking; ///< To begin it.
    ConvoyDelay delay = ConvoyDelay::NoVessels;
    std::vector<Amount> toLoad;
    VentureRow errand;
    VentureRow route;
    std::optional<VoyageRow> voyage;
};

struct RegionReport {
    std::string town;
    std::vector<NeighbourRow> neighbours;
    std::vector<YardRow> yards;
    std::vector<int> weights; ///< Of each good.
    int buying = 0;           ///< Where these levers stand, in percent more or less.
    int selling = 0;
    NeighbourKind boatFrom; ///< While a merchant is on the town's river.

    static ReportMaker<RegionReport> maker();
};

} // namespace steading::protocol
