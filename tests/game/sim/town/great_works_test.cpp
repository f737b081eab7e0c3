// Great works: stages, courses, what they yield to, and the bridge.
#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"
#include "game/sim/behaviours/registry.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/people/life.h"
#include "game/steward/advice/great_work_advice.h"
#include "game/steward/economy.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/places.h"
#include "game/world/town/great_works.h"
#include "game/world/town/levers.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::great_works_test {
namespace {

const std::string cairn = R"(
[buildings.cairn]
name = "Cairn"
group = "great_works"
size = [3, 3]
ending.name = "The cairn stands"

[buildings.cairn.stages.foot]
name = "Foot"
cost = { stone = 9, iron = 1 }
build_seconds = 120
builders = 2
courses = 2
months = 4
renown = 500
levers = { harvest = 7 }

[buildings.cairn.stages.cap]
name = "Cap"
needs.population = { at_least = 5 }
cost = { log = 4 }
build_seconds = 60
)";

/// The game's own bridge, for next to nothing.
const std::string cheapBridge = R"(
[buildings.great_bridge]
rank = "none"
first_at = 1
opens."standing.townsfolk".at_least = 0
[buildings.great_bridge.stages]
cofferdams = { cost = { log = 1 }, build_seconds = 10, courses = 1, months = 0 }
piers = { cost = { log = 1 }, build_seconds = 10, courses = 1, months = 0, needs."standing.townsfolk".at_least = 0 }
)";

const std::string river = std::string(48, '.') + std::string(3, '~') + '.';

/// Four labourers beside a site, with more of everything than it takes.
struct Site : TinyWorld {
    Site() : TinyWorld({.mod = cairn})
    {
        provide();
        for (int hand = 0; hand < 4; ++hand)
            person(28 + hand, 28);
        for (const char* material : {"stone", "iron", "log"})
            put(stockpile, material, 12);
        work = site("cairn", 28, 24);
    }

    BuildingId work;
};

} // namespace

class GreatWorksTest : public QObject {
    Q_OBJECT

private slots:
    void itRisesCourseByCourseAndNoFasterThanTheyCanSet()
    {
        Site t;
        int mostAtWork = 0;
        QVERIFY(t.runUntil(
            [&] {
                mostAtWork = std::max(mostAtWork, tallyOf(t.world, t.work).spotsTaken);
                return t[t.work].stall == Reason::Setting;
            },
            months(1)));
        QCOMPARE(mostAtWork, 2);
        QCOMPARE(t.account("stone").used, 4);
        QCOMPARE(t.account("iron").used, 0);
        QCOMPARE(t.count(EventKind::WorkBegun), 1);

        const Tick began = t.world.state.buildingParts.masonry[t.work].began;
        QVERIFY(t.runUntil([&] { return t[t.work].tier == 1; }, months(5)));
        QVERIFY(t.world.state.tick - began >= months(4));
        QCOMPARE(t.account("stone").used, 9);
        QCOMPARE(t.account("iron").used, 1);
        QCOMPARE(pointsOf(t.world, Lever::Harvest), 7);
        QVERIFY(t.town().progress.renown >= 500);
    }

    void aStageThatWaitsSaysSoAndTakesNothing()
    {
        Site t;
        QVERIFY(t.runUntil([&] { return t[t.work].stall == Reason::NotReady; }, months(5)));
        t.run(months(1));
        QVERIFY(stockOf(t.world, t.work).empty() && materialsOf(t.world, t[t.work]).empty());
        QCOMPARE(t.count(EventKind::WorkWaits), 1);

        t.person(30, 28);
        QVERIFY(t.runUntil([&] { return t[t.work].inUse(); }, months(2)));
        QCOMPARE(t.count(EventKind::WorkFinished), 1);
    }

