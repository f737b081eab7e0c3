#include "game/sim/jobs/job.h"
#include "game/world/decision_trace.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::work_test {

class WorkTest : public QObject {
    Q_OBJECT

private slots:
    void aLabourerFellsAMarkedTreeAndStoresItsLogs()
    {
        TinyWorld t({{"..T.T"}});
        t.provide();
        t.person(5, 5);
        t.order(orders::Clear{{{0, 0}, {3, 3}}});
        QVERIFY(t.runUntil([&] { return t.stock(t.stockpile, "log") == 4; }, months(1)));
        QCOMPARE(t.world.state.features[occupantsOf(t.world, {2, 0}).feature].kind, t.rules().stump);
        QCOMPARE(t.world.state.features[occupantsOf(t.world, {4, 0}).feature].growth, fullGrowth);
    }

    void aLongBatchIsFinishedThoughItsWorkerIsCalledAway()
    {
        TinyWorld t({.mod = "schema = 2\nrecipes.firewood.seconds = 900"});
        t.provide();
        t.put(t.stockpile, "log", 40);
        t.order(orders::SetTarget{t.good("firewood"), 1000});
        const BuildingId yard = t.built("woodcutter", 30, 22);
        t.order(orders::SetPosts{t.cellOf(yard), 1});
        const CitizenId worker = t.person(30, 28);
        int breaks = 0;
        for (; breaks < 30 && t.account("firewood").made == 0; ++breaks) {
            t.run(seconds(100));
            interrupt(t.world, worker);
        }
        // No sooner than the work takes, and later only by the walks and the meals.
        QVERIFY2(breaks >= 9 && breaks <= 14, qPrintable(QString::number(breaks)));
    }

    void aSiteIsClearedSuppliedAndRaisedAndSaysWhatItWaitsFor()
    {
        TinyWorld t({{".", ".", "...T"}});
        t.provide();
        t.person(9, 9);
        const BuildingId cottage = t.site("cottage", 2, 1);
        QCOMPARE(t[cottage].stall, Reason::Clearing);
        QVERIFY(t.runUntil([&] { return t[cottage].stall == Reason::NoMaterials; }, months(1)));
        t.put(t.stockpile, "log", 12);
        t.put(t.stockpile, "stone", 6);
        QVERIFY(t.runUntil([&] { return t[cottage].stall == Reason::NoBuilders; }, months(3)));
        t.order(orders::SetWorkers{t.rules().builder, 1});
        QVERIFY(t.runUntil([&] { return t[cottage].inUse(); }, months(3)));
        QCOMPARE(t.account("log").used, 16);
        QVERIFY(!passable(t.world, {3, 2}));
    }

    void anUrgentSiteIsSuppliedFirstAndAPausedOneNotAtAll()
    {
        TinyWorld t;
        t.provide();
        t.person(30, 26);
        t.put(t.stockpile, "log", 20);
        const BuildingId paused = t.site("shelter", 30, 20);
        const BuildingId near = t.site("shelter", 20, 20);
        const BuildingId far = t.site("shelter", 2, 2);
        t.order(orders::SetPaused{t.cellOf(paused)});
        t.order(orders::Prioritise{t[far].area});
        QVERIFY(t.runUntil([&] { return t[far].stage == Stage::Raising; }, months(2)));
        QCOMPARE(t[near].stage, Stage::Supplying);
        QVERIFY(t.runUntil([&] { return t[near].stage == Stage::Raising; }, months(2)));
        QCOMPARE(t.stock(paused, "log"), 0);
    }

    void demolitionTakesWorkAndReturnsHalfTheMaterials()
    {
        TinyWorld t;
        t.provide();
        t.person(20, 20);
        const BuildingId cottage = t.built("cottage", 20, 22);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        t.order(orders::Demolish{t[cottage].area});
        QVERIFY(t.world.state.buildings.contains(cottage));
        QVERIFY(t.runUntil([&] { return t.stock(t.stockpile, "log") == 8 && t.stock(t.stockpile, "stone") == 3; },
                           months(2)));
        QVERIFY(passable(t.world, {21, 23}));
    }

