#include "game/profile/allocations.h"
#include "game/sim/jobs/job.h"
#include "game/sim/jobs/walking.h"
#include "game/sim/systems/people/life.h"
#include "game/world/edit/people.h"
#include "game/world/edit/places.h"
#include "game/world/invariants.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::walking_test {
namespace {

constexpr Ticks overGrass = 50;

/// Someone who has just set out on a stroll.
CitizenId setOut(TinyWorld& t, Cell from, Cell to)
{
    const CitizenId id = t.person(from.x, from.y);
    beginJob(t.world, id, t.task("stroll")).spot = to;
    t.run(2);
    return id;
}

/// Runs on to halfway through that step of the leg, counted from 0.
void runIntoStep(TinyWorld& t, CitizenId id, int step)
{
    t.run(t[id].stepBegan + step * overGrass + overGrass / 2 - t.world.state.tick);
}

std::vector<Cell> wornCells(const TinyWorld& t)
{
    std::vector<Cell> worn;
    for (const Cell cell : mapArea(t.world))
        if (t.world.state.surface[cell].wear > 0)
            worn.push_back(cell);
    return worn;
}

std::vector<Cell> rowOf(int first, int last, int y)
{
    std::vector<Cell> cells;
    for (int x = first; x <= last; ++x)
        cells.push_back(Cell::at(x, y));
    return cells;
}

} // namespace

class WalkingTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkerWakesOnceALegAndWearsEveryCell()
    {
        TinyWorld t;
        const CitizenId man = setOut(t, {2, 5}, {42, 5});
        const Tick began = t[man].stepBegan;
        std::vector<Cell> stops;
        while (isWalking(t[man])) {
            stops.push_back(t[man].nextCell);
            t.run(t[man].wakes - t.world.state.tick + 1);
        }
        QCOMPARE(stops, (std::vector<Cell>{{18, 5}, {33, 5}, {42, 5}}));
        QCOMPARE(t[man].stepBegan - began, 40 * overGrass);
        QCOMPARE(wornCells(t), rowOf(3, 42, 5));
    }

    void aLegEndsWhereThePaceChanges()
    {
        TinyWorld t({{"....===.", "^^^^~~~^"}});
        const CitizenId man = setOut(t, {0, 0}, {9, 0});
        for (const auto& [x, ticks] : {std::pair(3, 3 * overGrass), std::pair(6, 3 * Ticks{35})}) {
            QCOMPARE(t[man].nextCell, Cell::at(x, 0));
            QCOMPARE(t[man].wakes - t[man].stepBegan, ticks);
            t.run(t[man].wakes - t.world.state.tick + 1);
        }
    }

    void aWalkerIsSeenWhereTheyHaveGotTo()
    {
        TinyWorld t;
        const CitizenId man = setOut(t, {2, 5}, {22, 5});
        runIntoStep(t, man, 7);
        QCOMPARE(presentCell(t.world, t[man]), (Cell{9, 5}));
        QCOMPARE(positionOf(t.world, t[man], t.world.state.tick), (Point{10 * Point::perCell, 1408}));
        QCOMPARE(routeOf(t.world, t[man]), rowOf(10, 22, 5));
    }

    void anInterruptedWalkerFinishesOnlyTheStep()
    {
        TinyWorld t;
        const CitizenId man = setOut(t, {2, 5}, {42, 5});
        runIntoStep(t, man, 7);
        const Tick now = t.world.state.tick;
        const Point seen = positionOf(t.world, t[man], now);
        interrupt(t.world, man);
        t.audit();
        QCOMPARE(positionOf(t.world, t[man], now), seen);
        QCOMPARE(t[man].nextCell, (Cell{10, 5}));
        QCOMPARE(t[man].wakes - now, overGrass / 2);
        QCOMPARE(wornCells(t), rowOf(3, 9, 5));
    }

    void whoeverDiesOnTheWayDropsTheirLoadThere()
    {
        TinyWorld t;
        const CitizenId man = setOut(t, {2, 5}, {42, 5});
        t.account("log").brought += 2;
        t[man].load = {t.good("log"), 2};
        runIntoStep(t, man, 12);
        die(t.world, man, DeathCause::OldAge);
        QVERIFY(occupantsOf(t.world, {14, 5}).feature);
        QCOMPARE(std::ranges::find(t.world.events, EventKind::Died, &Event::kind)->cell, (Cell{14, 5}));
        t.run(seconds(30));
    }

    void aBuildingRaisedAcrossALegIsWalkedRound_data()
    {
        QTest::addColumn<int>("left");
        QTest::newRow("behind") << 1;
        QTest::newRow("overhead") << 8;
        QTest::newRow("on the next cell") << 10;
        QTest::newRow("ahead") << 13;
    }

    void aBuildingRaisedAcrossALegIsWalkedRound()
    {
        QFETCH(const int, left);
        TinyWorld t;
        const CitizenId man = setOut(t, {2, 5}, {42, 5});
        runIntoStep(t, man, 7);
        const BuildingId site = t.site("cottage", left, 4);
        t.audit();
        QVERIFY(squaredDistance(presentCell(t.world, t[man]), {9, 5}) <= (left == 8 ? 25 : 0));
        const auto isInAWall = [&] { return !passable(t.world, presentCell(t.world, t[man])); };
        QVERIFY(t.runUntil([&] { return t[man].cell == Cell{42, 5} || isInAWall(); }, seconds(60)));
        QVERIFY(!isInAWall());
        QVERIFY(std::ranges::none_of(wornCells(t), [&](Cell cell) { return t[site].area.contains(cell); }));
    }

    void aWalkerStopsShortOfABridgeThatFalls()
    {
        TinyWorld t({{"..============.", "~~~~~~~~~~~~~~~"}});
        const CitizenId man = setOut(t, {1, 0}, {20, 0});
        t.run(3 * 35 + 10);
        setRoad(t.world, {11, 0}, {});
        stepAside(t.world, {{11, 0}, {11, 0}});
        QCOMPARE(t[man].nextCell, (Cell{5, 0}));
        QVERIFY(t.runUntil([&] { return t[man].idle == Reason::NoRoute; }, seconds(1)));
    }

    void aLegThatCouldNotBeWalkedIsRefused()
    {
        TinyWorld t({{"...^.", "."}});
        const CitizenId man = t.person(0, 0);
        const auto faultOfLegTo = [&](Cell end) {
            State state = t.world.state;
            state.citizens[man].nextCell = end;
            const Result<> sound = checkState(t.rules(), state);
            return sound ? std::string() : sound.error().english();
        };
        QCOMPARE(faultOfLegTo({longestLeg, longestLeg}), "");
        QCOMPARE(faultOfLegTo({0, longestLeg + 1}), "citizens[0].nextCell is not a straight leg away");
        QCOMPARE(faultOfLegTo({1, 2}), "citizens[0].nextCell is not a straight leg away");
        QCOMPARE(faultOfLegTo({5, 0}), "citizens[0].nextCell lies beyond a blocked cell");
    }

    void aLegOfAnyDurationCanBeCutShort()
    {
        for (const Ticks before : {0, 1, 7, 1000}) {
            for (const Ticks after : {0, 1, 7, 1000}) {
                TinyWorld t;
                const CitizenId man = t.person(0, 0);
                t[man].nextCell = {13, 13};
                t[man].stepBegan = t.world.state.tick - before;
                wakeAt(t.world, man, t.world.state.tick + after);
                interrupt(t.world, man);
                t.audit();
                const Cell end = t[man].nextCell;
                QVERIFY(t.runUntil([&] { return t[man].cell == end; }, after + 1));
            }
        }
    }

    void everyoneNearAnAreaIsFoundWhereverTheirLegBegan()
    {
        TinyWorld t;
        const CitizenId comer = setOut(t, {20, 5}, {60, 5});
        t.person(5, 40);
        runIntoStep(t, comer, 15);
        std::vector<CitizenId> found;
        forEachCitizenNear(t.world, {{36, 5}, {36, 5}}, [&](CitizenId id) { found.push_back(id); });
        QCOMPARE(found, std::vector{comer});
    }

    void anAlarmThatIsSetAgainOrPutOffWakesOnce()
    {
        TinyWorld t;
        const CitizenId man = setOut(t, {2, 5}, {42, 5});
        const Tick due = t[man].wakes;
        for (const Tick tick : {due - 100, due, due})
            wakeAt(t.world, man, tick);
        t.run(due - t.world.state.tick);
        QCOMPARE(t[man].cell, (Cell{2, 5}));
        t.run(1);
        QCOMPARE(t[man].cell, (Cell{18, 5}));
    }

    void aWarmWheelDoesNotAllocate()
    {
        AlarmWheel wheel;
        for (std::uint32_t slot = 0; slot < 500; ++slot)
            wheel.set({Tick::of(slot % 7), CitizenId::of(slot, 1)});
        Tick now;
        const auto allocationsInATurn = [&] {
            const std::uint64_t before = profile::allocationCount();
            for (const Tick end = now + AlarmWheel::ticksPerTurn; now < end; now = now + 1)
                for (const Alarm alarm : wheel.takeDue(now))
                    wheel.set({now + 7, alarm.citizen});
            return profile::allocationCount() - before;
        };
        allocationsInATurn();
        QCOMPARE(allocationsInATurn(), 0U);
        QCOMPARE(wheel.all().size(), 500U);
    }

    void alarmsRingInTheOrderOfIdsHoweverTheyWereSet()
    {
        const auto alarm = [](Ticks tick, std::uint32_t slot) { return Alarm{Tick::of(tick), CitizenId::of(slot, 1)}; };
        constexpr Ticks nextTurn = 9 + AlarmWheel::ticksPerTurn;
        AlarmWheel wheel;
        wheel.set(alarm(nextTurn, 3));
        wheel.set(alarm(10, 2));
        std::vector<Alarm> inOrder;
        for (std::uint32_t slot = 0; slot < 40; ++slot) {
            wheel.set(alarm(9, slot * 7 % 40));
            inOrder.push_back(alarm(9, slot));
        }
        QVERIFY(wheel.takeDue(Tick::of(8)).empty());
        QVERIFY(std::ranges::equal(wheel.takeDue(Tick::of(9)), inOrder));
        QVERIFY(wheel.all() == (std::vector{alarm(10, 2), alarm(nextTurn, 3)}));
        QVERIFY(std::ranges::equal(wheel.takeDue(Tick::of(nextTurn)), std::array{alarm(nextTurn, 3)}));
    }
};
STEADING_SUITE(WalkingTest);

} // namespace steading::walking_test

#include "walking_test.moc"
