#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/staffing.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/places.h"
#include "game/world/walks.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::walking_cost_test {

/// A river down x = 12, whose only bridge is at the top of the map.
TinyWorld riverside(int month = 6)
{
    return TinyWorld({.map = {"............=.", "............~."}, .month = month});
}

/// Runs until they have a job of that task.
const Job& nextJob(TinyWorld& t, CitizenId id, std::string_view task)
{
    t.runUntil([&] { return t[id].job.task == t.task(task); }, seconds(40));
    return t[id].job;
}

/// Each choice is offered something just across the river, and something further off on its own bank.
class WalkingCostTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkIsMeasuredInCellsOfOpenGround()
    {
        TinyWorld t = riverside();
        QCOMPARE(walkBetween(t.world, {20, 40}, {25, 40}), 50);
        QVERIFY(walkBetween(t.world, {13, 40}, {11, 40}) >= 800);
        QVERIFY(!walkBetween(t.world, {13, 40}, {11, 40}, 700));
        QVERIFY(!walkBetween(t.world, {13, 40}, {12, 40}));
    }

    void aMealIsEatenOnTheOwnBank()
    {
        TinyWorld t = riverside();
        const BuildingId near = t.built("granary", 5, 36);
        const BuildingId far = t.built("granary", 40, 36);
        t.put(near, "bread", 50);
        t.put(far, "bread", 50);
        const CitizenId hungry = t.person(14, 40);
        t[hungry].hunger = 60;
        QCOMPARE(nextJob(t, hungry, "eat").source, far);
    }

    void aStoreByARoadBeatsANearerOneAcrossTheGrass()
    {
        TinyWorld t;
        const BuildingId byGrass = t.built("granary", 2, 36);
        const Cell start = t[byGrass].door + Cell{26, 0};
        const BuildingId byRoad = t.built("granary", 58, 36);
        for (const Cell cell : Area{start, t[byRoad].door})
            setRoad(t.world, cell, t.road("stone_road"));
        t.put(byGrass, "bread", 50);
        t.put(byRoad, "bread", 50);
        const CitizenId hungry = t.person(start.x, start.y);
        t[hungry].hunger = 60;
        QCOMPARE(nextJob(t, hungry, "eat").source, byRoad);
    }

    void aHomeAcrossTheRiverIsNotWorthTheWalkForAMeal()
    {
        TinyWorld t = riverside();
        const BuildingId home = t.built("cottage", 6, 36);
        const BuildingId granary = t.built("granary", 30, 36);
        t.put(home, "bread", 50);
        t.put(granary, "bread", 50);
        const CitizenId hungry = t.person(14, 40);
        moveTo(t.world, hungry, home);
        t[hungry].hunger = 60;
        QCOMPARE(nextJob(t, hungry, "eat").source, granary);
    }

    void warmthIsSoughtOnTheOwnBank()
    {
        TinyWorld t = riverside(1);
        const BuildingId near = t.built("shelter", 7, 38);
        const BuildingId far = t.built("shelter", 40, 38);
        t.put(near, "firewood", 10);
        t.put(far, "firewood", 10);
        const CitizenId cold = t.person(14, 40);
        t[cold].chill = 60;
        QCOMPARE(nextJob(t, cold, "warm").site(), far);
    }

    void goodsAreStoredOnTheOwnBank()
    {
        TinyWorld t = riverside();
        t.built("stockpile", 4, 36);
        const BuildingId far = t.built("stockpile", 40, 36);
        t.account("log").brought += 3;
        dropGoods(t.world, {15, 40}, {t.good("log"), 3});
        QCOMPARE(nextJob(t, t.person(14, 40), "stow").site(), far);
    }

    void aSiteIsSuppliedFromItsOwnBank()
    {
        TinyWorld t = riverside();
        const BuildingId near = t.built("stockpile", 4, 36);
        const BuildingId far = t.built("stockpile", 45, 36);
        t.put(near, "log", 30);
        t.put(far, "log", 30);
        t.site("cottage", 14, 36);
        QCOMPARE(nextJob(t, t.person(20, 44), "haul").source, far);
    }

    void aMarkedTreeOnTheOwnBankIsFelledBeforeAWoodAcrossTheRiver()
    {
        TinyWorld t = riverside();
        t.provide();
        const auto plant = [&](Cell cell) {
            addFeature(t.world, {.cell = cell, .growth = fullGrowth, .kind = t.rules().features.find("spruce")});
        };
        for (const Cell cell : Area{{2, 30}, {10, 46}})
            plant(cell);
        plant({44, 44});
        t.order(orders::Clear{mapArea(t.world)});
        QCOMPARE(nextJob(t, t.person(14, 40), "clear").spot, Cell::at(44, 44));
    }

    void aGathererPicksOnTheOwnBank()
    {
        TinyWorld t = riverside();
        t.provide();
        const BuildingId hut = t.built("gatherer", 14, 38);
        for (const Cell cell : {Cell{10, 42}, Cell{30, 42}})
            addFeature(t.world, {.cell = cell, .growth = fullGrowth, .kind = t.rules().features.find("berries")});
        const CitizenId gatherer = t.person(15, 43);
        fillPost(t.world, hut);
        QCOMPARE(nextJob(t, gatherer, "gather").spot, Cell::at(30, 42));
    }

    void aPostGoesToALabourerOfItsOwnBank()
    {
        TinyWorld t = riverside();
        const BuildingId yard = t.built("woodcutter", 14, 36);
        moveTo(t.world, t.person(6, 44), t.built("cottage", 6, 36));
        const CitizenId neighbour = t.person(40, 44);
        moveTo(t.world, neighbour, t.built("cottage", 40, 36));
        fillPost(t.world, yard);
        QCOMPARE(t[neighbour].workplace, yard);
    }

    void aWorkerWhoLivesAcrossTheRiverSwapsPostsWithOneWhoDoesNot()
    {
        TinyWorld t = riverside();
        const BuildingId yard = t.built("woodcutter", 14, 36);
        const CitizenId across = t.person(6, 44);
        moveTo(t.world, across, t.built("cottage", 6, 36));
        fillPost(t.world, yard);
        const CitizenId neighbour = t.person(40, 44);
        moveTo(t.world, neighbour, t.built("cottage", 40, 36));
        matchWorkToHome(t.world, across);
        QCOMPARE(t[neighbour].workplace, yard);
        QCOMPARE(t[across].profession, t.rules().labourer);
    }

    void aBedIsFoundOnTheOwnBank()
    {
        TinyWorld t = riverside();
        t.built("cottage", 6, 36);
        const BuildingId far = t.built("cottage", 40, 36);
        const CitizenId homeless = t.person(14, 40);
        reviewHome(t.world, homeless);
        QCOMPARE(t[homeless].home, far);
    }

    void inAFrostNobodySetsOutOnALongDetourToWork()
    {
        TinyWorld t = riverside(1);
        t.world.state.weather.temperature = -140;
        t.put(t.built("stockpile", 20, 36), "log", 30);
        t.site("cottage", 6, 36);
        const CitizenId labourer = t.person(14, 40);
        t[labourer].chill = 40;
        t.run(2);
        QCOMPARE(t[labourer].idle, Reason::TooFar);
    }
};
STEADING_SUITE(WalkingCostTest);

} // namespace steading::walking_cost_test

#include "walking_cost_test.moc"
