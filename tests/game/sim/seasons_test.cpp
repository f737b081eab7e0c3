#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::seasons_test {

class SeasonsTest : public QObject {
    Q_OBJECT

    static CropKind giveSeed(TinyWorld& t, std::string_view key)
    {
        const CropKind crop = t.rules().crops.find(key);
        t.town().seeds[crop] = {true};
        return crop;
    }

    static BuildingId stockedPasture(TinyWorld& t, std::string_view key, int x)
    {
        const LivestockKind kind = t.rules().livestock.find(key);
        const BuildingId pasture = t.built("pasture", x, 16);
        t.order(orders::SetLivestock{t.cellOf(pasture), kind});
        t.town().spareAnimals[kind] = 8;
        t.person(x, 27);
        t.runUntil([&] { return t.farm(pasture).animals > 0; }, seconds(30));
        return pasture;
    }

    static BuildingId mooredDock(TinyWorld& t)
    {
        t.provide();
        t.person(20, 20);
        const BuildingId dock = t.built("trading_dock", 13, 20, Facing::East);
        t.put(t.stockpile, "firewood", 100);
        t.order(orders::SetOffer{t.good("firewood"), 250});
        t.runUntil([&] { return t.stock(dock, "firewood") == 250 && t.town().merchant.voyage == Voyage::Away; },
                   months(8));
        t.order(orders::CallMerchant{t.cellOf(dock)});
        t.runUntil([&] { return t.town().merchant.voyage == Voyage::Moored; }, months(1));
        return dock;
    }

private slots:
    void winterBringsFrostAndSnowAndSpringTakesThem()
    {
        TinyWorld t({.month = 5});
        const Weather& weather = t.world.state.weather;
        QVERIFY(weather.temperature > 170);
        t.run(months(7));
        QVERIFY(weather.temperature < 0 && weather.snowCover > 50);
        t.run(months(3));
        QCOMPARE(weather.snowCover, 0);
    }

    void aFieldIsSownTendedReapedAndBroughtIn()
    {
        TinyWorld t({.month = 1});
        t.provide();
        t.person(30, 28);
        const BuildingId field = t.built("field", 26, 16);
        QVERIFY(t.runUntil([&] { return t[field].stall == Reason::NoSeed; }, months(1)));
        giveSeed(t, "wheat");
        t.order(orders::SetTarget{t.good("wheat"), 5000});
        t.run(months(11));
        QVERIFY(t.account("wheat").made > 81 * 8 && t.account("wheat").made <= 81 * 12);
        QVERIFY(t.world.derived.piles.posted().empty());
        QCOMPARE(t[field].stall, Reason::OutOfSeason);
    }

    void frostTakesWhatIsNotReaped()
    {
        TinyWorld t({.month = 1});
        t.provide();
        giveSeed(t, "wheat");
        t.person(30, 28);
        const BuildingId field = t.built("field", 26, 16);
        QVERIFY(t.runUntil([&] { return t.farm(field).growth > 500; }, months(7)));
        t.order(orders::SetPosts{t.cellOf(field), 0});
        QVERIFY(t.runUntil([&] { return t.count(EventKind::CropFrozen) == 1; }, months(7)));
        QCOMPARE(t.account("wheat").made, 0);
    }

