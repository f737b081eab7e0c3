#include "game/sim/tick.h"
#include "game/steward/adviser.h"
#include "game/steward/land/food_limit.h"
#include "game/steward/steward.h"
#include "game/world/stores.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::diagnosis_test {
namespace {

/// Twelve adults with beds, a little food and no fuel, tools, coats or materials.
struct Hamlet : TinyWorld {
    explicit Hamlet(const TinyLand& land = {}) : TinyWorld(land)
    {
        barn = built("barn", 24, 30, Facing::North);
        stockpile = built("stockpile", 31, 30, Facing::North);
        built("lodging_house", 38, 30, Facing::North);
        put(barn, "bread", 300);
        for (int index = 0; index < 12; ++index)
            person(24 + index, 27);
    }

    ProfessionKind trade(std::string_view key) const { return rules().professions.find(key); }

    /// The obstacle and the kind of building of each suggestion that has a cause, in their order.
    std::string causes() const
    {
        std::string text;
        for (const Suggestion& suggestion : suggestionsFor(world))
            if (suggestion.cause)
                text +=
                    std::string(enumKey(suggestion.cause->obstacle)) + ' ' + rules()[suggestion.cause->kind].key + ';';
        return text;
    }

    bool advisesBuilding(std::string_view key) const
    {
        return std::ranges::any_of(suggestionsFor(world), [&](const Suggestion& suggestion) {
            const auto* build = std::get_if<orders::Build>(&suggestion.orders.front());
            return build && build->kind == kind(key);
        });
    }

    void takeFirstAdvice()
    {
        const std::vector<Suggestion> suggestions = suggestionsFor(world);
        for (const Command& command : suggestions.at(0).orders)
            order(command);
    }
};

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void aPausedHutAndAnEmptyTradeComeBeforeAnyBuilding()
    {
        Hamlet t;
        t.order(orders::SetPaused{t.cellOf(t.built("gatherer", 10, 10))});
        t.built("hunter", 20, 10);
        t.order(orders::SetWorkers{t.trade("hunter"), 0});
        t.run(seconds(30));
        QCOMPARE(t.causes(), "paused gatherer;few_workers hunter;");
        QVERIFY(!t.advisesBuilding("gatherer") && !t.advisesBuilding("hunter"));
        t.takeFirstAdvice();
        t.takeFirstAdvice();
        t.run(seconds(30));
        QVERIFY(!workersOf(t.world, t.trade("gatherer")).empty() && !workersOf(t.world, t.trade("hunter")).empty());
    }

