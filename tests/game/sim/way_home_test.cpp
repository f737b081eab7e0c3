#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/sim/systems/people/housing.h"
#include "game/world/edit/places.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::way_home_test {
namespace {

/// A river at 16 to 19, with the town east of it and a wood to the west.
constexpr std::string_view riverRow = "TTTTTT..........~~~~.";
const TinyLand valley{.map = {riverRow, riverRow, riverRow, riverRow, riverRow, riverRow}};
constexpr Cell town{32, 24};
constexpr Area wood{{0, 0}, {5, 5}};

Area bridgeAt(TinyWorld& t, int y, int west = 16, int east = 19)
{
    const Area span{Cell::at(west, y), Cell::at(east, y)};
    for (const Cell cell : span)
        setRoad(t.world, cell, t.road("bridge"));
    return span;
}

bool falls(TinyWorld& t, Ticks limit = months(1))
{
    return t.runUntil([&] { return t.world.state.roadworks.empty(); }, limit);
}

bool everyoneIsInTown(const TinyWorld& t)
{
    bool all = true;
    for (const Citizen& citizen : t.world.state.citizens)
        all = all && connected(t.world, citizen.cell, town);
    return all;
}

} // namespace

class WayHomeTest : public QObject {
    Q_OBJECT

private slots:
    void aBridgeWaitsForThoseBeyondItWheneverItIsCondemned()
    {
        for (int delay = 0; delay < 90; delay += 9) {
            TinyWorld t(valley);
            t.provide();
            const Area bridge = bridgeAt(t, 20);
            for (int index = 0; index < 6; ++index)
                t.person(22 + 3 * index, 20);
            t.order(orders::Clear{wood});
            t.run(seconds(delay));
            t.order(orders::Demolish{bridge});
            QVERIFY(falls(t));
            QVERIFY(!passable(t.world, bridge.min) && everyoneIsInTown(t));
        }
    }

    void itSaysForHowManyItWaitsAndTheyWhyTheyWalk()
    {
        TinyWorld t(valley);
        const Area bridge = bridgeAt(t, 20);
        t.person(21, 20);
        const CitizenId child = t.person(2, 44, 4);
        t.person(14, 20);
        t.order(orders::Demolish{bridge});
        t.run(seconds(1));
        QCOMPARE(roadworkAt(t.world, bridge.min)->awaited, 2);
        QCOMPARE(t[child].idle, Reason::CalledBack);
        QVERIFY(falls(t) && everyoneIsInTown(t));
    }

    void severalBridgesAllComeDown()
    {
        TinyWorld t({.map = {".......~~.......~~~~."}});
        t.provide();
        bridgeAt(t, 5);
        bridgeAt(t, 40);
        const Area furthest = bridgeAt(t, 20, 7, 8);
        for (const int x : {1, 12, 22})
            t.person(x, 10);
        t.order(orders::Demolish{{{0, 0}, {20, 47}}});
        QVERIFY(falls(t));
        QVERIFY(!passable(t.world, furthest.min) && everyoneIsInTown(t));
    }

    void oneOfTwoBridgesWaitsForNobody()
    {
        TinyWorld t(valley);
        t.provide();
        bridgeAt(t, 5);
        const Area spare = bridgeAt(t, 20);
        const CitizenId feller = t.person(6, 3);
        t.person(21, 20);
        t.order(orders::Clear{wood});
        t.run(seconds(1));
        t.order(orders::Demolish{spare});
        t.order(orders::Prioritise{spare, Priority::Urgent});
        QVERIFY(t.runUntil([&] { return t[feller].idle == Reason::CalledBack || !passable(t.world, spare.min); },
                           months(1)));
        QVERIFY(!passable(t.world, spare.min));
    }

    void thoseWhoLiveBeyondItStayOnlyWithAStoreForFood()
    {
        for (const bool stocked : {true, false}) {
            TinyWorld t(valley);
            t.provide();
            const Area bridge = bridgeAt(t, 20);
            const BuildingId cottage = t.built("cottage", 4, 20);
            if (stocked)
                t.put(t.built("barn", 4, 30), "bread", 200);
            const CitizenId settler = t.person(40, 10);
            moveTo(t.world, settler, cottage);
            t.person(10, 10);
            t.order(orders::Demolish{bridge});
            QVERIFY(falls(t));
            QCOMPARE(t[settler].home == cottage, stocked);
            QCOMPARE(connected(t.world, t[settler].cell, town), !stocked);
        }
    }

    void aReprievedBridgeIsUsedAgain()
    {
        TinyWorld t(valley);
        t.provide();
        const Area bridge = bridgeAt(t, 20);
        t.person(2, 40);
        t.order(orders::Clear{wood});
        t.order(orders::Demolish{bridge});
        t.run(seconds(5));
        t.order(orders::Reprieve{bridge});
        QVERIFY(!t.world.derived.routerWithoutCondemned);
        QVERIFY(t.runUntil([&] { return t.account("log").made > 0; }, months(1)));
    }

    void aSiteDoesNotCloseAGapOnceTheBridgeRoundItHasGone()
    {
        // The river leaves a neck of land four cells wide along the top.
        TinyWorld t({.map = {".", ".................T", ".", ".", "................~~~~."}});
        const Area bridge = bridgeAt(t, 8);
        const BuildingId site = t.site("cottage", 16, 0, Facing::East);
        t.order(orders::Demolish{bridge});
        finishRoadwork(t.world, occupantsOf(t.world, bridge.min).roadwork);
        t.person(24, 3);
        QVERIFY(t.runUntil([&] { return t[site].stall == Reason::WouldCutOff; }, months(1)));
        QVERIFY(connected(t.world, {2, 2}, town));
    }

    void aCondemnedBridgeIsNoWayRoundANewBuilding()
    {
        TinyWorld t({.map = {".", ".", ".", ".", "................~~~~."}});
        const Area bridge = bridgeAt(t, 8);
        const orders::Build plug{t.kind("cottage"), {16, 0}, Facing::East};
        QCOMPARE(t.verdict(plug), "allowed");
        t.order(orders::Demolish{bridge});
        QCOMPARE(t.verdict(plug), refusals::cutsOff.text);
    }
};
STEADING_SUITE(WayHomeTest);

} // namespace steading::way_home_test

#include "way_home_test.moc"
