#include "game/sim/systems/hardships/course.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/systems/town/ranks.h"
#include "game/steward/advice/preparing.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/places.h"
#include "game/world/hardships/flood.h"
#include "game/world/hardships/pressure.h"
#include "game/world/hardships/readiness.h"
#include "game/world/invariants.h"
#include "game/world/town/levers.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::hardships_test {

class HardshipsTest : public QObject {
    Q_OBJECT

    static void stage(TinyWorld& t, std::string_view key, int warning = 0)
    {
        t.order(orders::StartHardship{t.rules().hardships.find(key), warning});
    }

    static Hardships& hardshipsOf(TinyWorld& t) { return t.town().hardships; }

    static std::int64_t figure(const TinyWorld& t, std::string_view name)
    {
        const std::vector<Figure> all = figuresOf(t.rules());
        return all.at(static_cast<std::size_t>(std::ranges::find(all, name, &Figure::name) - all.begin())).of(t.world);
    }

    /// The calendar and the hardships alone, so that forty years take no time.
    static std::vector<Event> omensOfFortyYears(World world)
    {
        for (int month = 1; month <= 40 * monthsPerYear; ++month) {
            world.state.tick = Tick::of(months(month));
            runHardships(world);
        }
        std::erase_if(world.events,
                      [](const Event& event) { return !event.hardship || event.kind == EventKind::NewcomersAsk; });
        return world.events;
    }

    static constexpr int villagers = 132; ///< Enough for every hardship to come.

