#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/staffing.h"
#include "game/world/edit/goods.h"
#include "game/world/stores.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::scarce_goods_test {

/// With food for all, a stockpile that is empty, and no home.
TinyWorld fedTown(const TinyLand& land = {.month = 5})
{
    TinyWorld t(land);
    t.barn = t.built("barn", 24, 30, Facing::North);
    t.stockpile = t.built("stockpile", 31, 30, Facing::North);
    t.put(t.barn, "bread", 2000);
    return t;
}

/// With one worker, beside the stockpile.
BuildingId busyWoodcutter(TinyWorld& t)
{
    const BuildingId yard = t.built("woodcutter", 31, 22);
    t.order(orders::SetPosts{t.cellOf(yard), 1});
    t.order(orders::SetTarget{t.good("firewood"), 5000});
    t.person(32, 28);
    fillPost(t.world, yard);
    return yard;
}

/// An urgent site that cannot be finished, for lack of stone.
BuildingId urgentBarn(TinyWorld& t, int x = 4, int y = 4)
{
    const BuildingId site = t.site("barn", x, y);
    t.order(orders::Prioritise{t[site].area});
    return site;
}

class ScarceGoodsTest : public QObject {
    Q_OBJECT

private slots:
    void anUrgentSiteGetsTheLogsThatAWorkshopBesideThemWants()
    {
        TinyWorld t = fedTown();
        const BuildingId yard = busyWoodcutter(t);
        const BuildingId site = urgentBarn(t);
        t.put(t.stockpile, "log", 36);
        QVERIFY(t.runUntil([&] { return t[yard].stall == Reason::Reserved; }, seconds(10)));
        QCOMPARE(t[yard].stallGood, t.good("log"));
        QVERIFY(t.runUntil([&] { return t.stock(site, "log") == 36; }, months(3)));
        QCOMPARE(t.account("firewood").made, 0);
    }

    void whatAnUrgentSiteDoesNotNeedIsNotHeldBack()
    {
        TinyWorld t = fedTown();
        busyWoodcutter(t);
        const BuildingId site = urgentBarn(t);
        t.put(t.stockpile, "log", 44);
        QVERIFY(t.runUntil([&] { return t.stock(site, "log") == 36 && t.account("firewood").made == 40; }, months(4)));
    }

    void anUrgentSiteThatNobodyCanReachHoldsNothingBack()
    {
        TinyWorld t = fedTown({.map = {"............~."}, .month = 5});
        busyWoodcutter(t);
        urgentBarn(t, 2, 4);
        t.put(t.stockpile, "log", 8);
        QVERIFY(t.runUntil([&] { return t.account("firewood").made == 40; }, months(2)));
    }

    void lifeComesBeforeAnUrgentSite()
    {
        TinyWorld t = fedTown();
        t.built("cottage", 40, 22);
        busyWoodcutter(t);
        t.person(32, 28);
        const BuildingId site = urgentBarn(t);
        t.run(seconds(2));
        QVERIFY(t.town().fuelLow);
        t.put(t.stockpile, "log", 4);
        QVERIFY(t.runUntil([&] { return t.account("firewood").made == 20; }, months(2)));
        QCOMPARE(t.stock(site, "log"), 0);
    }

    void aColdTownTakesLogsBackFromASite()
    {
        TinyWorld t = fedTown();
        t.built("cottage", 40, 22);
        t.put(urgentBarn(t), "log", 20);
        busyWoodcutter(t);
        QVERIFY(t.runUntil([&] { return t.account("firewood").made > 0; }, months(2)));
    }

    void aHaltedSiteGivesUpWhatOthersNeedAndKeepsTheRest()
    {
        TinyWorld t = fedTown();
        t.person(32, 28);
        const BuildingId halted = t.site("barn", 10, 10);
        t.put(halted, "log", 30);
        const BuildingId cottage = t.site("cottage", 20, 10);
        t.run(seconds(60));
        QCOMPARE(t.stock(halted, "log"), 30);
        t.order(orders::SetPaused{t.cellOf(halted)});
        QVERIFY(t.runUntil([&] { return t.stock(cottage, "log") == 16; }, months(2)));
        t.run(seconds(60));
        QCOMPARE(t.stock(halted, "log"), 14);
    }