    void itLeavesAReserveInTheStoresUnlessItIsUrgent()
    {
        TinyWorld t({.mod = cairn + "[goods.stone]\ntarget = 8\n"});
        t.provide();
        t.person(30, 28);
        t.put(t.stockpile, "stone", 3);
        const BuildingId work = t.site("cairn", 28, 24);
        t.run(seconds(120));
        QCOMPARE(t.stock(t.stockpile, "stone"), 3);
        QCOMPARE(advice::fillOf(t.world, t.good("stone")), 30); // and not 37, so the steward has more made
        QCOMPARE(t[work].stall, Reason::Reserved);

        t.order(orders::Prioritise{t[work].area, Priority::Urgent});
        QVERIFY(t.runUntil([&] { return t.stock(work, "stone") == 3; }, seconds(120)));
    }

    void anOrdinarySiteIsServedFirstThoughItWasPlacedLater()
    {
        TinyWorld t({.mod = cairn + "[buildings.well]\ncost = { stone = 4 }\n"});
        t.provide();
        t.person(30, 28);
        t.put(t.stockpile, "stone", 4);
        const BuildingId work = t.site("cairn", 28, 24);
        const BuildingId well = t.site("well", 10, 10);
        QVERIFY(t.runUntil([&] { return t[well].stage == Stage::Raising; }, months(1)));
        QCOMPARE(t[work].stage, Stage::Supplying);
    }

    void itStaysSoundThroughInterruptionsDeathsRebuildsAndDemolitionInEveryPhase()
    {
        for (int second = 5; second < 1400; second += second < 150 ? 11 : 190) {
            Site t;
            t.run(seconds(second));
            Site twin;
            twin.run(seconds(second));
            rebuildDerived(twin.world);
            t.run(seconds(20));
            twin.run(seconds(20));
            QCOMPARE(reflect::hash(reflect::valueOf(twin.world.state)), reflect::hash(reflect::valueOf(t.world.state)));

            for (const Citizen& citizen : twin.world.state.citizens)
                interrupt(twin.world, twin.world.state.citizens.idOf(citizen));
            twin.audit();
            die(t.world, t.world.state.citizens.idOf(*t.world.state.citizens.begin()), DeathCause::Illness);
            t.order(orders::SetWorkers{t.rules().builder, 1});
            t.order(orders::Demolish{t[t.work].area});
            QVERIFY(t.runUntil([&] { return !t.world.state.buildings.contains(t.work); }, months(1)));
            t.audit();
            QCOMPARE(pointsOf(t.world, Lever::Harvest), 0);
            QVERIFY(t.account("stone").made * 2 <= t.account("stone").used);
        }
    }

    void theBridgeMustCrossTheRiver()
    {
        TinyWorld t({.map = {river}, .mod = cheapBridge});
        t.town().progress.opened[t.kind("great_bridge")] = Flag{true};
        const auto at = [&](int x, Facing facing) {
            return t.verdict(orders::Build{t.kind("great_bridge"), Cell::at(x, 10), facing});
        };
        QCOMPARE(at(39, Facing::West), "allowed");
        QCOMPARE(at(37, Facing::West), refusals::needsBanks.text);
        QCOMPARE(at(5, Facing::West), refusals::needsBanks.text);
        QCOMPARE(at(30, Facing::West), refusals::needsBanks.text);
        QCOMPARE(at(48, Facing::South), refusals::needsBanks.text);
    }

    void theBridgeIsWalkedOverOnceItsPiersStandAndStrandsNobodyWhenItIsPulledDown()
    {
        TinyWorld t({.map = {river}, .mod = cheapBridge});
        t.town().progress.opened[t.kind("great_bridge")] = Flag{true};
        t.provide();
        t.put(t.stockpile, "log", 2);
        const CitizenId walker = t.person(30, 28);
        addFeature(t.world, {.cell = {57, 21}, .growth = fullGrowth, .kind = t.rules().features.find("spruce")});
        const BuildingId bridge = t.site("great_bridge", 39, 20, Facing::West);
        const BuildingId beyond = t.site("well", 60, 26);
        t.put(t.stockpile, "stone", 40);
        QVERIFY(!connected(t.world, t[walker].cell, t[beyond].door));
        QVERIFY(t.runUntil([&] { return t[bridge].tier == 2; }, months(2)));
        QVERIFY(t.runUntil([&] { return t[walker].cell.x > 51; }, months(1)));

        t.order(orders::SetWorkers{t.rules().builder, 1});
        t.order(orders::Demolish{t[bridge].area});
        QVERIFY(t.runUntil([&] { return !t.world.state.buildings.contains(bridge); }, months(3)));
        t.audit();
        QVERIFY(connected(t.world, t[beyond].door, t[t.barn].door));
    }

