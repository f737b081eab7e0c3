#include "game/path/router.h"
#include "game/profile/allocations.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <queue>

#include <limits>
#include <random>

namespace steading::path::router_test {
namespace {

using Costs = Grid<std::uint8_t>;
using Route = std::vector<Cell>;

constexpr std::uint8_t road = 6;
constexpr std::uint8_t ground = 10;
constexpr std::uint8_t rough = 14;
constexpr Cost oneCell = 2 * ground * straightLength;
constexpr Cost noRoute = std::numeric_limits<Cost>::max();

/// '#' is blocked, '=' is road, and anything else is open ground.
Costs gridOf(const std::vector<std::string_view>& rows)
{
    Costs costs{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (const std::string_view row : rows) {
        for (const char cell : row) {
            costs.cells.push_back(cell == '#' ? 0 : cell == '=' ? road : ground);
        }
    }
    return costs;
}

Cell anyCell(const Costs& costs, std::mt19937& random)
{
    return Cell::at(static_cast<int>(random() % static_cast<unsigned>(costs.width)),
                    static_cast<int>(random() % static_cast<unsigned>(costs.height)));
}

/// Streets, scattered trees and houses, on a map that is no whole number of clusters.
Costs townOf(std::mt19937& random, int side = 120)
{
    Costs costs = Costs::filled(side, side - 13, ground);
    for (int house = 0; house < side * side / 100; ++house) {
        for (const Cell cell : Area::around(anyCell(costs, random), 2).within(costs.area())) {
            costs[cell] = 0;
        }
    }
    for (const Cell cell : costs.area()) {
        if (cell.x % 23 == 9 || cell.y % 19 == 5) {
            costs[cell] = road;
        } else if (costs[cell] != 0 && random() % 8 == 0) {
            costs[cell] = rough;
        }
    }
    return costs;
}

/// The oracle: Dijkstra's algorithm over every cell.
Grid<Cost> exactCostsFrom(const CostMap& map, Cell from)
{
    auto costs = Grid<Cost>::filled(map.width(), map.height(), noRoute);
    std::priority_queue<std::pair<Cost, Cell>, std::vector<std::pair<Cost, Cell>>, std::greater<>> open;
    if (map[from] != 0) {
        open.emplace(0, from);
    }
    while (!open.empty()) {
        const auto [cost, cell] = open.top();
        open.pop();
        if (costs[cell] == noRoute) {
            costs[cell] = cost;
            for (const Cell step : neighbourSteps) {
                if (const int stepCost = map.stepCost(cell, cell + step); stepCost != 0) {
                    open.emplace(cost + stepCost, cell + step);
                }
            }
        }
    }
    return costs;
}

bool isLegal(const Costs& costs, const Route& route, Cell from, Cell to)
{
    const auto isBadStep = [&](Cell a, Cell b) {
        return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) != 1 || costs[b] == 0 || costs[{a.x, b.y}] == 0 ||
               costs[{b.x, a.y}] == 0;
    };
    return !route.empty() && route.front() == from && route.back() == to &&
           std::ranges::adjacent_find(route, isBadStep) == route.end();
}

/// Split from top to bottom by a river, with one bridge in the first row.
Costs riverLandOf(int side, int river)
{
    Costs costs = Costs::filled(side, side, ground);
    for (const Cell cell : Area{Cell::at(river, 0), Cell::at(river + 2, side - 1)}) {
        costs[cell] = cell.y == 0 ? road : 0;
    }
    return costs;
}

/// Blocked by chance, with a cost of one or of any amount.
Costs rubbleOf(std::mt19937& random, int side, unsigned percentBlocked, unsigned dearest = 1)
{
    Costs costs = Costs::filled(side, side - 25);
    std::ranges::generate(costs.cells, [&] { return random() % 100 < percentBlocked ? 0 : 1 + random() % dearest; });
    return costs;
}

Cell cellNear(Cell cell, int reach, std::mt19937& random)
{
    return cell + anyCell({2 * reach + 1, 2 * reach + 1}, random) - Cell::at(reach, reach);
}

Route routeOf(const Router& router, Cell from, Cell to)
{
    Route route{Cell::at(-1, -1)};
    router.findRoute(from, to, route);
    return route;
}

int turnsIn(const Route& route)
{
    int turns = 0;
    for (std::size_t at = 2; at < route.size(); ++at) {
        turns += route[at] - route[at - 1] != route[at - 1] - route[at - 2] ? 1 : 0;
    }
    return turns;
}

template <class Work>
double countDuring(std::string_view counter, const Work& work)
{
    profile::Recording recording;
    {
        const profile::BackgroundTask task(&recording, "test");
        work();
    }
    return recording.read([&](const profile::Profile& profile) {
        const auto found = std::ranges::find(profile.tasks.counters, counter, &profile::CountColumn::name);
        return found == profile.tasks.counters.end() ? 0.0 : found->total;
    });
}

} // namespace

class RouterTest : public QObject {
    Q_OBJECT

private slots:
    void aRouteToWhereOneStandsIsThatCell()
    {
        QCOMPARE(routeOf(Router(gridOf({"..."})), {1, 0}, {1, 0}), (Route{{1, 0}}));
    }

