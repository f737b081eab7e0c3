// A store's least and most amounts, its filter and its emptying, as labourers serve them.
#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"
#include "game/sim/orders/undo/undo_record.h"
#include "game/sim/systems/buildings/upgrades.h"
#include "game/world/invariants.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/stores.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::store_limits_test {
namespace {

using namespace orders;

/// Two stockpiles along the top, and two labourers who want for nothing.
struct TwoStores : TinyWorld {
    explicit TwoStores(const TinyLand& land = {}) : TinyWorld(land)
    {
        provide();
        order(SetStoreLimit{cellOf(stockpile), good("log"), 0, 0});
        west = built("stockpile", 4, 4);
        east = built("stockpile", 44, 4);
        people = {person(30, 20), person(31, 20)};
    }

    void limit(BuildingId store, std::string_view key, int least, int most = noLimit)
    {
        order(SetStoreLimit{cellOf(store), good(key), least, most});
    }

    /// Whether anybody begins to haul logs in that time.
    bool anyoneHaulsLogsWithin(Ticks length)
    {
        const auto hauls = [&](CitizenId id) {
            return (*this)[id].job.task == task("haul") && (*this)[id].job.good == good("log");
        };
        return runUntil([&] { return std::ranges::any_of(people, hauls); }, length);
    }

    BuildingId west;
    BuildingId east;
    std::array<CitizenId, 2> people;
};

} // namespace

class StoreLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aLeastIsFilledFromAnotherStoreAndThenLeftAlone()
    {
        TwoStores t;
        t.put(t.west, "log", 100);
        QVERIFY(!t.anyoneHaulsLogsWithin(seconds(60)));
        t.limit(t.east, "log", 20, 80);
        t.run(months(1));
        QVERIFY(t.stock(t.east, "log") >= 20 && t.stock(t.east, "log") <= 30);
        QCOMPARE(t.stock(t.east, "log") + t.stock(t.west, "log"), 100);
        QVERIFY(!t.anyoneHaulsLogsWithin(months(1)));
    }

    void twoStoresThatWantMoreThanThereIsDoNotRobEachOther()
    {
        TwoStores t;
        t.put(t.west, "log", 33);
        t.limit(t.west, "log", 25);
        t.limit(t.east, "log", 25);
        t.run(months(1));
        QCOMPARE(t.stock(t.west, "log"), 25);
        QCOMPARE(t.stock(t.east, "log"), 8);
        QVERIFY(!t.anyoneHaulsLogsWithin(months(1)));
    }

    void aWorkshopUsesALeastAndAMarketDoesNot()
    {
        TwoStores t;
        t.put(t.east, "log", 10);
        t.limit(t.east, "log", 10);
        t.limit(t.stockpile, "firewood", 400);
        t.order(SetTarget{t.good("firewood"), 310});
        const BuildingId market = t.built("market", 10, 16);
        t.built("woodcutter", 44, 12);
        t.person(32, 20);
        t.person(33, 20);
        t.run(months(1));
        QVERIFY(t.stock(t.east, "log") < 10);
        QVERIFY(t.stock(market, "bean") > 0);
        QVERIFY(t.stock(t.stockpile, "firewood") >= 280 && t.stock(market, "firewood") <= t.account("firewood").made);
    }

    void aMarketsVendorsKeepToItsLimits()
    {
        TwoStores t;
        const BuildingId market = t.built("market", 24, 16);
        t.limit(market, "bean", 0, 0);
        t.limit(market, "turnip", 0, 30);
        t.run(months(2));
        QCOMPARE(t.stock(market, "bean"), 0);
        QVERIFY(t.stock(market, "turnip") > 0 && t.stock(market, "turnip") <= 30 && t.stock(market, "apple") > 30);
    }

    void anExcessIsCarriedAwayAndNoneIsBroughtBack()
    {
        TwoStores t;
        t.put(t.west, "log", 42);
        t.limit(t.west, "log", 0, 30);
        t.run(months(1));
        QCOMPARE(t.stock(t.west, "log"), 30);
        QCOMPARE(t.stock(t.east, "log"), 12);
        QCOMPARE(roomFor(t.world, t.west, t.good("log")), 0);
        QVERIFY(!t.anyoneHaulsLogsWithin(months(1)));
    }

    void aStoreThatIsEmptiedKeepsItsLimitsForLater()
    {
        TwoStores t;
        t.put(t.west, "log", 10);
        t.put(t.west, "stone", 10);
        t.limit(t.west, "log", 10);
        t.order(EmptyStore{t.cellOf(t.west)});
        QVERIFY(t.runUntil([&] { return stockOf(t.world, t.west).empty(); }, months(1)));
        QCOMPARE(roomFor(t.world, t.west, t.good("iron")), 0);
        t.order(EmptyStore{t.cellOf(t.west), false});
        QVERIFY(t.runUntil([&] { return t.stock(t.west, "log") == 10; }, months(1)));
    }

    void aLeastHasItsRoomKeptAndARefusedShelfHasNone()
    {
        TwoStores t;
        const int usual = roomFor(t.world, t.west, t.good("stone"));
        t.limit(t.west, "iron", 100);
        QCOMPARE(roomFor(t.world, t.west, t.good("stone")), usual - 100);
        SetStoreFilter onlyStone{t.cellOf(t.east)};
        for (const GoodRule& rule : t.rules().goods)
            if (rule.storage == Storage::Bulk && rule.key != "stone")
                onlyStone.limits.push_back({t.rules().goods.kindOf(rule), 0, 0});
        t.order(onlyStone);
        QCOMPARE(roomFor(t.world, t.east, t.good("stone")), 5 * 5 * 400 / 20);
    }

    void aGoodThatEveryStoreRefusesStaysUsableAndItsMakersSayWhy()
    {
        TwoStores t({{"TTTTTTTTTTTT", "TTTTTTTTTTTT"}});
        t.put(t.west, "log", 40);
        t.limit(t.west, "log", 0, 0);
        QVERIFY(!isRefusedEverywhere(t.world, t.good("log")));
        t.limit(t.east, "log", 0, 0);
        QVERIFY(isRefusedEverywhere(t.world, t.good("log")));
        t.limit(t.west, "stone", 0, 0);
        t.limit(t.east, "stone", 0, 0);
        t.limit(t.stockpile, "stone", 0, 0);
        const BuildingId quarry = t.built("quarry", 12, 14);
        QVERIFY(t.runUntil([&] { return t[quarry].stall == Reason::Refused; }, months(1)));
        QCOMPARE(t[quarry].stallGood, t.good("stone"));
        QCOMPARE(t.stock(t.west, "log"), 40);

        const BuildingId site = t.site("cottage", 30, 10);
        QVERIFY(t.runUntil([&] { return t.stock(site, "log") > 0; }, months(1)));
        QCOMPARE(t.account("log").lost, 0);
        t.limit(t.west, "stone", 0);
        QVERIFY(t.runUntil([&] { return t.account("stone").made > 0; }, months(2)));
    }

    void whatCannotBeSetIsRefusedByItsCause()
    {
        TwoStores t;
        const Cell store = t.cellOf(t.west);
        const GoodKind log = t.good("log");
        QCOMPARE(t.verdict(SetStoreLimit{store, log, 80, 20}), "the least amount is more than the most");
        QCOMPARE(t.verdict(SetStoreLimit{store, t.good("bread"), 1}), "that store has no place for such goods");
        QCOMPARE(t.verdict(SetStoreLimit{store, log, 501}), "that store can hold only %1 of them");
        QCOMPARE(t.verdict(SetStoreLimit{store, log, -1}), refusals::badAmount.text);
        QCOMPARE(t.verdict(SetStoreLimit{store, log, 0, 70'000}), refusals::badAmount.text);
        QCOMPARE(t.verdict(SetStoreLimit{store, {}, 1}), refusals::unknownKind.text);
        QCOMPARE(t.verdict(SetStoreLimit{{20, 20}, log, 1}), refusals::noBuilding.text);
        QCOMPARE(t.verdict(EmptyStore{t.cellOf(t.built("cottage", 20, 10))}), refusals::wrongBuilding.text);
        QCOMPARE(t.verdict(SetStoreFilter{store, {{log, 1, 2}, {log, 3, 4}}}),
                 "name each good once, in the order of the rules");
        QCOMPARE(t.verdict(SetStoreFilter{store, {{GoodKind::of(9999), 1, 2}}}), refusals::unknownKind.text);
    }

    void eachOrderIsUndoneExactlyInALaterTick()
    {
        TwoStores t;
        const Cell store = t.cellOf(t.west);
        const GoodKind log = t.good("log");
        t.limit(t.west, "log", 5, 50);
        t.order(SetCartRoute{store, t.cellOf(t.east), {log}});
        t.order(MarkDistrict{{{{{2, 2}, {20, 20}}, 1}, {{{10, 10}, {30, 14}}, 2}}});
        const auto settings = [&] {
            return std::array{reflect::hash(reflect::valueOf(t.world.state.buildingParts.store.parts)),
                              reflect::hash(reflect::valueOf(t.town().cartRoutes)),
                              reflect::hash(reflect::valueOf(t.town().districts))};
        };
        const auto before = settings();
        for (const Command& order : std::initializer_list<Command>{
                 SetStoreLimit{store, log, 0, 0}, SetStoreLimit{store, t.good("stone"), 7}, SetStoreFilter{store},
                 EmptyStore{store}, SetCartRoute{store, t.cellOf(t.east)},
                 SetCartRoute{store, t.cellOf(t.stockpile), {log}}, MarkDistrict{{{{{25, 12}, {-9, 0}}, 3}}},
                 MarkDistrict{{{{{5, 5}, {12, 12}}, noDistrict}}}, NameDistrict{7, "Seventh"}}) {
            const PendingUndoRecord pending = beginUndoRecord(t.world, order, *check(t.world, order));
            t.order(order);
            const UndoRecord record = finishUndoRecord(pending, t.world);
            QVERIFY(settings() != before);
            t.run(5);
            const auto back = ordersThatUndo(t.world, record);
            QVERIFY(back && back->size() == 1);
            t.order(back->front());
            QVERIFY(settings() == before);
        }
    }

    void settingsAndRoutesSurviveAnUpgrade()
    {
        TwoStores t(
            {.mod = "[buildings.barn]\nupgrade = 'vault'\n[buildings.vault]\nname = 'Vault'\ngroup = 'storage'\n"
                    "size = [5, 6]\nbuild_seconds = 1\ncost = { stone = 1 }\nstores = ['food']\ncapacity = 20000"});
        const BuildingId barn = t.built("barn", 14, 10);
        t.limit(barn, "bread", 10, 90);
        t.limit(barn, "iron_tool", 2);
        t.order(SetCartRoute{t.cellOf(t.barn), t.cellOf(barn), {t.good("bean")}});
        const BuildingId vault = beginUpgrade(t.world, barn);
        t.audit();
        QCOMPARE(t.world.state.buildingParts.store[vault].limits, (std::vector<StoreLimit>{{t.good("bread"), 10, 90}}));
        QCOMPARE(occupantsOf(t.world, t.town().cartRoutes.at(0).to).building, vault);
    }

    void settingsAndRoutesSurviveAMove()
    {
        TwoStores t;
        t.limit(t.west, "log", 10, 90);
        t.order(SetCartRoute{t.cellOf(t.east), t.cellOf(t.west), {t.good("stone")}});
        t.order(SetWorkers{t.rules().builder, 1});
        t.order(Move{t.cellOf(t.west), {14, 10}});
        const auto moved = [&] { return buildingAt(t.world, {16, 12}); };
        QVERIFY(t.runUntil([&] { return moved() && moved()->area.contains({16, 12}) && moved()->inUse(); }, months(2)));
        QCOMPARE(limitOf(t.world, t.world.state.buildings.idOf(*moved()), t.good("log")),
                 (StoreLimit{t.good("log"), 10, 90}));
        QCOMPARE(buildingAt(t.world, t.town().cartRoutes.at(0).to), moved());
    }

    void aFileWithListsThatNoOrderCouldGiveIsRefused()
    {
        const TwoStores t;
        const GoodKind log = t.good("log");
        const auto isRefused = [&](const std::function<void(State&)>& damage) {
            State state = t.world.state;
            damage(state);
            return !checkState(t.rules(), state);
        };
        QVERIFY(!isRefused([](State&) {}));
        QVERIFY(isRefused([&](State& state) { state.buildingParts.store[t.west].limits = {{log, 9, 3}}; }));
        QVERIFY(isRefused([&](State& state) { state.buildingParts.store[t.west].limits = {{{}, 1, 3}}; }));
        QVERIFY(isRefused([&](State& state) { state.town.cartRoutes = {{{1, 1}, {2, 2}, {log, log}}}; }));
        QVERIFY(isRefused([&](State& state) { state.town.cartRoutes = {{{1, 1}, {2, 900}, {log}}}; }));
        QVERIFY(isRefused([&](State& state) { state.town.districts.land = {{{{1, 1}, {5, 5}}, 0}}; }));
        QVERIFY(isRefused(
            [&](State& state) { state.town.districts.land = {{{{1, 1}, {5, 5}}, 1}, {{{2, 2}, {6, 6}}, 2}}; }));
    }
};
STEADING_SUITE(StoreLimitsTest);

} // namespace steading::store_limits_test

#include "store_limits_test.moc"
