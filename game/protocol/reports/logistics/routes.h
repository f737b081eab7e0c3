// The town's cart routes: their list, the goods that one could carry, and their ways over the map.
#pragma once

#include "game/base/cell.h"
#include "game/base/time.h"
#include "game/orders/logistics.h"
#include "game/orders/names.h"
#include "game/protocol/report_maker.h"
#include "game/scene/entity_ref.h"

#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct RouteEnd {
    Cell cell;
    EntityRef store;   ///< None if it is gone.
    BuildingKind kind; ///< Likewise.
    int district = 0;
    std::string districtName;
};

/// Why no cart goes along a route.
STEADING_ENUM(RouteTrouble, None,
              StoreGone,  // or not finished
              NoWay,      // nobody can walk from the one to the other
              NoCarters,  // no yard with workers is near enough, or goes so far
              NoneToTake, // the first store has none of its goods to spare
              NoRoom,     // the second has no room for those that there are
              NoCartYet); // goods wait for a larger load, or for a carter

/// Whether it will stand still until the player does something.
constexpr bool isBroken(RouteTrouble trouble)
{
    return trouble == RouteTrouble::StoreGone || trouble == RouteTrouble::NoWay || trouble == RouteTrouble::NoCarters;
}

struct RouteRow {
    RouteEnd from;
    RouteEnd to;
    std::vector<GoodKind> goods;
    int cells = 0; ///< As the crow flies.
    int loadsThisYear = 0;
    int loadsLastYear = 0;
    int goodsThisYear = 0;
    int goodsLastYear = 0;
    int carts = 0;                      ///< That are bringing any of its goods to its second store now.
    std::optional<Ticks> sinceLastLoad; ///< None if it has had none.
    RouteTrouble trouble = RouteTrouble::None;
};

struct RoutesReport {
    std::vector<RouteRow> routes;
    int carters = 0;
    int carting = 0; ///< Those of them who are out with a cart.

    static ReportMaker<RoutesReport> maker();
};

struct RouteGood {
    GoodKind good;
    int atStart = 0;
    int atEnd = 0;
    bool carried = false;
    bool comesBack = false; ///< Other routes would bring it back, so this one cannot have it.
    int leastAtStart = 0;
    int mostAtEnd = noLimit;
};

/// A route between two stores, whether or not the town has it yet.
struct RouteReport {
    RouteRow route;
    std::vector<RouteGood> goods; ///< Those that both could hold, in their order.

    struct Parameters {
        Cell from;
        Cell to;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<RouteReport> maker(const Parameters& parameters);
};

/// Whether a route can begin or end at something that has been picked.
struct RouteEndReport {
    std::optional<RouteEnd> store;
    bool takesGoods = false;

    struct Parameters {
        EntityRef entity;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<RouteEndReport> maker(const Parameters& parameters);
};

struct CartWay {
    Cell from;
    Cell to;
    std::vector<Cell> turns; ///< From door to door. Only the two ends, where there is no way.
};

struct CartWaysReport {
    std::vector<CartWay> ways;

    struct Parameters {
        EntityRef store; ///< None for all routes.

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<CartWaysReport> maker(const Parameters& parameters);
};

} // namespace steading::protocol