    void blockedAndOutsideCellsHaveNoRouteOrRegion()
    {
        const Router router(gridOf({".#."}));
        for (const Cell cell : {Cell{1, 0}, Cell{-1, 0}, Cell{3, 0}, Cell{0, 900}}) {
            QCOMPARE(router.region(cell), 0U);
            QVERIFY(!router.connected(cell, cell));
            QVERIFY(routeOf(router, {0, 0}, cell).empty());
        }
        QVERIFY(routeOf(Router(), {0, 0}, {0, 0}).empty());
    }

    void cornersAreNotCut()
    {
        QVERIFY(!Router(gridOf({".#", "#."})).connected({0, 0}, {1, 1}));
        QCOMPARE(routeOf(Router(gridOf({".#", ".."})), {0, 0}, {1, 1}), (Route{{0, 0}, {0, 1}, {1, 1}}));
    }

    void aRoadIsWorthADetour()
    {
        const Router router(gridOf({"........................................", //
                                    "........................................", //
                                    "========================================"}));
        const Route route = routeOf(router, {0, 0}, {39, 0});
        QVERIFY(std::ranges::count_if(route, [](Cell cell) { return cell.y == 2; }) >= 34);
    }

    void openGroundIsCrossedInLongRuns()
    {
        const Router router(Costs::filled(100, 100, ground));
        QCOMPARE(turnsIn(routeOf(router, {3, 3}, {33, 14})), 1);
        QVERIFY(turnsIn(routeOf(router, {2, 97}, {95, 40})) <= 5);
    }

    void aClosedGapPartsTwoRegionsUntilItOpens()
    {
        Costs costs = Costs::filled(40, 40, ground);
        for (const Cell cell : Area{{16, 0}, {16, 38}}) {
            costs[cell] = 0;
        }
        Router router(costs);
        QVERIFY(isLegal(costs, routeOf(router, {15, 0}, {17, 0}), {15, 0}, {17, 0}));
        router.setCost({16, 39}, 0);
        QVERIFY(!router.connected({15, 0}, {17, 0}));
        router.setCost({16, 0}, road);
        QCOMPARE(routeOf(router, {15, 0}, {17, 0}).size(), 3U);
    }