    void soilTiresUnlessCropsRotate()
    {
        TinyWorld t({.month = 1});
        t.provide();
        const CropKind wheat = giveSeed(t, "wheat");
        giveSeed(t, "cabbage");
        for (const std::string_view crop : {"wheat", "cabbage"})
            t.order(orders::SetTarget{t.good(crop), 100'000});
        t.person(30, 28);
        t.person(30, 27);
        const BuildingId same = t.built("field", 20, 16);
        const BuildingId rotated = t.built("field", 32, 16);
        t.order(orders::SetCrop{t.cellOf(same), wheat});
        t.run(months(35));
        // The second and third crops take ten each, and the field gains one by lying fallow in a growing month.
        QCOMPARE(t.farm(same).soil, 81);
        QCOMPARE(t.farm(rotated).soil, 100);
    }

    void anOrchardBearsOnlyAfterYears()
    {
        TinyWorld t({.month = 1});
        t.provide();
        giveSeed(t, "plum");
        t.person(30, 28);
        t.built("orchard", 26, 16);
        t.run(months(24));
        QCOMPARE(t.account("plum").made, 0);
        t.run(months(11));
        QVERIFY(t.account("plum").made > 300);
    }

    void sheepGiveWoolAndMuttonOnceThePastureIsFull()
    {
        TinyWorld t;
        t.provide();
        const BuildingId pasture = stockedPasture(t, "sheep", 26);
        QVERIFY(t.runUntil([&] { return t.account("mutton").made > 0; }, months(24)));
        QCOMPARE(t.farm(pasture).animals, grazingLimit(t.world, t[pasture]));
        QVERIFY(t.account("wool").made > 0);
    }

    void aMerchantHasOnlySoManyPairs()
    {
        TinyWorld t({.map = {"..........~~~."}, .mod = "[town]\nmerchant_pairs = 3\n[goods.firewood]\nvalue = 900"});
        mooredDock(t);
        const orders::BuyAnimals buy{t.town().merchant.animals};
        for (int pair = 0; pair < 3; ++pair)
            t.order(buy);
        QCOMPARE(t.town().spareAnimals[buy.livestock], 6);
        QCOMPARE(t.verdict(buy), refusals::notForSale.text);
    }

    void aStrangerBartersForWhatIsAtTheDock()
    {
        TinyWorld t({{"..........~~~."}});
        QCOMPARE(t.verdict(orders::BuyGoods{t.good("iron"), 1}), refusals::noMerchant.text);
        const BuildingId dock = mooredDock(t);
        const CropKind seed = t.town().merchant.seed;
        t.town().merchant.from = {};
        t.town().merchant.wares[t.good("iron")] = 100;
        QCOMPARE(t.verdict(orders::BuyGoods{t.good("iron"), 101}), refusals::notForSale.text);
        QCOMPARE(t.verdict(orders::BuyGoods{t.good("iron"), 100}), refusals::cannotPay.text);
        t.order(orders::BuyGoods{t.good("iron"), 5});
        QCOMPARE(t.stock(dock, "iron"), 5);
        QCOMPARE(t.account("firewood").sold, 30);
        t.order(orders::BuySeed{seed});
        QVERIFY(t.town().seeds[seed]);
        QVERIFY(t.runUntil([&] { return t.town().merchant.voyage == Voyage::Away; }, months(3)));
    }

    void aStandingOrderBuysWithoutThePlayer()
    {
        TinyWorld t({{"..........~~~."}});
        t.order(orders::SetStandingOrder{t.good("stone"), 12});
        mooredDock(t);
        t.run(months(1));
        QCOMPARE(t.account("stone").brought, 12);
    }

    void newcomersJoinOnlyIfWelcomed()
    {
        TinyWorld t({.mod = "[town]\nnewcomer_months = 2"});
        t.provide();
        t.person(30, 28);
        QVERIFY(t.runUntil([&] { return t.count(EventKind::NewcomersLeft) == 1; }, months(6)));
        QCOMPARE(population(t.world), 1);
        QVERIFY(t.runUntil([&] { return t.town().newcomers.waiting > 0; }, months(4)));
        const int asking = t.town().newcomers.waiting;
        t.order(orders::AnswerNewcomers{true});
        QCOMPARE(population(t.world), 1 + asking);
        QCOMPARE(t.verdict(orders::AnswerNewcomers{true}), "nobody is asking to join");
    }

    void aWellSavesABurningHouseAndBuildersMendIt()
    {
        for (const bool well : {false, true}) {
            TinyWorld t;
            t.provide();
            for (int x = 0; x < 5; ++x)
                t.person(10 + x, 20);
            const BuildingId home = t.built("cottage", 10, 10);
            if (well)
                t.built("well", 18, 12);
            t.order(orders::SetWorkers{t.rules().builder, 1});
            t.order(orders::StartDisaster{Disaster::Fire, t.cellOf(home)});
            t.run(months(2));
            QCOMPARE(t.world.state.buildings.contains(home), well);
            QVERIFY(!well || (t[home].damage == 0 && t.count(EventKind::FireOut) == 1));
        }
    }

    void fireSpreadsAlongARowButNotAcrossAGap()
    {
        TinyWorld t;
        for (const Cell cell : {Cell{10, 10}, Cell{6, 10}, Cell{14, 10}, Cell{10, 16}, Cell{6, 16}, Cell{14, 16}})
            t.built("cottage", cell.x, cell.y);
        const BuildingId apart = t.built("cottage", 23, 10);
        t.order(orders::StartDisaster{Disaster::Fire, {10, 10}});
        t.run(months(4));
        QVERIFY(t.count(EventKind::Destroyed) > 1);
        QCOMPARE(t[apart].damage, 0);
    }

    void aStormStripsTimberAndSparesStone()
    {
        TinyWorld t;
        const BuildingId stone = t.built("stone_house", 10, 10);
        for (const int x : {2, 16, 22})
            t.built("cottage", x, 10);
        t.order(orders::StartDisaster{Disaster::Storm, {10, 10}});
        QVERIFY(t.count(EventKind::Damaged) > 0);
        QCOMPARE(t[stone].damage, 0);
    }

    void blightRuinsACrop()
    {
        TinyWorld t({.month = 1});
        t.provide();
        giveSeed(t, "wheat");
        t.person(30, 28);
        const BuildingId field = t.built("field", 26, 16);
        QVERIFY(t.runUntil([&] { return t.farm(field).growth > 700; }, months(8)));
        t.order(orders::StartDisaster{Disaster::Blight, t.cellOf(field)});
        t.run(months(5));
        QVERIFY(t.account("wheat").made < 81 * 7);
    }

    void murrainThinsOneKindOfHerd()
    {
        TinyWorld t;
        t.provide();
        const BuildingId hens = stockedPasture(t, "chicken", 20);
        const BuildingId sheep = stockedPasture(t, "sheep", 31);
        t.order(orders::StartDisaster{Disaster::Murrain, t.cellOf(hens)});
        t.run(seconds(500));
        QVERIFY(t.farm(hens).animals < 8);
        QVERIFY(t.farm(sheep).animals >= 8);
    }

    void diseaseSpreadsToTheNeighbours()
    {
        TinyWorld t;
        t.provide();
        const BuildingId first = t.built("cottage", 30, 20);
        t.order(orders::AddCitizens{18});
        t.run(seconds(30));
        const auto household = static_cast<int>(tallyOf(t.world, first).residents.size());
        t.order(orders::StartDisaster{Disaster::Disease, t.cellOf(first)});
        QCOMPARE(t.count(EventKind::FellIll), household);
        QVERIFY(t.runUntil([&] { return t.count(EventKind::FellIll) > household + 1; }, months(4)));
    }

    void onlyAllowedDisastersStrike()
    {
        TinyWorld t({.month = 13, .mod = "[town]\ncalm_years = 1\ndisaster_years = 1"});
        t.built("stone_house", 10, 10);
        t.run(months(36));
        QCOMPARE(t.count(EventKind::DisasterStruck), 0);
        t.order(orders::AllowDisaster{Disaster::Storm});
        QVERIFY(t.runUntil([&] { return t.count(EventKind::DisasterStruck) > 0; }, months(120)));
        QCOMPARE(std::ranges::find(t.world.events, EventKind::DisasterStruck, &Event::kind)->disaster, Disaster::Storm);
    }
};
STEADING_SUITE(SeasonsTest);

} // namespace steading::seasons_test

#include "seasons_test.moc"