    void aPausedWorkshopAndAnOrdinarySiteGiveUpTheirsToAnUrgentOne()
    {
        TinyWorld t = fedTown();
        t.person(32, 28);
        const BuildingId yard = t.built("woodcutter", 31, 22);
        t.order(orders::SetPaused{t.cellOf(yard)});
        t.put(yard, "log", 12);
        t.put(t.site("barn", 14, 10), "log", 24);
        const BuildingId site = urgentBarn(t);
        QVERIFY(t.runUntil([&] { return t.stock(site, "log") == 36; }, months(3)));
    }

    void aRoadDoesNotTakeTheStoneOfAnUrgentSite()
    {
        TinyWorld t = fedTown();
        for (int labourer = 0; labourer < 6; ++labourer)
            t.person(32, 28);
        const BuildingId site = urgentBarn(t);
        t.order(orders::LayRoad{t.road("stone_road"), {20, 26}, {40, 26}});
        const int needed = amountOf(t.rules()[t.kind("barn")].cost, t.good("stone"));
        t.put(t.stockpile, "stone", needed + 2);
        QVERIFY(
            t.runUntil([&] { return t.stock(site, "stone") == needed && t.account("stone").used == 2; }, months(2)));
    }

    void theLastFirewoodGoesToAHomeWithNoneAndNotToAWorkshop()
    {
        TinyWorld t = fedTown();
        const BuildingId home = t.built("cottage", 4, 4);
        moveTo(t.world, t.person(5, 10, 5), home);
        const BuildingId bakery = t.built("bakery", 31, 22);
        t.put(bakery, "flour", 100);
        t.order(orders::SetTarget{t.good("bread"), 9000});
        t.person(32, 28);
        fillPost(t.world, bakery);
        t.put(t.stockpile, "firewood", 3);
        QVERIFY(t.runUntil([&] { return t.stock(home, "firewood") > 0; }, months(1)));
        QCOMPARE(t.account("bread").made, 0);
    }

    void nothingIsBrewedOfFoodWhileItIsShort()
    {
        TinyWorld t;
        t.put(t.built("barn", 24, 30), "barley", 40);
        const BuildingId brewery = t.built("brewery", 31, 22);
        for (int mouth = 0; mouth < 6; ++mouth)
            t.person(32, 28);
        t.town().foodLow = true;
        fillPost(t.world, brewery);
        QVERIFY(t.runUntil([&] { return t[brewery].stall == Reason::Reserved; }, seconds(10)));
        QCOMPARE(t.stock(brewery, "barley"), 0);
    }

    void theStarvingEatWhatAWorkshopHolds()
    {
        TinyWorld t;
        const BuildingId mill = t.built("mill", 31, 22);
        t.order(orders::SetPaused{t.cellOf(mill)});
        t.put(mill, "wheat", 60);
        const CitizenId hungry = t.person(32, 28);
        t[hungry].hunger = 80;
        QVERIFY(t.runUntil([&] { return t[hungry].hunger < 20; }, seconds(60)));
    }

    void twoStoresThatAreKeptStockedDoNotRobEachOther()
    {
        TinyWorld t = fedTown({.month = 5, .mod = "[buildings.granary]\nsupplies = { apple = 100 }"});
        const BuildingId stocked = t.built("granary", 10, 10);
        const BuildingId empty = t.built("granary", 20, 10);
        t.put(stocked, "apple", 40);
        t.person(16, 18);
        t.run(seconds(60));
        QCOMPARE(t.stock(empty, "apple"), 0);
        t.put(t.barn, "apple", 200);
        QVERIFY(t.runUntil([&] { return t.stock(empty, "apple") >= 50; }, months(1)));
    }

    void aRoadThroughAWoodWaitsForTheSitesUnlessItIsUrgent()
    {
        for (const bool urgent : {false, true}) {
            TinyWorld t = fedTown({.map = {"....T."}, .month = 5});
            t.put(t.stockpile, "log", 16);
            t.site("cottage", 30, 20);
            t.order(orders::LayRoad{t.road("dirt_road"), {4, 0}, {4, 3}});
            if (urgent)
                t.order(orders::Prioritise{{{4, 0}, {4, 3}}});
            const CitizenId labourer = t.person(5, 1);
            t.run(2);
            QCOMPARE(t[labourer].job.task, t.task(urgent ? "clear" : "haul"));
        }
    }

