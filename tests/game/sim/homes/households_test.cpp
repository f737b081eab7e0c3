#include "game/sim/jobs/job.h"
#include "game/sim/systems/homes/households.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/life.h"
#include "game/world/edit/goods.h"
#include "game/world/town/progress.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::households_test {
namespace {

/// Villagers want only pottery and a well, and the rank stays as it is given.
constexpr std::string_view simpleWants = R"(
schema = 2
standings.settlers.wants = ["food"]
standings.villagers.wants = ["pottery", "well"]
renown.months_to_lose = 250
households = { months_to_rise = 3, months_to_fall = 4, months_to_leave = 5 }
town.calm_years = 1
pressures.normal.grace_years = 0
)";

struct Street : TinyWorld {
    Street() : TinyWorld({.mod = std::string(simpleWants)}), home(built("cottage", 20, 20)), head(person(21, 28))
    {
        provide();
        put(barn, "roots", 600);
        moveTo(world, head, home);
        order(orders::GrantRank{2});
    }

    Household& household() { return world.state.buildingParts.household[home]; }
    WantKind want(std::string_view key) const { return rules().wants.find(key); }
    bool lacks(std::string_view key) { return household().unmet.has(want(key)); }

    void meetTheWants()
    {
        built("well", 27, 22);
        put(barn, "pottery", 30);
    }

    void supplyTheRebuilding()
    {
        put(stockpile, "planks", 14);
        put(stockpile, "stone", 20);
        person(22, 28);
        order(orders::SetWorkers{rules().builder, 1});
    }

    bool runUntilRebuilding(Rebuilding stage)
    {
        return runUntil([&] { return household().rebuilding == stage; }, months(14));
    }

    BuildingId home;
    CitizenId head;
};

} // namespace

class HouseholdsTest : public QObject {
    Q_OBJECT

private slots:
    void aHouseholdSaysWhichWantsHoldItBack()
    {
        Street t;
        t.run(months(2));
        QVERIFY(t.lacks("pottery") && t.lacks("well") && !t.lacks("food"));
        QCOMPARE(ascentOf(t.world, t.home), Ascent::Wanting);
        t.built("well", 27, 22);
        t.run(months(1));
        QVERIFY(t.lacks("pottery") && !t.lacks("well"));
    }

    void nobodyHoardsPotteryWhileTheWellIsLacking()
    {
        Street t;
        t.put(t.barn, "pottery", 30);
        t.run(months(3));
        QCOMPARE(t.stock(t.barn, "pottery"), 30);
    }

    void theHomeIsRebuiltWithTheFamilyInItAndThenTheyRise()
    {
        Street t;
        t.meetTheWants();
        t.supplyTheRebuilding();
        bool stayed = true;
        QVERIFY(t.runUntil(
            [&] {
                stayed = stayed && t[t.head].home == t.home;
                return t.household().level == 2;
            },
            months(20)));
        QVERIFY(stayed);
        QCOMPARE(t[t.home].kind, t.kind("gabled_house"));
        QCOMPARE(t.account("planks").used, 14);
        QCOMPARE(t.count(EventKind::Rose), 1);
        QCOMPARE(householdsFrom(t.world, 2), 1);
    }

    void aHeldHomeStaysAsItIs()
    {
        Street t;
        t.meetTheWants();
        t.household().held = true;
        t.run(months(6));
        QCOMPARE(ascentOf(t.world, t.home), Ascent::Held);
        QCOMPARE(t.household().rebuilding, Rebuilding::No);
        QCOMPARE(t.stock(t.barn, "pottery"), 30);
    }

    void villagersUseTheirYearsPottery()
    {
        Street t;
        t.meetTheWants();
        t.order(orders::GrantStanding{t.cellOf(t.home), t.rules().standings.find("villagers")});
        t.put(t.home, "pottery", 3);
        t.run(months(12));
        QCOMPARE(t.account("pottery").used, t.rules()[t.want("pottery")].perYear);
    }

    void unmetWantsBringAFallAndThenTheFamilyLeaves()
    {
        Street t;
        t.order(orders::SetPressure{t.rules().pressures.find("normal")});
        t.order(orders::GrantStanding{t.cellOf(t.home), t.rules().standings.find("villagers")});
        QVERIFY(t.runUntil([&] { return t.household().level == 1; }, months(6)));
        QCOMPARE(t.count(EventKind::Fell), 1);
        QVERIFY(t.runUntil([&] { return population(t.world) == 0; }, months(20)));
        QCOMPARE(t.town().census.departures, 1U);
        QCOMPARE(t.count(EventKind::Departed), 1);
        // Whoever moves in at once must not inherit their grievance.
        QCOMPARE(t.household().monthsUnmet, 0);
        QVERIFY(!t.household().fallen);
    }

    void nobodyLeavesACalmValley()
    {
        Street t;
        t.order(orders::SetPressure{t.rules().pressures.find("calm")});
        t.order(orders::GrantStanding{t.cellOf(t.home), t.rules().standings.find("villagers")});
        t.run(months(26));
        QCOMPARE(t.count(EventKind::Fell), 1);
        QCOMPARE(t.town().census.departures, 0U);
    }

    void aRebuildingSurvivesInterruptionsAndTheLossOfDerivedData()
    {
        Street t;
        t.meetTheWants();
        t.supplyTheRebuilding();
        QVERIFY(t.runUntilRebuilding(Rebuilding::Gathering));
        for (int round = 0; round < 60 && t[t.home].kind == t.kind("cottage"); ++round) {
            t.run(seconds(11 + round));
            interrupt(t.world, t.head);
            t.audit();
            rebuildDerived(t.world);
        }
        QVERIFY(t.runUntil([&] { return t[t.home].kind == t.kind("gabled_house"); }, months(10)));
    }

    void aHomeCanBePulledDownOrBereavedAtEachStageOfRebuilding()
    {
        for (const Rebuilding stage : {Rebuilding::Gathering, Rebuilding::Raising}) {
            Street t;
            t.meetTheWants();
            t.supplyTheRebuilding();
            QVERIFY(t.runUntilRebuilding(stage));
            t.run(seconds(25));
            die(t.world, t.head, DeathCause::Illness);
            t.person(22, 28);
            t.order(orders::Demolish{t[t.home].area});
            QVERIFY(t.runUntil([&] { return !t.world.state.buildings.contains(t.home); }, months(6)));
            t.audit();
            QVERIFY(t.world.derived.toRebuild.empty());
            QCOMPARE(householdsFrom(t.world, 1), 0);
        }
    }
};
STEADING_SUITE(HouseholdsTest);

} // namespace steading::households_test

#include "households_test.moc"
