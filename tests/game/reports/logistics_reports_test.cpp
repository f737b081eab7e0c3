// The figures of districts, and what a route says of itself.
#include "game/history/history.h"
#include "game/protocol/reports/logistics/routes.h"
#include "game/reports/logistics/district_figures.h"
#include "game/sim/systems/people/housing.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::logistics_reports_test {

class LogisticsReportsTest : public QObject {
    Q_OBJECT

private slots:
    void eachDistrictCountsWhatStandsInItAndWhoLivesThere()
    {
        TinyWorld t;
        t.provide();
        const BuildingId home = t.built("cottage", 4, 4);
        const BuildingId workshop = t.built("woodcutter", 44, 4);
        t.put(t.built("stockpile", 12, 4), "firewood", 25);
        t.order(orders::SetPosts{t.cellOf(workshop), 1});
        t.order(orders::MarkDistrict{{{{{0, 0}, {20, 20}}, 1}, {{{40, 0}, {60, 20}}, 5}}});
        moveTo(t.world, t.person(5, 12), home);
        moveTo(t.world, t.person(6, 12, 25, Sex::Female), home);
        t.run(seconds(10));

        const std::vector<protocol::DistrictFigures> all = reports::districtFiguresOf(t.world).districts;
        QCOMPARE(all.size(), 3U);
        const auto& [elsewhere, homes, works] = std::tie(all[0], all[1], all[2]);
        QVERIFY(homes.number == 1 && works.number == 5);
        QVERIFY(homes.people == 2 && homes.homes == 1 && homes.posts == 0 && homes.fuel > 0 && homes.monthsOfFood == 0);
        QCOMPARE(homes.walkToWork, walkingDistance(t[home].door, t[workshop].door) / 10);
        QVERIFY(homes.beauty.has_value() && !works.beauty.has_value());
        QVERIFY(works.people == 0 && works.posts == 1 && works.postsFilled == 1 && works.stock.empty());
        QCOMPARE(elsewhere.food, storedFor(t.world, Use::Food));
    }

    void aRouteSaysWhyItStandsStillAndWhenACartIsOnItsWay()
    {
        using enum protocol::RouteTrouble;
        TinyWorld t;
        t.provide();
        t.order(orders::GrantRank{3});
        const BuildingId west = t.built("stockpile", 2, 2);
        const BuildingId east = t.built("stockpile", 56, 2);
        const GoodKind stone = t.good("stone");
        const auto route = [&] {
            const history::History history(makeWorld(t.world.rules, t.world.state), {});
            return protocol::RoutesReport::maker().make(history)->routes.at(0);
        };
        t.order(orders::SetCartRoute{t.cellOf(west), t.cellOf(east), {stone}});
        QCOMPARE(route().trouble, NoCarters);
        t.built("carters_yard", 28, 10);
        const CitizenId carter = t.person(30, 20);
        t.run(seconds(10));
        QCOMPARE(route().trouble, NoneToTake);

        t.put(west, "stone", 20);
        QVERIFY(route().trouble == NoCartYet && route().carts == 0 && !route().sinceLastLoad);
        t.order(orders::SetStoreLimit{t.cellOf(west), stone, 19});
        QVERIFY(t.runUntil([&] { return t[carter].load.good == stone; }, months(1)));
        QVERIFY(route().trouble == None && route().carts == 1 && route().goodsThisYear == 1);
        QVERIFY(t.runUntil([&] { return t.stock(east, "stone") == 1; }, months(1)));
        QVERIFY(route().trouble == NoneToTake && route().carts == 0 && route().sinceLastLoad > 0);

        t.put(west, "stone", 1);
        t.run(seconds(30));
        QVERIFY(route().trouble == NoCartYet && route().loadsThisYear == 1);
        t.order(orders::SetStoreLimit{t.cellOf(east), stone, 0, 1});
        QCOMPARE(route().trouble, NoRoom);
    }
};
STEADING_SUITE(LogisticsReportsTest);

} // namespace steading::logistics_reports_test

#include "logistics_reports_test.moc"