    void theSiteThatWasPlacedFirstIsFinishedFirst()
    {
        TinyWorld t = fedTown({.map = {".", ".", ".", "....TT", "...T"}, .month = 5});
        for (int labourer = 0; labourer < 4; ++labourer)
            t.person(32, 28);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        t.put(t.stockpile, "log", 100);
        t.put(t.stockpile, "stone", 40);
        const BuildingId first = t.site("gatherer", 3, 3);
        const std::array later{t.site("cottage", 28, 22), t.site("cottage", 34, 22), t.site("cottage", 40, 28)};
        QVERIFY(t.runUntil([&] { return t.count(EventKind::Built) > 2; }, months(4)));
        QVERIFY(t[first].inUse());
        QVERIFY(t.runUntil([&] { return t[later[0]].inUse(); }, months(4)));
        QVERIFY(!t[later[2]].inUse());
    }

    void scarceLogsGoToOneSiteAndNotToAllAlike()
    {
        TinyWorld t = fedTown();
        for (int labourer = 0; labourer < 8; ++labourer)
            t.person(32, 28);
        const BuildingId first = t.site("cottage", 2, 2);
        t.site("cottage", 34, 22);
        t.put(t.stockpile, "log", 16);
        QVERIFY(t.runUntil([&] { return t.stock(first, "log") == 16; }, months(1)));
    }

    void noGoodFillsAStoreAgainstAnother_data()
    {
        QTest::addColumn<QString>("store");
        QTest::addColumn<QString>("glut");
        QTest::addColumn<QStringList>("others");
        QTest::newRow("stone") << "stockpile" << "stone" << QStringList{"firewood", "log"};
        QTest::newRow("logs") << "stockpile" << "log" << QStringList{"firewood", "iron"};
        QTest::newRow("firewood") << "stockpile" << "firewood" << QStringList{"log", "stone"};
        QTest::newRow("wool") << "barn" << "wool" << QStringList{"bread", "iron_tool"};
        QTest::newRow("tools") << "barn" << "iron_tool" << QStringList{"bread", "hide"};
        QTest::newRow("wheat") << "barn" << "wheat" << QStringList{"hide_coat", "hide"};
        QTest::newRow("flour") << "granary" << "flour" << QStringList{"bread"};
    }

    void noGoodFillsAStoreAgainstAnother()
    {
        QFETCH(const QString, store);
        QFETCH(const QString, glut);
        QFETCH(const QStringList, others);
        TinyWorld t;
        const BuildingId id = t.built(store.toStdString(), 24, 30);
        const int capacity = capacityOf(t.rules(), t[id]);
        const auto fill = [&](const QString& key) {
            const GoodKind good = t.good(key.toStdString());
            const int room = roomFor(t.world, id, good);
            t.put(id, key.toStdString(), room);
            return room * t.rules()[good].weight * 100 / capacity;
        };
        QVERIFY(fill(glut) >= 59);
        for (const QString& other : others)
            QVERIFY2(fill(other) >= 9, qPrintable(other));
        QVERIFY(tallyOf(t.world, id).weight <= capacity);
    }

    void aGranaryIsAllForFood()
    {
        TinyWorld t;
        const BuildingId granary = t.built("granary", 24, 30);
        QCOMPARE(roomFor(t.world, granary, t.good("wheat")) * 2, capacityOf(t.rules(), t[granary]));
    }

    void withEveryStoreFullAndTheLogsInPilesAColdHomeStillGetsFirewood()
    {
        TinyWorld t = fedTown();
        t.put(t.stockpile, "stone", capacityOf(t.rules(), t[t.stockpile]) / 20);
        t.account("log").brought += 8;
        dropGoods(t.world, {10, 10}, {t.good("log"), 8});
        const BuildingId home = t.built("cottage", 40, 22);
        busyWoodcutter(t);
        QVERIFY(t.runUntil([&] { return t.stock(home, "firewood") > 0; }, months(2)));
    }
};
STEADING_SUITE(ScarceGoodsTest);

} // namespace steading::scarce_goods_test

#include "scarce_goods_test.moc"