    void whatOnlyAVillageCanBeginTakesNineteenYearsAndEndsWithBurghers()
    {
        const Rules rules = *loadRules();
        int works = 0;
        for (const BuildingRule& rule : rules.buildings) {
            if (!rule.hasStages())
                continue;
            ++works;
            bool needsVillage = rule.rank && rules[rule.rank].level >= 3;
            Ticks shortest = 0;
            for (const StageRule& stage : rule.stages) {
                for (const Condition& need : stage.needs)
                    needsVillage = needsVillage || (need.figure.name == "rank" && need.least >= 3);
                shortest += needsVillage ? stage.shortest : 0;
            }
            QVERIFY2(shortest >= 19 * ticksPerYear, rule.key.c_str());
            QCOMPARE(rule.stages.back().needs.at(0).figure.name, "standing.burghers");
        }
        QCOMPARE(works, 4);
    }

    void aModThatSetsAKeyOfTheTiersGetsTheTiersOfTheFirstRelease()
    {
        const Rules three = *loadRules(std::array{RuleText{"mod.toml", "[buildings.beacon]\ntiers = 3"}});
        const BuildingRule& beacon = three[three.buildings.find("beacon")];
        QVERIFY(!beacon.hasStages() && beacon.tiers == 3);
        QCOMPARE(amountOf(beacon.cost, three.goods.find("stone")), 500);
        QCOMPARE(beacon.buildWork, seconds(18'000));

        const Rules renamed = *loadRules(std::array{RuleText{"mod.toml", "[buildings.beacon]\nname = 'Pharos'"}});
        QVERIFY(renamed[renamed.buildings.find("beacon")].hasStages());
    }

    void aHalfBuiltBeaconKeepsItsTiersWhenTheRulesGiveItStages()
    {
        TinyWorld t({.mod = "[buildings.beacon]\ncost = { stone = 2 }\nbuild_seconds = 10"});
        t.provide();
        t.person(30, 28);
        t.put(t.stockpile, "stone", 5);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        const BuildingId beacon = t.site("beacon", 28, 18);
        QVERIFY(t.runUntil([&] { return t[beacon].tier == 2 && t.stock(beacon, "stone") == 1; }, months(2)));

        Rules staged = *loadRules();
        staged.ground = t.rules().ground;
        State state = t.world.state;
        fitToRules(state, staged);
        t.world = makeWorld(std::make_shared<const Rules>(std::move(staged)), std::move(state));
        t.run(months(1));
        QCOMPARE(t[beacon].tier, 2);
        QCOMPARE(presentStageOf(t.rules(), t[beacon])->key, "shaft");
        QCOMPARE(t[beacon].stallGood, t.good("brick"));
    }

    void theStewardBeginsOneOnlyWithHandsToSpareAndFindsThePlaceForABridge()
    {
        TinyWorld t({.map = {river}, .mod = cheapBridge});
        t.town().progress.opened[t.kind("great_bridge")] = Flag{true};
        t.provide();
        t.person(30, 28);
        QVERIFY(advice::onGreatWorks(t.world).empty());

        for (int hand = 0; hand < 16; ++hand)
            t.person(20 + hand, 28);
        t.put(t.barn, "wheat", 600);
        t.run(seconds(20));
        const advice::Orders orders = advice::onGreatWorks(t.world);
        QCOMPARE(orders.size(), 1U);
        t.order(orders.front());
        QCOMPARE(buildingsOf(t.world, t.kind("great_bridge")).size(), 1U);
        QVERIFY(advice::onGreatWorks(t.world).empty());
    }
};
STEADING_SUITE(GreatWorksTest);

} // namespace steading::great_works_test

#include "great_works_test.moc"