    void routesExistExactlyWhereTheOracleSays()
    {
        std::mt19937 random(1);
        for (const unsigned percentBlocked : {10U, 30U, 40U, 50U}) {
            const Costs costs = rubbleOf(random, 70, percentBlocked, 255);
            const Router router(costs);
            for (int start = 0; start < 12; ++start) {
                const Cell from = anyCell(costs, random);
                const Grid<Cost> exact = exactCostsFrom(router.map(), from);
                for (const Cell to : costs.area()) {
                    QCOMPARE(router.connected(from, to), exact[to] != noRoute);
                    QVERIFY(exact[to] == noRoute || random() % 8 != 0 ||
                            isLegal(costs, routeOf(router, from, to), from, to));
                }
            }
        }
    }

    void townRoutesAreNearlyTheCheapest()
    {
        std::mt19937 random(2);
        const Costs costs = townOf(random);
        const Router router(costs);
        Cost walked = 0;
        Cost least = 0;
        for (int start = 0; start < 30; ++start) {
            const Cell from = anyCell(costs, random);
            const Grid<Cost> exact = exactCostsFrom(router.map(), from);
            for (int goal = 0; goal < 100; ++goal) {
                if (const Cell to = anyCell(costs, random); exact[to] != noRoute) {
                    walked += costOf(router.map(), routeOf(router, from, to));
                    least += exact[to];
                }
            }
        }
        QVERIFY2(least > 0 && walked * 100 <= least * 102, qPrintable(QString("%1 for %2").arg(walked).arg(least)));
    }

    void noRouteOverEvenGroundIsFarFromTheShortest()
    {
        std::mt19937 random(5);
        for (const unsigned percentBlocked : {2U, 10U, 20U, 30U}) {
            const Costs costs = rubbleOf(random, 100, percentBlocked);
            const Router router(costs);
            for (int start = 0; start < 20; ++start) {
                const Cell from = anyCell(costs, random);
                const Grid<Cost> exact = exactCostsFrom(router.map(), from);
                for (int goal = 0; goal < 200; ++goal) {
                    if (const Cell to = cellNear(from, 1 + goal / 4, random); router.connected(from, to)) {
                        const Cost walked = costOf(router.map(), routeOf(router, from, to));
                        QVERIFY(walked <= exact[to] * 115 / 100 + 4 * oneCell / ground);
                    }
                }
            }
        }
    }

    void aWalkingCostIsThatOfTheRouteOrALittleMore()
    {
        std::mt19937 random(6);
        const Costs costs = townOf(random);
        const Router router(costs);
        int trips = 0;
        int loose = 0;
        while (trips < 4000) {
            const Cell from = anyCell(costs, random);
            const Cell to = cellNear(from, 2 + trips % 60, random);
            const std::optional<Cost> cost = router.walkingCost(from, to, noRoute);
            QCOMPARE(cost.has_value(), router.connected(from, to));
            if (cost) {
                const Cost walked = costOf(router.map(), routeOf(router, from, to));
                QVERIFY(*cost >= walked && *cost <= walked + walked / 5 + 6 * oneCell);
                loose += *cost > walked + std::max(walked / 10, 3 * oneCell) ? 1 : 0;
                ++trips;
            }
        }
        QVERIFY2(loose * 50 <= trips, qPrintable(QString::number(loose)));
    }

    void aStepOverABorderCostsOneStepWhereverTheGatesAre()
    {
        const Router router(Costs::filled(40, 40, ground));
        for (int y = 0; y < 40; ++y) {
            QCOMPARE(router.walkingCost(Cell::at(15, y), Cell::at(16, y), noRoute), oneCell);
        }
    }

    void aLimitNeverChangesAWalkingCost()
    {
        std::mt19937 random(7);
        for (const Costs& costs : {townOf(random), rubbleOf(random, 90, 25), rubbleOf(random, 90, 20, 255)}) {
            // Two, and each trip once, so that no answer is a remembered one.
            const Router unlimited(costs);
            const Router limited(costs);
            for (int trip = 0; trip < 3000; ++trip) {
                const Cell from = anyCell(costs, random);
                const Cell to = cellNear(from, 2 + trip % 70, random);
                if (const std::optional<Cost> cost = unlimited.walkingCost(from, to, noRoute)) {
                    QVERIFY(!limited.walkingCost(from, to, *cost / 2 - 1));
                    QVERIFY(!limited.walkingCost(from, to, *cost - 1));
                    QCOMPARE(limited.walkingCost(from, to, *cost + (trip % 2) * *cost / 9), cost);
                    QCOMPARE(routeOf(limited, from, to), routeOf(unlimited, from, to));
                }
            }
        }
    }

