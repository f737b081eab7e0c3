#include "game/sim/systems/buildings/fire.h"
#include "game/world/edit/places.h"
#include "tests/game/sim/roads/hills.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::broken_bridges_test {

using namespace orders;

const TinyLand riverLand{.map = {"..........~~~~~~."}};

void bridgeAt(TinyWorld& t, int y, std::string_view kind)
{
    for (int x = 10; x < 16; ++x)
        setRoad(t.world, Cell::at(x, y), t.road(kind));
}

int cellsOfKind(const TinyWorld& t, std::string_view kind)
{
    return static_cast<int>(std::ranges::count(t.world.state.surface.cells, t.road(kind), &Surface::road));
}

class BrokenBridgesTest : public QObject {
    Q_OBJECT

private slots:
    void aFloodBreaksTimberButNotStoneAndLabourersMendIt()
    {
        TinyWorld t(riverLand);
        bridgeAt(t, 10, "bridge");
        bridgeAt(t, 40, "stone_bridge");
        const auto whole = t.world.derived.router->walkingCost({8, 10}, {17, 10}, path::noWay).value();
        t.order(StartHardship{t.rules().hardships.find("flood")});
        QVERIFY(t.runUntil([&] { return cellsOfKind(t, "broken_bridge") > 0; }, months(4)));
        QCOMPARE(cellsOfKind(t, "stone_bridge"), 6);
        QCOMPARE(t.count(EventKind::BridgeBroken), 1);
        const auto broken = t.world.derived.router->walkingCost({8, 10}, {17, 10}, path::noWay).value();
        QVERIFY(broken > whole);

        t.run(months(4));
        const int toMend = cellsOfKind(t, "broken_bridge");
        settle(t, 4);
        QVERIFY(finishesRoadworks(t));
        QCOMPARE(cellsOfKind(t, "bridge"), 6);
        QCOMPARE(t.account("log").used, toMend);
    }

    void aFireOnTheBankBreaksOnlyTimber_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("breaks");
        QTest::newRow("timber") << "bridge" << true;
        QTest::newRow("stone") << "stone_bridge" << false;
    }

    void aFireOnTheBankBreaksOnlyTimber()
    {
        QFETCH(const QString, kind);
        QFETCH(const bool, breaks);
        TinyWorld t(riverLand);
        for (int y = 8; y < 16; ++y)
            bridgeAt(t, y, kind.toStdString());
        const BuildingId home = t.built("cottage", 16, 10);
        ignite(t.world, home);
        QVERIFY(t.runUntil([&] { return !t.world.state.buildings.contains(home); }, months(6)));
        QCOMPARE(cellsOfKind(t, "broken_bridge") > 0, breaks);
        QVERIFY(connected(t.world, {5, 10}, {30, 10}));
    }

    void aWreckCannotBeOrdered()
    {
        const TinyWorld t(riverLand);
        QCOMPARE(t.verdict(LayRoad{t.road("broken_bridge"), {10, 5}, {15, 5}}), "that is neither a road nor a bridge");
    }
};
STEADING_SUITE(BrokenBridgesTest);

} // namespace steading::broken_bridges_test

#include "broken_bridges_test.moc"
