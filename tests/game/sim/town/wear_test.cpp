#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/tick.h"
#include "game/steward/advice/preparing.h"
#include "game/world/edit/indexing.h"
#include "game/world/hardships/wear.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::wear_test {

class WearTest : public QObject {
    Q_OBJECT

    static constexpr const char* shortLives =
        "[pressures.normal]\ngrace_years = 0\nmonths_between = 0\n[buildings.barn]\nlife_years = 1";

    static void setWear(TinyWorld& t, BuildingId id, int wear)
    {
        t.world.state.buildingParts.upkeep[id].wear = static_cast<std::uint8_t>(wear);
        reindex(t.world, id);
    }

    /// A worn smokehouse, its materials, and a builder.
    struct Yard {
        TinyWorld t;
        BuildingId worn;
        CitizenId builder;

        explicit Yard(int stone = 40)
        {
            t.provide();
            t.put(t.stockpile, "log", 40);
            t.put(t.stockpile, "stone", stone);
            worn = t.built("smokehouse", 20, 20);
            t.order(orders::SetPosts{t.cellOf(worn), 0});
            setWear(t, worn, 60);
            builder = t.person(24, 26);
            t.order(orders::SetWorkers{t.rules().builder, 1});
        }

        bool runToStep(int step)
        {
            return t.runUntil([&] { return t[builder].job.task == t.task("mend") && t[builder].job.step >= step; },
                              months(1));
        }
    };

    static int featuresOf(const TinyWorld& t, std::string_view key)
    {
        int count = 0;
        for (const Feature& feature : t.world.state.features)
            count += t.rules()[feature.kind].key == key ? 1 : 0;
        return count;
    }

private slots:
    void timberWearsSoonerThanStoneAndPlotsNotAtAll()
    {
        const TinyWorld t;
        const auto lifeOf = [&](std::string_view key) { return t.rules()[t.kind(key)].lifeYears; };
        QVERIFY(lifeOf("cottage") > 0 && lifeOf("stone_house") > lifeOf("cottage"));
        QCOMPARE(lifeOf("field") + lifeOf("stockpile") + lifeOf("beacon"), 0);
    }

    void nothingWearsInACalmTown()
    {
        TinyWorld t({.mod = shortLives});
        const BuildingId barn = t.built("barn", 4, 4);
        t.run(months(4));
        QCOMPARE(wearOf(t.world, barn), 0);
    }

    void leftAloneItWarnsAndThenFallsAndItsGoodsAreSaved()
    {
        TinyWorld t({.mod = shortLives});
        t.order(orders::SetPressure{t.rules().pressures.find("normal")});
        const BuildingId barn = t.built("barn", 4, 4);
        t.put(barn, "iron_tool", 10);
        QVERIFY(t.runUntil([&] { return t.count(EventKind::Dilapidated) == 1; }, months(7)));
        QVERIFY(t.runUntil([&] { return !t.world.state.buildings.contains(barn); }, months(7)));
        QCOMPARE(t.count(EventKind::Collapsed), 1);
        QCOMPARE(t.account("iron_tool").held(), 10);
        QVERIFY(featuresOf(t, "rubble") >= 12);
    }

    void aBuilderMendsItWithEachMaterialInTurn()
    {
        Yard yard;
        QVERIFY(yard.t.runUntil([&] { return !mendingDue(yard.t.world, yard.worn).good; }, months(2)));
        QVERIFY(wearOf(yard.t.world, yard.worn) < yard.t.rules().upkeep.mendAt);
        QVERIFY(yard.t.account("log").used > 0 && yard.t.account("stone").used > 0);
    }

    void withoutStoneItWaitsAndTheStewardOpensAQuarry()
    {
        Yard yard(0);
        setWear(yard.t, yard.worn, 90);
        yard.t.run(months(1));
        QCOMPARE(mendingDue(yard.t.world, yard.worn).good, yard.t.good("stone"));
        QVERIFY(isWorn(yard.t.world, yard.worn));
        const std::vector<Suggestion> advice = advice::preparations(yard.t.world);
        QCOMPARE(advice.size(), 1U);
        QCOMPARE(advice.front().motive, Motive::Mending);
        QCOMPARE(std::get<orders::Build>(advice.front().orders.front()).kind, yard.t.kind("quarry"));
    }

