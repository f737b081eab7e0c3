#include "game/base/random.h"
#include "game/path/router.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <algorithm>

namespace steading::path::links_test {

/// Three fields, parted by walls at 20 and 40.
Grid<std::uint8_t> fields()
{
    auto costs = Grid<std::uint8_t>::filled(64, 48, 10);
    for (const Cell cell : costs.area())
        costs[cell] = cell.x == 20 || cell.x == 40 ? 0 : 10;
    return costs;
}

int jumpsIn(const std::vector<Cell>& route)
{
    int jumps = 0;
    for (std::size_t next = 1; next < route.size(); ++next)
        jumps += squaredDistance(route[next - 1], route[next]) > 2 ? 1 : 0;
    return jumps;
}

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void theyJoinRegionsInAChainWhileTheirEndsAreOpen()
    {
        Router router(fields());
        router.setLinks(std::vector<Link>{{{45, 30}, {35, 30}}, {{15, 5}, {25, 5}}});
        std::vector<Cell> route;
        QVERIFY(router.findRoute({2, 5}, {60, 30}, route));
        QVERIFY(route.front() == Cell::at(2, 5) && route.back() == Cell::at(60, 30));
        QCOMPARE(jumpsIn(route), 2);
        QCOMPARE(router.walkingCost({15, 5}, {25, 5}, noWay), Cost{10 * straightLength * 20});

        router.setCost({35, 30}, 0);
        QVERIFY(router.connected({2, 5}, {30, 30}) && !router.connected({2, 5}, {60, 30}));
        router.setLinks({});
        QVERIFY(!router.connected({2, 5}, {30, 30}));
    }

    void oneIsTakenOnlyWhereItIsTheShorterWay()
    {
        Router router(fields());
        router.setCost({20, 47}, 10);
        router.setLinks(std::vector<Link>{{{15, 5}, {25, 5}}});
        std::vector<Cell> route;
        QVERIFY(router.findRoute({10, 8}, {30, 8}, route) && jumpsIn(route) == 1);
        QVERIFY(router.findRoute({10, 44}, {30, 44}, route) && jumpsIn(route) == 0);
        QVERIFY(router.findRoute({15, 5}, {15, 5}, route) && route.size() == 1);
    }

    void aLimitNeverChangesACostAndNoLinkRaisesOne()
    {
        Grid<std::uint8_t> costs = fields();
        costs[{20, 47}] = costs[{40, 0}] = 10;
        const Router plain(costs);
        Router router(costs);
        router.setLinks(std::vector<Link>{{{45, 30}, {35, 30}}, {{15, 5}, {25, 5}}, {{5, 40}, {60, 44}}});
        RandomStream random = RandomStream::of(2, 1);
        const auto anyCell = [&] {
            const int x = random.below(64);
            return Cell::at(x % 20 == 0 ? x + 1 : x, random.below(48));
        };
        for (int round = 0; round < 300; ++round) {
            const Cell from = anyCell();
            const Cell to = anyCell();
            const Cost cost = router.walkingCost(from, to, noWay).value_or(noWay);
            QVERIFY(cost <= plain.walkingCost(from, to, noWay).value_or(-1));
            QCOMPARE(router.walkingCost(from, to, cost), cost);
            QVERIFY(!router.walkingCost(from, to, cost - 1));
        }
    }
};
STEADING_SUITE(LinksTest);

} // namespace steading::path::links_test

#include "links_test.moc"