    void aWalkByAFarBridgeIsSoonGivenUpUnderALimit()
    {
        const Router router(riverLandOf(512, 200));
        std::optional<Cost> cost;
        const auto searched = [&](std::string_view counter, Cost limit) {
            return countDuring(counter, [&] { cost = router.walkingCost({195, 400}, {208, 400}, limit); });
        };
        QCOMPARE(searched("cells searched", 40 * oneCell), 0.0);
        QVERIFY(searched("gates searched", 40 * oneCell) <= 40);
        QVERIFY(!cost);
        QVERIFY(searched("gates searched", noRoute) > 400);
        QVERIFY(cost >= 800 * oneCell);
    }

    void theRouteOfATripThatWasJustCostedNeedsNoSearch()
    {
        const Router router(riverLandOf(64, 30));
        const auto compare = [&] {
            for (const Cell store : {Cell{50, 50}, Cell{40, 9}, Cell{60, 30}}) {
                QVERIFY(router.walkingCost({3, 40}, store, noRoute));
            }
        };
        QCOMPARE(countDuring("walks costed", compare), 3.0);
        QCOMPARE(countDuring("gates searched", [&] { routeOf(router, {3, 40}, {50, 50}); }), 0.0);
    }

    void aTripIsKnownAfterOthersUntilACostChanges()
    {
        Router router(riverLandOf(256, 30));
        const Cell home{3, 40};
        const Cell store{50, 50};
        const auto first = routeOf(router, home, store);
        for (int other = 0; other < 8; ++other) {
            QVERIFY(router.walkingCost(home, Cell::at(60 + other, 30), noRoute));
        }
        const auto again = [&] { QCOMPARE(routeOf(router, home, store), first); };
        QCOMPARE(countDuring("gates searched", again), 0.0);
        QVERIFY(!router.walkingCost(home, store, 50 * oneCell));

        const Cell onTheWay = first[first.size() / 4];
        router.setCost(onTheWay, 0);
        QCOMPARE(std::ranges::count(routeOf(router, home, store), onTheWay), 0);
    }

    void aDetourWithinOneClusterSearchesOnlyItsSurroundings()
    {
        const auto searched = [](int side, std::string_view counter) {
            Costs costs = Costs::filled(side, side, ground);
            costs[{0, 0}] = road;
            for (const Cell cell : Area{{72, 64}, {72, 77}}) {
                costs[cell] = 0;
            }
            const Router router(costs);
            return countDuring(counter, [&] { routeOf(router, {70, 71}, {74, 71}); });
        };
        for (const auto& [counter, most] : {std::pair("gates searched", 12), std::pair("cells searched", 120)}) {
            QVERIFY2(searched(512, counter) <= most, qPrintable(QString::number(searched(512, counter))));
            QCOMPARE(searched(512, counter), searched(128, counter));
        }
    }

    void regionsFollowEveryChange()
    {
        std::mt19937 random(8);
        for (const unsigned percentBlocked : {5U, 25U, 38U}) {
            Costs costs = rubbleOf(random, 170, percentBlocked);
            Router edited(costs);
            for (int round = 0; round < 100; ++round) {
                const Cell start = anyCell(costs, random);
                const Area changed = Area::between(start, cellNear(start, 1 + round % 9, random));
                for (const Cell cell : changed.within(costs.area())) {
                    costs[cell] = round % 3 == 0 ? 1 : 0;
                    edited.setCost(cell, costs[cell]);
                }
                const Router fresh(costs);
                for (const Cell cell : costs.area()) {
                    if (edited.region(cell) != fresh.region(cell) || edited.patch(cell) != fresh.patch(cell)) {
                        QFAIL(qPrintable(QString("round %1, at %2 %3").arg(round).arg(cell.x).arg(cell.y)));
                    }
                }
            }
        }
    }

