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
            Costs costs = Costs::filled(70, 45);
            std::ranges::generate(costs.cells,
                                  [&] { return random() % 100 < percentBlocked ? 0 : 1 + random() % 255; });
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