    void twoBuildersDoNotGoToOneBuilding()
    {
        Yard yard;
        yard.t.person(25, 26);
        yard.t.order(orders::SetWorkers{yard.t.rules().builder, 2});
        const auto bothMend = [&] {
            return std::ranges::all_of(yard.t.world.state.citizens.rows,
                                       [&](const Citizen& one) { return one.job.task == yard.t.task("mend"); });
        };
        QVERIFY(!yard.t.runUntil(bothMend, months(1)));
    }

    void aWornHomeBurnsMoreFuel()
    {
        const auto burnt = [](int wear) {
            TinyWorld t({.month = 10});
            const BuildingId shelter = t.built("lodging_house", 4, 4);
            t.put(shelter, "firewood", 100);
            t.put(shelter, "bread", 100);
            t.person(6, 10);
            setWear(t, shelter, wear);
            t.run(months(1));
            return t.account("firewood").used;
        };
        QVERIFY(burnt(95) > burnt(0) * 3 / 2);
    }

    void aWornWorkshopIsSlower()
    {
        TinyWorld t;
        t.provide();
        t.put(t.stockpile, "log", 40);
        t.order(orders::SetTarget{t.good("firewood"), 1000});
        const BuildingId yard = t.built("woodcutter", 20, 20);
        const CitizenId worker = t.person(22, 26);
        QVERIFY(t.runUntil([&] { return t[worker].job.task == t.task("craft"); }, months(1)));
        const int sound = paceOf(t.world, t[worker]);
        setWear(t, yard, 99);
        QVERIFY(paceOf(t.world, t[worker]) < sound * 3 / 4);
    }

    void aFireLeavesAshesThatMustBeCleared()
    {
        TinyWorld t;
        const BuildingId home = t.built("cottage", 4, 4);
        t.order(orders::StartDisaster{Disaster::Fire, {4, 4}});
        QVERIFY(t.runUntil([&] { return !t.world.state.buildings.contains(home); }, months(2)));
        QCOMPARE(featuresOf(t, "charred_timbers"), 8);
        QCOMPARE(t[t.site("cottage", 4, 4)].stage, Stage::Clearing);
    }

    void nothingIsLostWhateverEndsAVisitAtWhicheverStep()
    {
        const std::vector<std::function<void(Yard&)>> mishaps{
            [](Yard& yard) { interrupt(yard.t.world, yard.builder); },
            [](Yard& yard) { die(yard.t.world, yard.builder, DeathCause::Illness); },
            [](Yard& yard) { dismantle(yard.t.world, yard.worn); },
            [](Yard& yard) { yard.t.order(orders::Demolish{yard.t[yard.worn].area}); },
            [](Yard& yard) { dismantle(yard.t.world, yard.t.stockpile); }};
        for (const auto& mishap : mishaps) {
            for (const int step : {0, 2, 3}) {
                Yard yard;
                QVERIFY(yard.runToStep(step));
                mishap(yard);
                yard.t.run(seconds(90));
                QCOMPARE(yard.t.account("log").lost + yard.t.account("stone").lost, 0);
            }
        }
    }

    void droppingWhatIsDerivedChangesNothing()
    {
        Yard straight;
        Yard rebuilt;
        for (Yard* yard : {&straight, &rebuilt})
            yard->t.order(orders::StartHardship{yard->t.rules().hardships.find("vermin"), 0});
        for (int stretch = 0; stretch < 12; ++stretch) {
            straight.t.run(seconds(37));
            rebuilt.t.run(seconds(37));
            rebuildDerived(rebuilt.t.world);
        }
        QCOMPARE(reflect::hash(reflect::valueOf(rebuilt.t.world.state)),
                 reflect::hash(reflect::valueOf(straight.t.world.state)));
    }
};
STEADING_SUITE(WearTest);

} // namespace steading::wear_test

#include "wear_test.moc"