    void onlyAChangeThatMayPartRegionsLooksAtTheWholeMap()
    {
        Router router(riverLandOf(512, 200));
        const auto joinedAfterBlocking = [&](Area area) {
            for (const Cell cell : area) {
                router.setCost(cell, 0);
            }
            return countDuring("clusters joined", [&] { QVERIFY(router.region({0, 0}) != 0); });
        };
        QCOMPARE(joinedAfterBlocking({{5, 5}, {5, 5}}), 1024.0);
        QCOMPARE(joinedAfterBlocking({{100, 100}, {104, 104}}), 18.0);
        QCOMPARE(joinedAfterBlocking({{194, 100}, {199, 104}}), 18.0); // on the bank
        QCOMPARE(joinedAfterBlocking({{300, 64}, {300, 79}}), 18.0);   // across a whole cluster
        QVERIFY(router.connected({0, 0}, {511, 511}));
        QCOMPARE(joinedAfterBlocking({{201, 0}, {201, 0}}), 12.0 + 1024);
        QVERIFY(!router.connected({0, 0}, {511, 511}));
    }

    void aMendedRouterAnswersAsANewOneDoes()
    {
        std::mt19937 random(3);
        Costs costs = townOf(random, 70);
        Router edited(costs);
        for (int round = 0; round < 60; ++round) {
            const std::uint8_t cost = std::array<std::uint8_t, 4>{0, 3, road, ground}[random() % 4];
            for (const Cell cell : Area::around(anyCell(costs, random), round % 3).within(costs.area())) {
                costs[cell] = cost;
                edited.setCost(cell, cost);
            }
            const Router fresh(costs);
            for (int query = 0; query < 20; ++query) {
                const Cell from = anyCell(costs, random);
                const Cell to = anyCell(costs, random);
                QCOMPARE(edited.region(from), fresh.region(from));
                QCOMPARE(edited.walkingCost(from, to, noRoute), fresh.walkingCost(from, to, noRoute));
                QCOMPARE(routeOf(edited, from, to), routeOf(fresh, from, to));
            }
        }
    }

    void aChangeRebuildsOnlyItsOwnCluster()
    {
        Router router(Costs::filled(128, 128, ground));
        const auto cross = [&] { routeOf(router, {1, 40}, {126, 40}); };
        QVERIFY(countDuring("route tables built", cross) >= 8);
        QCOMPARE(countDuring("route tables built", cross), 0.0);
        router.setCost({70, 44}, rough);
        QCOMPARE(countDuring("route tables built", cross), 1.0);
    }

    void anUnreachableGoalCostsNoSearch()
    {
        const Router router(gridOf({"....................#...................."}));
        const auto ask = [&] { routeOf(router, {0, 0}, {40, 0}); };
        QCOMPARE(countDuring("gates searched", ask) + countDuring("cells searched", ask), 0.0);
    }

    void aWarmRouterDoesNotAllocate()
    {
        std::mt19937 random(4);
        const Costs costs = townOf(random);
        const Router router(costs);
        Route route;
        const auto allocationsInQueries = [&](std::mt19937 queries) {
            const std::uint64_t before = profile::allocationCount();
            for (int query = 0; query < 300; ++query) {
                router.findRoute(anyCell(costs, queries), anyCell(costs, queries), route);
            }
            return profile::allocationCount() - before;
        };
        allocationsInQueries(random);
        QCOMPARE(allocationsInQueries(random), 0U);
    }
};
STEADING_SUITE(RouterTest);

} // namespace steading::path::router_test

#include "router_test.moc"