    void theBeaconRisesInFiveTiersAndIsLit()
    {
        TinyWorld t({.mod = "[buildings.beacon]\ncost = { stone = 1 }\nbuild_seconds = 10"});
        t.provide();
        t.person(30, 28);
        t.put(t.stockpile, "stone", 5);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        t.site("beacon", 28, 18);
        QCOMPARE(t.verdict(orders::Build{t.kind("beacon"), {2, 2}}), refusals::onlyOne.text);
        QVERIFY(t.runUntil([&] { return t.town().beaconLit; }, months(3)));
        QCOMPARE(t.count(EventKind::TierRaised), 4);
        QCOMPARE(t.account("stone").used, 5);
    }

    void walkersGoOutOfTheirWayForARoadAndAreQuickerOnIt()
    {
        TinyWorld t({{".", "........................................s"}});
        const CitizenId paver = t.person(0, 3);
        t.order(orders::LayRoad{t.road("dirt_road"), {0, 3}, {39, 3}});
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.empty(); }, months(1)));
        t[paver].illness = 100; // or he would take the work himself
        const CitizenId walker = t.person(0, 1);
        t.order(orders::Clear{{{40, 1}, {40, 1}}});
        t.run(2);
        const auto ticksPerStep = [&] { return (t[walker].wakes - t[walker].stepBegan) / legOf(t[walker]).steps; };
        QCOMPARE(ticksPerStep(), t[walker].nextCell.y == 1 ? 50 : 70);
        QVERIFY(t.runUntil([&] { return presentCell(t.world, t[walker]).x == 20; }, seconds(30)));
        QCOMPARE(t[walker].cell.y, 3);
        QCOMPARE(ticksPerStep(), 35);
    }

    void aBridgeIsBuiltFromTheBankOutwards()
    {
        TinyWorld t({{"..........~~~."}});
        t.provide();
        t.person(20, 20);
        t.put(t.stockpile, "log", 3);
        QVERIFY(!connected(t.world, {2, 20}, {20, 20}));
        t.order(orders::LayRoad{t.road("bridge"), {8, 20}, {15, 20}});
        QVERIFY(t.runUntil([&] { return connected(t.world, {2, 20}, {20, 20}); }, months(2)));
        QCOMPARE(t.account("log").used, 3);
    }

    void aWorkshopFetchesWorksAndStopsAtItsTarget()
    {
        TinyWorld t;
        t.provide();
        const CitizenId worker = t.person(30, 26);
        const BuildingId yard = t.built("woodcutter", 28, 22);
        t.order(orders::SetTarget{t.good("firewood"), 310});
        QVERIFY(t.runUntil([&] { return t[yard].stall == Reason::NoMaterials; }, months(1)));
        QCOMPARE(t[yard].stallGood, t.good("log"));
        t.put(t.stockpile, "log", 50);
        QVERIFY(t.runUntil([&] { return t[yard].stall == Reason::TargetMet; }, months(3)));
        QCOMPARE(t.account("firewood").made, 5 * t.account("log").used);
        QCOMPARE(t[worker].idle, Reason::TargetMet);
    }

    void aQuarryRunsOut()
    {
        TinyWorld t({.mod = "[buildings.quarry]\ndeposit = 2"});
        t.provide();
        const CitizenId worker = t.person(30, 26);
        const BuildingId quarry = t.built("quarry", 26, 16);
        t.run(months(3));
        QCOMPARE(t.account("stone").made, 6);
        QCOMPARE(t[quarry].stall, Reason::Exhausted);
        QCOMPARE(t[worker].profession, t.rules().labourer);
    }

    void berriesArePickedBareAndGrowBack()
    {
        TinyWorld t({.map = {".", "..b..b"}, .month = 2});
        t.provide();
        t.person(10, 10);
        const BuildingId hut = t.built("gatherer", 8, 4);
        t.order(orders::SetTarget{t.good("berries"), 1000});
        QVERIFY(t.runUntil([&] { return t[hut].stall == Reason::NothingNear; }, months(2)));
        QCOMPARE(t.account("berries").made, 60);
        QVERIFY(t.runUntil([&] { return t.account("berries").made == 120; }, months(8)));
    }

    void aForesterPlantsTreesThatGrowToBeFelled()
    {
        TinyWorld t({.mod = "[features]\nspruce.grow_months = 2\npine.share = 0\nbirch.share = 0\noak.share = 0"});
        t.provide();
        t.person(30, 20);
        t.built("forester", 28, 14);
        QVERIFY(t.runUntil([&] { return t.account("log").made >= 8; }, months(6)));
    }

    void deerCanBeHuntedOutAndComeBack()
    {
        TinyWorld t({.map = {".", "..........................d"},
                     .mod = "[wildlife.deer]\nherd_size = 3\nbreeding = 0\n[buildings.hunter]\nstint_seconds = 5"});
        t.provide();
        t.person(30, 20);
        const BuildingId lodge = t.built("hunter", 28, 14);
        t.order(orders::SetTarget{t.good("venison"), 1000});
        const Herd& herd = t.world.state.herds.rows.front();
        QVERIFY(t.runUntil([&] { return t[lodge].stall == Reason::NothingNear; }, months(6)));
        QCOMPARE(t.account("venison").made, 150);
        QCOMPARE(t.account("hide").made, 6);
        t.order(orders::SetPaused{t.cellOf(lodge)});
        QVERIFY(t.runUntil([&] { return herd.animals == 2; }, months(240)));
    }

    void aFisherNeedsTheShoreAndFishesFromIt()
    {
        TinyWorld t({{"..............~f~.", "..............~~~."}});
        t.provide();
        t.person(30, 20);
        QCOMPARE(t.verdict(orders::Build{t.kind("fisher"), {30, 4}, Facing::East}), refusals::needsShore.text);
        t.built("fisher", 17, 4, Facing::East);
        QVERIFY(t.runUntil([&] { return t.stock(t.barn, "fish") > 0; }, months(2)));
    }

    void vendorsStockAMarketAndHomesThenShopThere()
    {
        TinyWorld t;
        t.provide();
        const BuildingId market = t.built("market", 2, 2);
        const CitizenId vendor = t.person(8, 14);
        QVERIFY(t.runUntil([&] { return t.stock(market, "bread") >= 50; }, months(6)));
        t.order(orders::SetWorkers{t[vendor].profession, 0});
        const BuildingId home = t.built("cottage", 13, 6);
        const CitizenId wife = t.person(14, 12, 25, Sex::Female);
        const auto shops = [&](CitizenId id) { return t[id].job.site() == home && t[id].job.source == market; };
        QVERIFY(t.runUntil([&] { return shops(wife) || shops(vendor); }, months(3)));
    }

    void workersSwapPostsToShortenTheirWalks()
    {
        TinyWorld t;
        const BuildingId west = t.built("smithy", 2, 2);
        const CitizenId easterner = t.person(60, 14);
        const BuildingId eastHome = t.built("cottage", 58, 9);
        QVERIFY(
            t.runUntil([&] { return t[easterner].workplace == west && t[easterner].home == eastHome; }, seconds(30)));
        t.put(eastHome, "bread", 100);
        const CitizenId westerner = t.person(4, 14);
        t.put(t.built("cottage", 2, 9), "bread", 100);
        QVERIFY(t.runUntil([&] { return t[westerner].workplace == west; }, months(2)));
        QCOMPARE(t[easterner].profession, t.rules().labourer);
    }

    void foodSpoilsHalfAsFastInAGranary()
    {
        TinyWorld t;
        const BuildingId barn = t.built("barn", 2, 2);
        const BuildingId granary = t.built("granary", 12, 2);
        t.put(barn, "fish", 5000);
        t.put(granary, "fish", 5000);
        t.run(months(1));
        QVERIFY(std::abs(5000 - t.stock(barn, "fish") - 146) <= 1);
        QVERIFY(std::abs(5000 - t.stock(granary, "fish") - 73) <= 1);
    }

    void aTracedDecisionNamesItsCandidates()
    {
        TinyWorld t({{".....~."}});
        const BuildingId island = t.built("granary", 0, 2);
        const BuildingId empty = t.built("barn", 8, 2);
        const BuildingId full = t.built("barn", 30, 2);
        t.put(island, "bread", 50);
        t.put(full, "bread", 50);
        DecisionTrace trace{t.person(6, 7)};
        t[trace.citizen].hunger = 60;
        t.world.trace = &trace;
        t.run(2);
        const Considered& meal = trace.options.back();
        QVERIFY(meal.option == t.rules().options.find("survive") && meal.taken);
        const auto verdictOn = [&](BuildingId id) {
            return std::ranges::find(meal.candidates, id, &Candidate::building)->suitability;
        };
        QCOMPARE(verdictOn(island), Suitability::Unreachable);
        QCOMPARE(verdictOn(empty), Suitability::Unsuitable);
        QCOMPARE(verdictOn(full), Suitability::Chosen);
    }
};
STEADING_SUITE(WorkTest);

} // namespace steading::work_test

#include "work_test.moc"
