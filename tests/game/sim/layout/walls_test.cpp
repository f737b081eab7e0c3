#include "game/path/router.h"
#include "tests/game/sim/layout/laid_out.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::walls_test {

using namespace orders;

void finishAllSites(LaidOut& t)
{
    for (const Building& building : std::vector(t.world.state.buildings.rows))
        if (building.kind && building.stage != Stage::Finished)
            t.order(FinishBuilding{building.footprint.middleCell()});
}

path::Cost costBetween(const LaidOut& t, Cell from, Cell to)
{
    return t.world.derived.router->walkingCost(from, to, path::noWay).value();
}

class WallsTest : public QObject {
    Q_OBJECT

private slots:
    void nobodySlipsThroughAHedgeAtAnyAngle()
    {
        for (int degrees = 0; degrees < 180; degrees += 7) {
            LaidOut t;
            const Footprint line{Point::centreOf({32, 22}), {}, Angle(degrees)};
            const auto cellAt = [&](int along, int across) {
                return line.cellAt({along * Point::perCell, across * Point::perCell});
            };
            const path::Cost straight = costBetween(t, cellAt(0, -3), cellAt(0, 3));
            t.order(BuildRow{t.kind("hedge"), cellAt(-14, 0), cellAt(14, 0)});
            finishAllSites(t);
            QVERIFY2(costBetween(t, cellAt(0, -3), cellAt(0, 3)) > 4 * straight, qPrintable(QString::number(degrees)));
        }
    }

    void aRingCanBeClosedOnlyByAGate()
    {
        LaidOut t;
        const State bare = t.world.state;
        for (int along = 0; along < 6; along += 2) {
            t.built("hedge", 20 + along, 20);
            t.built("hedge", 26, 20 + along, Angle{90});
            t.built("hedge", 20, 21 + along, Angle{90});
        }
        t.built("hedge", 21, 26);
        t.built("hedge", 25, 26);
        QCOMPARE(t.verdict(Build{t.kind("hedge"), {23, 26}}), refusals::cutsOff.text);
        t.built("wicket_gate", 23, 26);
        QVERIFY(!passable(t.world, {22, 20}) && connected(t.world, {23, 23}, {40, 40}));
        const State hedged = t.world.state;
        restoreState(t.world, bare);
        QVERIFY(passable(t.world, {22, 20}));
        restoreState(t.world, hedged);
        t.audit();
    }

    void whoeverStandsOnAPlannedHedgeCanStillLeaveIt()
    {
        LaidOut t;
        t.order(Build{.kind = t.kind("hedge"), .corner = {20, 20}, .planned = true});
        t.built("hedge", 20, 19);
        t.built("hedge", 20, 21);
        t.built("hedge", 18, 20);
        QCOMPARE(t.verdict(Build{t.kind("hedge"), {22, 20}}), refusals::cutsOff.text);
    }

    void aHedgeIsBuiltAndPulledDownFromWhicheverSideIsOpen()
    {
        LaidOut t;
        t.hireBuilders();
        const BuildingId hedge = t.site("hedge", 21, 15);
        const Cell front = t[hedge].door;
        t.built("cottage", 20, 16);
        QVERIFY(!passable(t.world, front));
        QVERIFY(t.runUntil([&] { return t[hedge].inUse(); }, months(2)));
        t.order(Demolish{t[hedge].area});
        QVERIFY(t.runUntil([&] { return !t.at({21, 15}); }, months(2)));
        QVERIFY(passable(t.world, {21, 15}));
    }

    void gatesLampsAndPavingStandOnFinishedRoadsAndBeforeDoors()
    {
        LaidOut t;
        t.hireBuilders();
        t.order(GrantRank{4});
        const Cell door = t[t.built("cottage", 30, 10)].door;
        t.order(LayRoad{t.road("dirt_road"), {10, 20}, {24, 20}});
        QCOMPARE(t.verdict(Build{t.kind("lantern_post"), {12, 20}}),
                 "it can stand on a road only once the work there is done");
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.empty(); }, months(3)));
        QCOMPARE(t.verdict(Build{t.kind("hedge"), {12, 20}}), refusals::onRoad.text);
        QCOMPARE(t.verdict(Build{t.kind("rowan"), door}), refusals::blocksDoor.text);
        const path::Cost cost = costBetween(t, {10, 20}, {24, 20});
        t.built("lantern_post", 12, 20);
        t.built("wicket_gate", 14, 20, Angle{90});
        t.built("cobbles", door.x - 1, door.y);
        t.built("cobbles", 18, 19);
        QCOMPARE(costBetween(t, {10, 20}, {24, 20}), cost);

        t.order(Demolish{{{12, 20}, {12, 20}}});
        QVERIFY(t.runUntil([&] { return !t.at({12, 20}); }, months(2)));
        QVERIFY(t.world.state.surface[Cell(12, 20)].road && t.world.state.roadworks.empty());
    }
};
STEADING_SUITE(WallsTest);

} // namespace steading::walls_test

#include "walls_test.moc"