    void eachWayToIdleEachWorkplaceIsNamedAndLifted_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArrayList>("goods");
        QTest::newRow("food") << QByteArray("fisher") << QByteArrayList{"fish"};
        QTest::newRow("fuel") << QByteArray("woodcutter") << QByteArrayList{"firewood"};
        QTest::newRow("tools") << QByteArray("smithy") << QByteArrayList{"iron_tool", "steel_tool"};
        QTest::newRow("coats") << QByteArray("tailor") << QByteArrayList{"hide_coat", "wool_coat"};
        QTest::newRow("logs") << QByteArray("forester") << QByteArrayList{"log"};
        QTest::newRow("stone") << QByteArray("quarry") << QByteArrayList{"stone"};
    }

    void eachWayToIdleEachWorkplaceIsNamedAndLifted()
    {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArrayList, goods);
        Hamlet t({.map = {"~~."}});
        const Cell place = t.cellOf(t.built(kind.data(), 2, 10, Facing::East));
        const std::pair<const char*, Command> ways[] = {
            {"paused ", orders::SetPaused{place}},
            {"few_posts ", orders::SetPosts{place, 0}},
            {"few_workers ", orders::SetWorkers{t.rules()[t.kind(kind.data())].profession, 0}},
            {"low_target ", orders::SetTarget{t.good(goods.front().data()), 0}}};
        for (const auto& [obstacle, order] : ways) {
            t.order(order);
            QCOMPARE(t.causes(), obstacle + kind.toStdString() + ';');
            QVERIFY(!t.advisesBuilding(kind.data()));
            t.takeFirstAdvice();
            QCOMPARE(t.causes(), "");
        }
    }

    void aWaitForMaterialsLeadsToTheirSource()
    {
        Hamlet t({.map = {"TTTT"}});
        t.put(t.stockpile, "firewood", 200);
        t.put(t.barn, "bread", 2000);
        t.built("tailor", 10, 10);
        t.order(orders::SetPaused{t.cellOf(t.built("hunter", 20, 10))});
        t.run(seconds(40));
        QCOMPARE(t.causes(), "paused hunter;");
    }

    void aWoodcutterWithNoLogsIsTheReasonToFellTrees()
    {
        Hamlet t({.map = {"TTTT"}});
        t.built("woodcutter", 10, 10);
        t.run(seconds(40));
        QCOMPARE(t.causes(), "stalled woodcutter;");
        QVERIFY(std::get<orders::Clear>(suggestionsFor(t.world).at(0).orders.at(0)).what == Clearable::Trees);
    }

    void aRecipeThatCannotBeMadeIsNamed()
    {
        Hamlet t;
        t.put(t.stockpile, "iron", 10);
        t.put(t.stockpile, "log", 10);
        t.order(orders::SetRecipe{t.cellOf(t.built("smithy", 10, 10)), t.rules().recipes.find("steel_tool")});
        QCOMPARE(t.causes(), "fixed_recipe smithy;");
    }

    void aSiteWithNoBuildersIsNamed()
    {
        Hamlet t;
        t.site("gatherer", 10, 10);
        QCOMPARE(t.causes(), "few_workers gatherer;");
        t.takeFirstAdvice();
        QVERIFY(t.town().workers[t.rules().builder] > 0);
    }

    void aStoreWithNoRoomLeftForStoneIsFull()
    {
        Hamlet t;
        QVERIFY(!t.advisesBuilding("stockpile"));
        t.put(t.stockpile, "stone", roomFor(t.world, t.stockpile, t.good("stone")));
        QVERIFY(t.advisesBuilding("stockpile"));
    }

    void aSiteSaysWhenItsMaterialsAreHeldForAnother()
    {
        TinyWorld t;
        t.provide();
        t.put(t.stockpile, "log", 10);
        t.put(t.stockpile, "stone", 20);
        const BuildingId first = t.site("cottage", 10, 10);
        const BuildingId second = t.site("cottage", 20, 10);
        t.run(seconds(6));
        QCOMPARE(t[first].stall, Reason::None);
        QVERIFY(t[second].stall == Reason::Reserved && t[second].stallGood == t.good("log"));
    }

    void theStewardResumesOnlyWhatTheTownIsShortOf()
    {
        Hamlet t;
        t.put(t.stockpile, "firewood", 500);
        const BuildingId hut = t.built("gatherer", 10, 10);
        const BuildingId yard = t.built("woodcutter", 20, 10);
        t.order(orders::SetPaused{t.cellOf(hut)});
        t.order(orders::SetPaused{t.cellOf(yard)});
        for (Ticks tick = 0; tick < seconds(75); ++tick) {
            for (const Command& order : stewardOrders(t.world))
                t.order(order);
            runTick(t.world);
        }
        QVERIFY(!t[hut].paused && t[yard].paused);
    }

    void bedsAreAddedOnlyWhileTheLandCouldFeedThem()
    {
        TinyWorld t;
        QVERIFY(advice::landCanFeed(t.world, 60));
        QVERIFY(!advice::landCanFeed(t.world, 200));
        for (int y = 1; y < 42; y += 8)
            for (int x = 1; x < 58; x += 8)
                t.built("well", x + 4, y + 4);
        QVERIFY(!advice::landCanFeed(t.world, 6));
        t.town().newcomers = {.waiting = 3, .until = lastTick};
        QVERIFY(!advice::canFeedNewcomers(t.world));
    }
};
STEADING_SUITE(DiagnosisTest);

} // namespace steading::diagnosis_test

#include "diagnosis_test.moc"
