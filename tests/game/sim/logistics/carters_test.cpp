// Carters, their routes and their way over the land; and targets, in a town that is wider than a walk.
#include "game/sim/jobs/cart_way.h"
#include "game/sim/jobs/job.h"
#include "game/steward/advice/district_advice.h"
#include "game/steward/advice/logistics_advice.h"
#include "game/world/edit/places.h"
#include "game/world/logistics/cart_routes.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::carters_test {
namespace {

using namespace orders;

/// So that the two ends of the tiny world are beyond one another's reach.
constexpr const char* shortWalks = "[body]\nlongest_walk = 40";

/// A stockpile in each top corner, 54 cells apart, and two people.
struct WideTown : TinyWorld {
    explicit WideTown(const TinyLand& land = {}) : TinyWorld(land)
    {
        provide();
        order(GrantRank{3});
        for (const std::string_view key : {"log", "stone"})
            order(SetStoreLimit{cellOf(stockpile), good(key), 0, 0});
        west = built("stockpile", 2, 2);
        east = built("stockpile", 56, 2);
        people = {person(30, 20), person(31, 20)};
    }

    void route(BuildingId from, BuildingId to, std::vector<GoodKind> goods)
    {
        order(SetCartRoute{cellOf(from), cellOf(to), std::move(goods)});
    }

    /// The ticks that people spend on the way for logs, until the east has so many.
    Ticks walkingToBring(int logs)
    {
        Ticks walked = 0;
        const bool done = runUntil(
            [&] {
                for (const CitizenId id : people)
                    walked += isWalking((*this)[id]) && (*this)[id].job.good == good("log") ? 1 : 0;
                return stock(east, "log") >= logs;
            },
            months(6));
        return done ? walked : -1;
    }

    BuildingId west;
    BuildingId east;
    std::array<CitizenId, 2> people;
};

} // namespace

class CartersTest : public QObject {
    Q_OBJECT

private slots:
    void cartsBringTheSameGoodsWithAFractionOfTheWalking()
    {
        std::vector<Ticks> walking;
        for (const std::string_view yard : {"", "carters_yard", "ox_stable"}) {
            WideTown t;
            if (!yard.empty())
                t.built(yard, 28, 10);
            t.run(seconds(10));
            t.put(t.west, "log", 300);
            t.order(SetStoreLimit{t.cellOf(t.east), t.good("log"), 120, 120});
            walking.push_back(t.walkingToBring(120));
        }
        qInfo("ticks of walking: on foot %lld, by handcart %lld, by wagon %lld", static_cast<long long>(walking[0]),
              static_cast<long long>(walking[1]), static_cast<long long>(walking[2]));
        QVERIFY(walking[2] > 0 && walking[2] < walking[1] && walking[1] * 5 < walking[0]);
    }

    void onlyCartersServeALeastBeyondTheLongestWalk()
    {
        WideTown t({.mod = shortWalks});
        t.put(t.west, "log", 100);
        t.order(SetStoreLimit{t.cellOf(t.east), t.good("log"), 30});
        t.run(months(1));
        QCOMPARE(t.stock(t.east, "log"), 0);
        const BuildingId yard = t.built("carters_yard", 28, 10);
        QVERIFY(t.runUntil([&] { return t.stock(t.east, "log") >= 30; }, months(1)));
        QVERIFY(t.runUntil([&] { return t[yard].stall == Reason::NothingToCart; }, months(1)));
    }

    void aRouteKeepsToBothStoresLimitsAndCountsItsLoads()
    {
        WideTown t;
        t.built("carters_yard", 28, 10);
        t.put(t.west, "log", 100);
        t.put(t.west, "stone", 100);
        t.put(t.west, "iron", 10);
        t.order(SetStoreLimit{t.cellOf(t.west), t.good("log"), 25});
        t.order(SetStoreLimit{t.cellOf(t.east), t.good("stone"), 0, 40});
        t.route(t.west, t.east, {t.good("log"), t.good("stone")});
        t.run(months(3));
        QCOMPARE(t.stock(t.east, "log"), 75);
        QCOMPARE(t.stock(t.east, "stone"), 40);
        QCOMPARE(t.stock(t.east, "iron"), 0);
        const CartRoute route = t.town().cartRoutes.at(0);
        QCOMPARE(trafficIn(route, 1), (Traffic{3, 115}));

        t.route(t.west, t.east, {});
        t.route(t.west, t.east, route.goods);
        QCOMPARE(trafficIn(t.town().cartRoutes.at(0), 1), (Traffic{3, 115}));
    }

    void trafficIsKeptForThisYearAndTheLast()
    {
        CartRoute route;
        countLoad(route, Tick::of(ticksPerYear - 1), 10);
        countLoad(route, Tick::of(ticksPerYear), 20);
        QVERIFY(trafficIn(route, 1) == (Traffic{1, 10}) && trafficIn(route, 2) == (Traffic{1, 20}));
        QVERIFY(trafficIn(route, 3) == Traffic{});
        countLoad(route, Tick::of(3 * ticksPerYear), 5);
        QVERIFY(trafficIn(route, 3) == Traffic{} && trafficIn(route, 4) == (Traffic{1, 5}));
    }

