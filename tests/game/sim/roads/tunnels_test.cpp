#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/invariants.h"
#include "game/world/roads/tunnels.h"
#include "game/world/walks.h"
#include "tests/game/sim/roads/hills.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::tunnels_test {

using namespace orders;

constexpr Cell nearPortal{17, 20};
constexpr Cell farPortal{8, 20};
constexpr Area wood{{0, 0}, {2, 2}};

void openAtOnce(TinyWorld& t)
{
    t.order(DigTunnel{nearPortal, farPortal});
    while (const RoadworkId id = occupantsOf(t.world, nearPortal).roadwork)
        finishRoadwork(t.world, id);
    t.audit();
}

bool everyoneIsInTown(const TinyWorld& t)
{
    for (const Citizen& citizen : t.world.state.citizens)
        if (!connected(t.world, citizen.cell, nearPortal))
            return false;
    return true;
}

class TunnelsTest : public QObject {
    Q_OBJECT

private slots:
    void itIsDugFromTheSideThatCanBeReachedAndThenUsed()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        settle(t, 3);
        t.order(DigTunnel{farPortal, nearPortal});
        QVERIFY(!finishesRoadworks(t, seconds(60)) && !connected(t.world, nearPortal, farPortal));
        QVERIFY(finishesRoadworks(t));
        QCOMPARE(t.account("log").used, 18);
        QCOMPARE(walkBetween(t.world, nearPortal, farPortal), 9 * 6);
        QVERIFY(!passable(t.world, {12, 20}));

        t.order(Clear{wood});
        QVERIFY(t.runUntil([&] { return t.stock(t.stockpile, "log") > 42; }, months(6)));
    }

    void aWalkerIsOutOfSightForAsLongAsTheWalkTakes()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        settle(t, 0);
        openAtOnce(t);
        const CitizenId walker = t.person(20, 20);
        t.order(Clear{wood});
        QVERIFY(t.runUntil([&] { return isUnderground(t.world, t[walker]); }, months(1)));
        const Tick entered = t.world.state.tick;
        QVERIFY(t.runUntil([&] { return !isUnderground(t.world, t[walker]); }, months(1)));
        QCOMPARE(t.world.state.tick - entered, Ticks{9} * 6 * t.rules().body.ticksPerStepCost);
        QVERIFY(presentCell(t.world, t[walker]) == farPortal);
    }

    void closingItStrandsNobodyWheneverItIsCondemned()
    {
        for (int delay = 0; delay < 90; delay += 11) {
            TinyWorld t(ridgeLand);
            generateRidge(t);
            settle(t, 6);
            openAtOnce(t);
            t.order(Clear{wood});
            t.run(seconds(delay));
            t.order(Demolish{delay % 2 == 0 ? Area{nearPortal, nearPortal} : Area{farPortal, farPortal}});
            QVERIFY(finishesRoadworks(t, months(3)));
            QVERIFY(t.world.state.roadways.tunnels.empty() && !t.world.state.surface[farPortal].road);
            QVERIFY(!connected(t.world, nearPortal, farPortal) && everyoneIsInTown(t));
        }
    }

    void whatIsOrderedAtOnePortalHoldsForBoth()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        const State before = t.world.state;
        t.order(DigTunnel{nearPortal, farPortal});
        t.order(Demolish{{farPortal, farPortal}});
        QVERIFY(t.world.state.roadworks.empty() && t.world.state.roadways.tunnels.empty());

        openAtOnce(t);
        t.order(Demolish{{farPortal, farPortal}});
        QCOMPARE(t.world.state.roadworks.size(), 2U);
        t.order(Reprieve{{nearPortal, nearPortal}});
        QVERIFY(t.world.state.roadworks.empty() && connected(t.world, nearPortal, farPortal));

        restoreState(t.world, before);
        QVERIFY(!connected(t.world, nearPortal, farPortal));
    }

    void itSaysWhyItCannotBeDug()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        QCOMPARE(t.verdict(DigTunnel{{30, 20}, {45, 20}}),
                 "a tunnel must run under a hill all the way; move the portals to where it rises");
        QCOMPARE(t.verdict(DigTunnel{{16, 20}, {9, 20}}), "a tunnel is from %1 to %2 cells long");
        QCOMPARE(t.verdict(DigTunnel{{14, 20}, {2, 20}}),
                 "a portal must stand where people can walk; try the foot of the cliff");
        QCOMPARE(t.verdict(DigTunnel{nearPortal, {-1, 20}}), "that is off the map");
        openAtOnce(t);
        QCOMPARE(t.verdict(DigTunnel{nearPortal, {8, 22}}), "a portal needs a cell that has no other work or portal");
        const auto cutAt = [](int y) { return ShapeGround{{Cell::at(12, y), Cell::at(13, y)}, Shaping::Exact, {200}}; };
        QCOMPARE(t.verdict(cutAt(20)), "it would break into a tunnel");
        QCOMPARE(t.verdict(cutAt(23)), "allowed");

        State twice = t.world.state;
        twice.roadways.tunnels.push_back({nearPortal, {8, 22}});
        QVERIFY(!checkState(t.rules(), twice));
    }
};
STEADING_SUITE(TunnelsTest);

} // namespace steading::tunnels_test

#include "tunnels_test.moc"