    static TinyWorld village(std::string_view pressure, std::uint64_t seed)
    {
        TinyWorld t({.month = 1});
        t.provide();
        t.put(t.barn, "wheat", 8000);
        for (int person = 0; person < villagers; ++person)
            t.person(person / 3, 10 + person % 3);
        t.order(orders::SetPressure{t.rules().pressures.find(pressure)});
        t.world.state.random.hardships = RandomStream::of(seed, 0);
        return t;
    }

private slots:
    void everyHardshipIsForetoldASeasonToAYearAhead()
    {
        TinyWorld t = village("normal", 0);
        std::set<HardshipKind> met;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            World world = makeWorld(t.world.rules, t.world.state);
            world.state.random.hardships = RandomStream::of(seed, 0);
            const std::vector<Event> events = omensOfFortyYears(std::move(world));
            const auto begun = std::ranges::count(events, EventKind::HardshipBegan, &Event::kind);
            QVERIFY2(begun >= 6 && begun <= 10, qPrintable(QString::number(begun)));
            QVERIFY(yearOf(events.front().tick) >= 7);
            for (std::size_t at = 0; at + 2 < events.size(); at += 3) {
                const Event& omen = events[at];
                const Event& onset = events[at + 1];
                QCOMPARE(omen.kind, EventKind::Omen);
                QCOMPARE(onset.hardship, omen.hardship);
                QCOMPARE(onset.tick - omen.tick, months(omen.amount));
                QVERIFY(omen.amount >= 3 && omen.amount <= monthsPerYear);
                const int season = t.rules()[omen.hardship].beginsIn;
                QVERIFY(season == 0 || monthOf(onset.tick) == season);
                met.insert(omen.hardship);
            }
        }
        QCOMPARE(met.size(), t.rules().hardships.size());
    }

    void aCalmTownHasNoneAndASevereOneMore()
    {
        QVERIFY(omensOfFortyYears(village("calm", 1).world).empty());
        QVERIFY(omensOfFortyYears(village("severe", 1).world).size() >
                omensOfFortyYears(village("normal", 1).world).size());
    }

    void withNoDisastersATownIsCalmWhateverItIsTold()
    {
        QVERIFY(isCalm(*foundWorld({.disasters = false, .pressure = "severe"})));
        QVERIFY(!rulesOf({.pressure = "crushing"}));
    }

    void aTownThatHadNoPressureTakesOneWithItsGrace()
    {
        for (const bool disasters : {false, true}) {
            TinyWorld t;
            t.world.state.tick = Tick::of(30 * ticksPerYear);
            hardshipsOf(t) = {};
            t.town().disasters.fill(disasters);
            fitToRules(t.world.state, t.rules());
            QCOMPARE(pressureOf(t.world)->key, disasters ? "normal" : "calm");
            QCOMPARE(isPastGrace(t.world), !disasters);
        }
    }

    void theyGrowWithRank()
    {
        TinyWorld t = village("normal", 1);
        const int inACamp = usualStrength(t.world);
        setRank(t.world, 5);
        QVERIFY(usualStrength(t.world) > inACamp * 5 / 4);
    }

    void leversMoveOnlyInItsSeasonAndComeBackAtItsEnd()
    {
        TinyWorld t({.month = 2, .mod = "[hardships.drought]\nmonths = 3\nfelt_until = 4\nblows.sparks = 0"});
        stage(t, "drought", 1);
        QCOMPARE(figure(t, "omen.drought"), 1);
        QCOMPARE(pointsOf(t.world, Lever::WaterPower), 0);
        t.run(months(1));
        QCOMPARE(figure(t, "hardship.drought"), 1);
        QVERIFY(pointsOf(t.world, Lever::WaterPower) < -50);
        t.run(months(2));
        QCOMPARE(figure(t, "in_hardship"), 1);
        QCOMPARE(pointsOf(t.world, Lever::WaterPower), 0);
        const int renown = t.town().progress.renown;
        t.run(months(1));
        QCOMPARE(figure(t, "in_hardship"), 0);
        QCOMPARE(figure(t, "hardships"), 1);
        QCOMPARE(figure(t, "hardships_come_through"), 1);
        QVERIFY(t.town().progress.renown > renown);
    }

    void aCisternTakesTheEdgeOffADrought()
    {
        TinyWorld t;
        setRank(t.world, 2);
        t.built("cistern", 4, 4);
        stage(t, "drought");
        QCOMPARE(hardshipsOf(t).present.force, hardshipsOf(t).present.strength * 55 / 100);
    }

    void aFloodTakesWhatIsLowAndNear()
    {
        TinyWorld t({.map = {"~~~."}});
        levelGround(t.world, Area{{5, 20}, {12, 27}}, 3 * heightPerCell);
        const BuildingId low = t.built("barn", 6, 4);
        const BuildingId high = t.built("barn", 6, 21);
        const BuildingId far = t.built("barn", 58, 4);
        for (const BuildingId barn : {low, high, far})
            t.put(barn, "wheat", 1000);
        stage(t, "flood");
        QVERIFY(isFlooded(t.world, t[low]) && !isFlooded(t.world, t[high]) && !isFlooded(t.world, t[far]));
        t.run(months(3) + seconds(2));
        QVERIFY(!t.world.state.buildings.contains(low));
        QVERIFY(t.stock(high, "wheat") > 950 && t[high].damage == 0);
        QVERIFY(t.world.state.buildings.contains(far));
        QCOMPARE(hardshipsOf(t).lostInLast.buildings, 1U);
        QCOMPARE(presentFlood(t.world).depthAt(t.world, {6, 4}), 0);
    }

    void aDykeKeepsTheGroundBehindItDry()
    {
        TinyWorld t({.map = {"~~~."}});
        setRank(t.world, 2);
        t.built("barn", 24, 4);
        stage(t, "flood", 6);
        QVERIFY(fearedFlood(t.world).depthAt(t.world, {26, 6}) > 30);
        QVERIFY(!precautionsOf(t.world).back().isMet());
        t.built("dyke", 3, 8, Facing::East);
        QCOMPARE(fearedFlood(t.world).depthAt(t.world, {26, 6}), 0);
        QVERIFY(precautionsOf(t.world).back().isMet());
    }

    void thoseWhoLiveInItsWayDrownAndTheirDeathsSaySo()
    {
        TinyWorld t({.map = {"~~~."}});
        t.put(t.built("barn", 5, 14), "smoked_meat", 2000);
        t.built("lodging_house", 5, 4);
        for (int person = 0; person < 20; ++person)
            t.person(6, 11);
        t.run(seconds(30));
        stage(t, "flood");
        t.run(months(1) + seconds(10));
        const auto death = std::ranges::find(t.world.events, EventKind::Died, &Event::kind);
        QVERIFY(death != t.world.events.end());
        QCOMPARE(death->cause, DeathCause::Drowning);
        QCOMPARE(death->hardship, t.rules().hardships.find("flood"));
    }

    void verminTakeMostFromAFullStoreAndLeastNearARatCatcher()
    {
        const auto percentLost = [](int held, bool guarded) {
            TinyWorld t({.mod = "[goods.wheat]\nspoilage = 0"});
            setRank(t.world, 2);
            const BuildingId granary = t.built("granary", 4, 4);
            t.put(granary, "wheat", held);
            if (guarded) {
                t.built("rat_catcher", 12, 4);
                t.person(12, 9);
                t.run(seconds(10));
            }
            stage(t, "vermin");
            t.run(months(1));
            return t.account("wheat").lost * 100 / held;
        };
        QVERIFY(percentLost(5800, false) > percentLost(500, false) * 3 / 2);
        QVERIFY(percentLost(5800, true) < percentLost(5800, false) / 4);
    }

    void anEpidemicSpreadsWhereHomesStandClose()
    {
        TinyWorld t({.mod = "[hardships.epidemic]\nblows.contagion = 200"});
        t.provide();
        for (int person = 0; person < 20; ++person)
            t.person(30, 26);
        t.run(seconds(30));
        stage(t, "epidemic");
        t.run(months(2));
        QVERIFY(std::ranges::any_of(t.world.state.citizens.rows, &Citizen::contagious));
        QVERIFY(t.count(EventKind::FellIll) >= 5);
    }

    void refugeesAskAndTheAnswerIsRemembered()
    {
        for (const bool welcome : {false, true}) {
            TinyWorld t = village("calm", 1);
            addRenown(t.world, 50);
            stage(t, "failed_harvest");
            QCOMPARE(percentOf(t.world, Lever::Merchants), 0);
            const int waiting = t.town().newcomers.waiting;
            QVERIFY(waiting >= 3);
            t.order(orders::AnswerNewcomers{welcome});
            QCOMPARE(population(t.world), villagers + (welcome ? waiting : 0));
            QCOMPARE(t.town().progress.renown > 50, welcome);
            QVERIFY(t.town().progress.renown != 50);
        }
    }

    void aDroughtKindlesThatchUnlessFireIsSwitchedOff()
    {
        for (const bool allowed : {false, true}) {
            TinyWorld t({.mod = "[hardships.drought]\nblows.sparks = 1000"});
            t.order(orders::AllowDisaster{Disaster::Fire, allowed});
            t.built("smokehouse", 4, 4);
            stage(t, "drought");
            t.run(months(1) + seconds(10));
            QCOMPARE(t.count(EventKind::DisasterStruck), allowed ? 1 : 0);
        }
    }

    void theStewardBuildsTheAnswerAndHurriesIt()
    {
        TinyWorld t = village("calm", 1);
        setRank(t.world, 2);
        QVERIFY(advice::preparations(t.world).empty());
        stage(t, "vermin", 6);
        for (int turn = 0; turn < 6; ++turn)
            for (const Command& order : advice::onPreparing(t.world))
                t.order(order);
        const std::vector<BuildingId>& huts = buildingsOf(t.world, t.kind("rat_catcher"));
        QCOMPARE(huts.size(), 1U);
        QCOMPARE(t[huts.front()].priority, Priority::Urgent);
    }

    void theStewardRaisesItsStocks()
    {
        TinyWorld t = village("calm", 1);
        stage(t, "failed_harvest", 8);
        QVERIFY(advice::monthsOfFoodInHand(t.world) < monthsOfFood(t.world));
        t.order(orders::SetTarget{t.good("herbs"), 0});
        stage(t, "epidemic", 8);
        for (const Command& order : advice::onPreparing(t.world))
            t.order(order);
        QVERIFY(targetOf(t.world, t.good("herbs")) >= 30);
    }

    void anEditCannotMakeOneBoundless()
    {
        TinyWorld t;
        hardshipsOf(t).present.force = greatestStrength + 1;
        QVERIFY(!checkState(t.rules(), t.world.state));
    }
};
STEADING_SUITE(HardshipsTest);

} // namespace steading::hardships_test

#include "hardships_test.moc"