    void aRouteThatMakesNoSenseIsRefusedByItsCause()
    {
        WideTown t;
        const std::vector logs{t.good("log")};
        const Cell west = t.cellOf(t.west);
        const Cell east = t.cellOf(t.east);
        const Cell home = t.cellOf(t.built("cottage", 20, 10));
        QCOMPARE(t.verdict(SetCartRoute{west, west + Cell{1, 1}, logs}), "a route must lead to another store");
        QCOMPARE(t.verdict(SetCartRoute{home, west, logs}), "a route must begin at a store");
        QCOMPARE(t.verdict(SetCartRoute{west, home, logs}), "a route must end at a store or a market");
        QCOMPARE(t.verdict(SetCartRoute{west, t.cellOf(t.barn), logs}), "that store has no place for such goods");
        QCOMPARE(t.verdict(SetCartRoute{west, {-5, 900}, logs}), refusals::offMap.text);
        QCOMPARE(t.verdict(SetCartRoute{west, east}), "there is no route between them");
        t.route(t.west, t.east, logs);
        t.route(t.east, t.stockpile, logs);
        QCOMPARE(t.verdict(SetCartRoute{t.cellOf(t.stockpile), west, logs}),
                 "other routes would bring the same goods back again");
        QCOMPARE(t.verdict(SetCartRoute{east, west, {t.good("stone")}}), "allowed");
    }

    void aRouteWaitsForItsStoreToBeBuiltAgain()
    {
        WideTown t;
        t.built("carters_yard", 28, 10);
        t.route(t.west, t.east, {t.good("log")});
        t.order(Demolish{t[t.east].area});
        t.put(t.west, "log", 40);
        t.run(seconds(60));
        QCOMPARE(t.stock(t.west, "log"), 40);
        const BuildingId again = t.built("stockpile", 55, 3);
        QVERIFY(t.runUntil([&] { return t.stock(again, "log") == 40; }, months(1)));
    }

    void aCarterWhoIsCalledAwayTakesTheLoadOn()
    {
        WideTown t;
        t.built("ox_stable", 28, 10);
        t.put(t.west, "firewood", 480);
        t.route(t.west, t.east, {t.good("firewood")});
        const auto laden = [&] {
            return std::ranges::find(t.people, 480, [&](CitizenId id) { return t[id].load.amount; });
        };
        QVERIFY(t.runUntil([&] { return laden() != t.people.end(); }, months(1)));
        t.run(seconds(5));
        interrupt(t.world, *laden());
        QVERIFY(t.runUntil([&] { return t.stock(t.east, "firewood") == 480; }, months(1)));
        QCOMPARE(trafficIn(t.town().cartRoutes.at(0), 1).loads, 1U);
    }

    void aWagonGoesRoundByTheRoadWhereAWalkerCutsAcross()
    {
        TinyWorld t;
        for (const Area stretch : {Area{{10, 5}, {10, 22}}, Area{{10, 22}, {50, 22}}, Area{{50, 5}, {50, 22}}})
            for (const Cell cell : stretch)
                setRoad(t.world, cell, t.road("dirt_road"));
        const auto cellsOffTheRoad = [&](int offRoad) {
            std::vector<Cell> cells;
            t.world.derived.router->findRoute({9, 5}, {51, 5}, cells);
            keepToRoads(t.world, offRoad, cells);
            return std::ranges::count_if(cells, [&](Cell cell) { return !t.world.state.surface[cell].road; });
        };
        QVERIFY(cellsOffTheRoad(100) > 35);
        QCOMPARE(cellsOffTheRoad(t.rules()[t.task("ox_wagon")].cart.offRoad), 2);
    }

    void stockBeyondAWalkDoesNotStopAMaker()
    {
        WideTown t({.mod = shortWalks});
        t.order(SetTarget{t.good("stone"), 40});
        t.put(t.west, "stone", 200);
        const BuildingId quarry = t.built("quarry", 48, 12);
        QVERIFY(t.runUntil([&] { return t[quarry].stall == Reason::TargetMet; }, months(6)));
        QVERIFY2(t.stock(t.east, "stone") >= 20 && t.stock(t.east, "stone") < 40, "half of the target is kept near");
    }

    void theStewardKeepsAFarInputNearAndThenSendsForCarters()
    {
        WideTown t({.mod = shortWalks});
        t.put(t.west, "log", 300);
        t.put(t.west, "stone", 30);
        t.put(t.west, "iron", 30);
        t.order(SetTarget{t.good("firewood"), 2000});
        t.built("woodcutter", 54, 12);
        t.run(seconds(10));
        std::vector<Motive> motives;
        for (std::uint64_t turn = 0; turn < 60; ++turn) {
            for (const Suggestion& suggestion : advice::logisticsSuggestions(t.world, turn)) {
                motives.push_back(suggestion.motive);
                t.order(suggestion.orders.front());
            }
        }
        QCOMPARE(motives, (std::vector{Motive::FarStore, Motive::Carting}));
    }

    void aReadyMadeTownGetsRoutesFromMakersToUsers()
    {
        WideTown t;
        t.built("forester", 3, 12);
        t.built("woodcutter", 54, 12);
        QVERIFY(advice::toLayRoutes(t.world).empty());
        t.built("carters_yard", 28, 10);
        for (int x = 20; x < 30; ++x)
            t.person(x, 20);
        t.run(seconds(10));
        for (const Command& order : advice::toLayRoutes(t.world))
            t.order(order);
        QCOMPARE(t.town().cartRoutes.size(), 1U);
        QCOMPARE(findCartRoute(t.world, t.cellOf(t.west), t.cellOf(t.east))->goods, std::vector{t.good("log")});
    }
};
STEADING_SUITE(CartersTest);

} // namespace steading::carters_test

#include "carters_test.moc"
