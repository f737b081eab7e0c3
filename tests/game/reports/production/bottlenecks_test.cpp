// Each cause of a bottleneck, planted in a tiny world, and gone when it is mended.
#include "game/reports/production/chains.h"
#include "game/world/edit/goods.h"
#include "game/world/stores.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::bottlenecks_test {
namespace {

using protocol::Bottleneck;
using protocol::Constraint;
using protocol::Harm;

/// A woodcutter beside the stockpile, whose two workers would split all the logs that they could get.
struct Yard : TinyWorld {
    explicit Yard(const TinyLand& land = {}, Cell at = {31, 24}) : TinyWorld(land)
    {
        provide();
        yard = built("woodcutter", at.x, at.y);
        order(orders::SetTarget{good("firewood"), 5000});
        hire(2);
    }

    void hire(int count)
    {
        for (; count > 0; --count) {
            person(30, 28);
        }
        run(seconds(10));
    }

    std::optional<Bottleneck> faultOf(std::string_view key) const
    {
        return reports::chainsOf(world).goods.at(good(key).index()).bottleneck;
    }

    std::string_view causeOf(std::string_view key) const
    {
        const std::optional<Bottleneck> fault = faultOf(key);
        return fault ? enumKey(fault->cause) : "none";
    }

    BuildingId yard;
};

/// A weaver with flax for linen, and no wool for cloth.
struct Loom : Yard {
    explicit Loom(const TinyLand& land = {}) : Yard(land)
    {
        order(orders::SetPaused{cellOf(yard), true});
        order(orders::GrantRank{3});
        order(orders::SetPosts{cellOf(built("weaver", 24, 24)), 2});
        put(barn, "flax", 200);
    }

    bool isListed(std::string_view key) const
    {
        return std::ranges::count(reports::chainsOf(world).heldBack, good(key)) > 0;
    }
};

BuildingId idOf(const protocol::Landmark& place)
{
    return place.entity.id<Building>();
}

} // namespace

class BottlenecksTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkshopThatLosesNoTimeHasNone()
    {
        Yard t;
        t.put(t.stockpile, "log", 80);
        t.run(months(2));
        QCOMPARE(t.causeOf("firewood"), "none");
        QCOMPARE(t.causeOf("glass"), "none");
        QVERIFY(reports::chainsOf(t.world).heldBack.empty());
    }

    void anInputThatNobodyMakesIsFollowedUpTheChain()
    {
        Yard t;
        t.run(months(1));
        const Bottleneck fault = t.faultOf("firewood").value();
        QVERIFY(fault.cause == Constraint::NoMaker && fault.harm == Harm::Pressing);
        QVERIFY(fault.trail == (std::vector{t.good("firewood"), t.good("log")}));
        QVERIFY(fault.kind == t.kind("forester") && idOf(fault.workplace) == t.yard);
        QVERIFY(reports::chainsOf(t.world).heldBack == std::vector{t.good("firewood")});

        t.put(t.stockpile, "log", 120);
        t.run(seconds(30));
        QCOMPARE(t.causeOf("firewood"), "none");
    }

    void emptyPostsAndAPauseAreNamed()
    {
        Yard t;
        const BuildingId forester = t.built("forester", 10, 10);
        t.run(months(1));
        Bottleneck fault = t.faultOf("firewood").value();
        QVERIFY(fault.cause == Constraint::TooFewWorkers && fault.reason == Reason::NoWorkers);
        QVERIFY(fault.vacant == 3 && fault.percent == 100 && idOf(fault.workplace) == forester);

        t.order(orders::SetPaused{t.cellOf(forester), true});
        t.run(seconds(30));
        fault = t.faultOf("firewood").value();
        QVERIFY(fault.cause == Constraint::HeldByOrder && fault.reason == Reason::Paused);

        t.order(orders::SetPaused{t.cellOf(forester), false});
        t.order(orders::SetWorkers{t.rules()[t.kind("forester")].profession, 0});
        fault = t.faultOf("firewood").value();
        QVERIFY(fault.cause == Constraint::HeldByOrder && fault.reason == Reason::NoWorkers);
    }

    void whatThePlayerHasOrderedIsListedOnlyIfSomebodyWaits()
    {
        Yard t;
        t.put(t.stockpile, "log", 80);
        t.order(orders::SetPaused{t.cellOf(t.yard), true});
        t.run(months(1));
        QVERIFY(t.causeOf("firewood") == "held_by_order" && reports::chainsOf(t.world).heldBack.empty());
    }

    void aCraftOfTheHomeIsFollowedToItsInput()
    {
        Yard t({.mod = "[buildings.woodcutter]\nrecipes = ['kindling']\n[recipes.kindling]\nname = 'Kindling'\n"
                       "inputs = { yarn = 1 }\noutputs = { firewood = 1 }\nseconds = 9\n"});
        t.run(months(1));
        QVERIFY(t.faultOf("firewood")->trail == (std::vector{t.good("firewood"), t.good("yarn"), t.good("flax")}));
        t.put(t.barn, "flax", 100);
        QCOMPARE(t.causeOf("firewood"), "no_spare_time");
    }

    void aBusyWorkshopThatOthersWaitForIsTooFew()
    {
        Yard t({.mod = "[recipes.firewood]\noutputs = { firewood = 1 }\n"});
        t.put(t.stockpile, "log", 80);
        t.put(t.barn, "flour", 600);
        t.built("bakery", 24, 24);
        t.order(orders::SetTarget{t.good("bread"), 5000});
        t.hire(2);
        t.account("firewood").lost += t.stock(t.stockpile, "firewood");
        changeStock(t.world, t.stockpile, t.good("firewood"), -t.stock(t.stockpile, "firewood"));
        t.run(months(2));
        const Bottleneck fault = t.faultOf("firewood").value();
        QCOMPARE(enumKey(fault.cause), "too_few_workplaces");
        QVERIFY(fault.harm == Harm::Pressing && idOf(fault.workplace) == t.yard);
    }

    void aStoreThatRefusesTheProductIsNamed()
    {
        Yard t;
        t.put(t.stockpile, "log", 80);
        t.order(orders::SetStoreLimit{t.cellOf(t.stockpile), t.good("firewood"), 0, 200});
        t.run(months(1));
        QCOMPARE(t.causeOf("firewood"), "store_refuses");
        QVERIFY(idOf(t.faultOf("firewood")->nearer) == t.stockpile);

        t.order(orders::SetStoreLimit{t.cellOf(t.stockpile), t.good("firewood")});
        QCOMPARE(t.causeOf("firewood"), "none");
    }

    void aFullStoreIsNamed()
    {
        Yard t;
        t.put(t.stockpile, "log", 80);
        t.put(t.stockpile, "firewood", roomFor(t.world, t.stockpile, t.good("firewood")));
        t.put(t.stockpile, "stone", 200);
        t.run(months(1));
        QCOMPARE(t.causeOf("firewood"), "no_room");
        QVERIFY(idOf(t.faultOf("firewood")->nearer) == t.stockpile);
    }

    void aFarStoreIsNamedAndALeastAmountMendsIt()
    {
        Yard t({.mod = "[recipes.firewood]\nseconds = 20\n"});
        const BuildingId distant = t.built("stockpile", 1, 1);
        t.put(distant, "log", 200);
        t.built("stockpile", 38, 22);
        t.run(months(1));
        QCOMPARE(t.causeOf("firewood"), "far_store");
        const Bottleneck fault = t.faultOf("firewood").value();
        QVERIFY(fault.good == t.good("log") && idOf(fault.store) == distant && fault.store.distance > 30);
        QVERIFY(idOf(fault.nearer) == t.stockpile && fault.percent >= 40 && fault.leastToSet > 0);

        t.order(orders::SetStoreLimit{t.cellOf(t.stockpile), t.good("log"), 0, 0});
        t.run(seconds(5));
        QCOMPARE(t.causeOf("firewood"), "store_refuses");

        t.order(orders::SetStoreLimit{t.cellOf(t.stockpile), t.good("log"), 60});
        QVERIFY(t.causeOf("firewood") == "far_store" && t.faultOf("firewood")->leastToSet == 0);
        t.hire(6);
        t.run(months(1));
        QCOMPARE(t.causeOf("firewood"), "none");
    }

    void anInputAcrossTheRiverIsOutOfReach()
    {
        Yard t({.map = {"..........~."}});
        const BuildingId beyond = t.built("stockpile", 1, 1);
        t.put(beyond, "log", 200);
        t.run(months(1));
        QCOMPARE(t.causeOf("firewood"), "out_of_reach");
        QVERIFY(idOf(t.faultOf("firewood")->store) == beyond);
    }

    void aTargetDoesHarmOnlyIfSomebodyWaits()
    {
        Yard t;
        t.built("forester", 10, 10);
        t.hire(3);
        t.order(orders::SetTarget{t.good("log"), 0});
        t.run(months(1));
        Bottleneck fault = t.faultOf("firewood").value();
        QVERIFY(fault.cause == Constraint::TargetMet && fault.good == t.good("log") && fault.harm == Harm::Pressing);

        t.order(orders::SetTarget{t.good("firewood"), 50});
        fault = t.faultOf("firewood").value();
        QVERIFY(fault.cause == Constraint::TargetMet && fault.good == t.good("firewood") && fault.harm == Harm::None);
    }

    void bareLandAndAnotherRecipeAreNamed()
    {
        Yard t;
        t.built("gatherer", 10, 10);
        t.order(orders::SetTarget{t.good("berries"), 500});
        const BuildingId tailor = t.built("tailor", 40, 20);
        t.order(orders::SetRecipe{t.cellOf(tailor), t.rules().recipes.find("hide_coat")});
        t.hire(4);
        t.run(months(1));
        QVERIFY(t.causeOf("berries") == "stalled" && t.faultOf("berries")->reason == Reason::NothingNear);
        QVERIFY(t.faultOf("hide_coat")->trail.back() == t.good("hide"));
        QCOMPARE(t.causeOf("wool_coat"), "none");
    }

    void aWaitForOneRecipeIsNotBlamedForAnother()
    {
        Loom t;
        t.put(t.barn, "linen", 40);
        t.run(months(1));
        QVERIFY(t.faultOf("cloth")->trail == (std::vector{t.good("cloth"), t.good("wool")}));
        QVERIFY(t.causeOf("cloth") == "no_maker" && !t.isListed("cloth") && !t.isListed("wool"));

        const BuildingId tailor = t.built("tailor", 40, 20);
        t.order(orders::SetRecipe{t.cellOf(tailor), t.rules().recipes.find("wool_coat")});
        t.hire(2);
        t.run(months(1));
        QVERIFY(t.isListed("wool_coat") && t.faultOf("cloth")->harm == Harm::None);

        t.order(orders::SetTarget{t.good("linen"), 500});
        QCOMPARE(t.causeOf("linen"), "none");
    }

    void anInputIsMissedOnceWhatIsMadeOfItIsWanted()
    {
        Loom t({.mod = "[recipes.firewood]\ninputs = { cloth = 1 }\n"});
        t.put(t.barn, "linen", 40);
        t.order(orders::SetPaused{t.cellOf(t.yard), false});
        t.hire(2);
        t.run(months(1));
        QVERIFY(t.faultOf("firewood")->trail == (std::vector{t.good("firewood"), t.good("cloth"), t.good("wool")}));
        QVERIFY(t.isListed("firewood") && t.faultOf("wool")->harm == Harm::Pressing);
    }

    void ofTwoMissingInputsTheOneThatWasUsedIsNamed()
    {
        Loom t;
        t.order(orders::SetTarget{t.good("linen"), 500});
        t.order(orders::SetTarget{t.good("yarn"), 0});
        QVERIFY(t.runUntil([&] { return t.account("linen").made > 0; }, months(3)));
        t.account("flax").lost += t.stock(t.barn, "flax");
        changeStock(t.world, t.barn, t.good("flax"), -t.stock(t.barn, "flax"));
        t.run(months(3));
        QVERIFY(t.faultOf("linen")->trail == (std::vector{t.good("linen"), t.good("flax")}));
        QVERIFY(t.isListed("linen") && !t.isListed("cloth"));
    }

    void aWaitIsOverOnceTheStoresHavePlentyWhateverTheTarget()
    {
        Yard t;
        t.order(orders::SetTarget{t.good("log"), 30'000});
        t.run(months(1));
        t.put(t.stockpile, "log", 120);
        t.run(seconds(30));
        QVERIFY(t.causeOf("firewood") == "none" && t.causeOf("log") == "none");
    }

    void aNewWorkplaceIsNotJudgedByTheFirstWalkToIt()
    {
        Yard t({}, {2, 2});
        t.put(t.built("stockpile", 9, 2), "log", 100);
        t.run(seconds(20));
        QVERIFY(protocol::percentOn(reports::chainsOf(t.world).workplaces.at(t.kind("woodcutter").index()).lately,
                                    TimeUse::Working) < 20);
        QCOMPARE(t.causeOf("firewood"), "none");
    }

    void aStockThatRunsOutIsListedUnlessItIsSoldOff()
    {
        for (const auto way : {&Account::lost, &Account::sold}) {
            Yard t;
            t.put(t.stockpile, "log", 80);
            t.account("coal").brought += 500;
            t.account("coal").*way += 500;
            t.put(t.stockpile, "coal", 1);
            t.run(months(1));
            QCOMPARE(t.causeOf("coal"), way == &Account::lost ? "no_maker" : "none");
        }
    }

    void aModsChainThatLeadsBackToItselfEnds()
    {
        Yard t(
            {.mod =
                 "[recipes.regrow]\nname = 'Regrow'\ninputs = { firewood = 900 }\noutputs = { log = 1 }\nseconds = 9\n"
                 "[buildings.mill]\nrecipes = ['regrow']\n"});
        t.built("mill", 40, 20);
        t.hire(1);
        t.run(months(2));
        const protocol::ChainsReport report = reports::chainsOf(t.world);
        const protocol::ChainStep step{t.kind("mill"), {t.good("firewood")}, {t.good("log")}};
        QCOMPARE(std::ranges::count(report.steps, step), 1);
        QVERIFY(!report.heldBack.empty() && t.faultOf("firewood")->trail.size() <= 2);
    }
};

STEADING_SUITE(BottlenecksTest);

} // namespace steading::bottlenecks_test

#include "bottlenecks_test.moc"
