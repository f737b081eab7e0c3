#include "game/sim/elapsed.h"
#include "game/sim/systems/people/illness.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::people_test {

class PeopleTest : public QObject {
    Q_OBJECT

    static int deaths(TinyWorld& t, DeathCause cause)
    {
        return static_cast<int>(t.town().census.deaths[indexOf(cause)]);
    }

private slots:
    void noTimeIsLostBetweenUnevenUpdates()
    {
        Tick updated;
        int periods = 0;
        for (Tick now; now < Tick::of(36'000);) {
            now = std::min(now + 1 + now.value % 977, Tick::of(36'000));
            periods += Elapsed(updated, now, 5).periods(360);
        }
        QCOMPARE(periods, 100);
    }

    void aPersonEatsAHundredFoodAYear()
    {
        TinyWorld t({.mod = "[town]\nlarder_per_head = 1"});
        t.provide();
        t.person(30, 28);
        t.run(months(24));
        std::int64_t eaten = 0;
        for (const GoodKind food : t.rules().goodsFor(Use::Food))
            eaten += t.town().accounts[food].used;
        QVERIFY2(eaten >= 185 && eaten <= 205, qPrintable(QString::number(eaten)));
    }

    void threeMonthsWithoutFoodKillAndTheDeathKeepsItsStory()
    {
        TinyWorld t;
        const CitizenId man = t.person(5, 5);
        t.run(months(3) - seconds(20));
        QCOMPARE(t[man].want, Reason::NoFood);
        t.run(seconds(40));
        QCOMPARE(deaths(t, DeathCause::Starvation), 1);
        const Event& death = *std::ranges::find(t.world.events, EventKind::Died, &Event::kind);
        QVERIFY(std::abs(death.tick - death.since - months(3) / 2) < seconds(20));
        QCOMPARE(t.count(EventKind::WentHungry), 1);
        QCOMPARE(t.count(EventKind::TownDied), 1);
    }

    void nobodyStarvesWithFoodInHand()
    {
        TinyWorld t;
        const CitizenId man = t.person(5, 5);
        t[man].hunger = 90;
        t[man].load = {t.good("berries"), 30};
        t.account("berries").brought = 30;
        t.run(seconds(1));
        QVERIFY(t[man].hunger < 5);
    }

    void noHouseHoardsWhileANeighbourStarves()
    {
        TinyWorld t({.mod = "[buildings.cottage]\nbeds = 1"});
        const BuildingId home = t.built("cottage", 2, 2);
        t.put(home, "bread", 200);
        t.person(4, 7);
        t.run(seconds(20));
        const CitizenId stranger = t.person(20, 20);
        t.run(months(5));
        QVERIFY(t.world.state.citizens.contains(stranger) && !t[stranger].home);
    }

    void aWorkerPacksFoodForADistantPost()
    {
        TinyWorld t;
        t.provide();
        const CitizenId man = t.person(30, 28);
        t.built("gatherer", 60, 0);
        QVERIFY(t.runUntil([&] { return t[man].provisions.amount > 0; }, months(2)));
    }

    void workBeyondASafeWalkWaitsForWarmerWeather()
    {
        TinyWorld t({.map = {"s"}, .month = 11});
        const CitizenId man = t.person(63, 47);
        t[man].chill = 45;
        t.order(orders::SetWeather{-25});
        t.order(orders::Clear{{{0, 0}, {0, 0}}});
        t.run(2);
        QCOMPARE(t[man].idle, Reason::TooFar);
    }

    void winterKillsThoseWithNoFireAndSparesThoseWithOne()
    {
        for (const int firewood : {0, 40}) {
            TinyWorld t({.month = 10});
            const BuildingId home = t.built("cottage", 2, 2);
            t.put(home, "bread", 100);
            t.put(home, "firewood", firewood);
            t.person(4, 8);
            t.run(seconds(30));
            QCOMPARE(t[home].stall, firewood == 0 ? Reason::NoFuel : Reason::None);
            t.run(months(3));
            QCOMPARE(deaths(t, DeathCause::Cold), firewood == 0 ? 1 : 0);
        }
    }

    void aCoatHalvesTheChill()
    {
        TinyWorld t({.month = 11});
        const CitizenId bare = t.person(4, 8);
        const CitizenId clad = t.person(4, 9);
        t[clad].coat = {t.good("hide_coat"), 100};
        t.run(seconds(100));
        QVERIFY(t[bare].chill > 30);
        QVERIFY(t[clad].chill * 10 > t[bare].chill * 4 && t[clad].chill * 10 < t[bare].chill * 6);
    }

    void toolsAndCoatsWearOutAndAreReplaced()
    {
        TinyWorld t({.mod = "[goods]\niron_tool.lasts = 1\nhide_coat.lasts = 2"});
        t.provide();
        t.put(t.barn, "iron_tool", 9);
        t.put(t.barn, "hide_coat", 9);
        const CitizenId man = t.person(30, 28);
        t.built("quarry", 26, 16);
        const int withTool = paceOf(t.world, t[man]);
        QVERIFY(t.runUntil([&] { return !t[man].tool.good; }, months(3)));
        QVERIFY(paceOf(t.world, t[man]) < withTool * 2 / 3);
        QVERIFY(t.runUntil([&] { return t[man].tool.good && t.account("hide_coat").used >= 2; }, months(3)));
    }

    void aVariedDietIsHealthier()
    {
        const auto healthOn = [](std::initializer_list<std::string_view> foods) {
            TinyWorld t({.month = 2});
            const BuildingId barn = t.built("barn", 2, 2);
            for (const std::string_view food : foods)
                t.put(barn, food, 100);
            const CitizenId man = t.person(4, 9);
            t.run(months(7));
            return t[man].health;
        };
        QCOMPARE(healthOn({"bread"}), 44);
        QCOMPARE(healthOn({"bread", "apple", "bean", "turnip"}), 86);
    }

    void aChapelAndATavernRaiseSpirits()
    {
        TinyWorld t;
        t.provide();
        const CitizenId man = t.person(30, 28);
        t.run(months(1));
        const int before = t[man].happiness;
        t.person(30, 27);
        t.built("chapel", 20, 18);
        t.built("tavern", 30, 20);
        t.put(t.barn, "ale", 30);
        QVERIFY(t.runUntil([&] { return t[man].happiness >= before + 24; }, months(5)));
    }

    void aCoupleHasChildrenOnlyInAHomeOfItsOwn()
    {
        TinyWorld t;
        t.provide();
        const CitizenId man = t.person(30, 28, 20);
        const CitizenId woman = t.person(31, 28, 20, Sex::Female);
        t.run(months(24));
        QCOMPARE(t[woman].partner, man);
        QCOMPARE(t.town().census.births, 0U);
        const BuildingId home = t.built("cottage", 28, 22);
        QVERIFY(t.runUntil([&] { return t.town().census.births == 1; }, months(40)));
        QCOMPARE(tallyOf(t.world, home).residents.size(), 3U);
    }

    void oldFolkHandTheirHomeOnToAYoungCouple()
    {
        TinyWorld t;
        t.provide();
        const BuildingId home = t.built("cottage", 28, 22);
        const CitizenId old = t.person(30, 28, 40);
        const CitizenId wife = t.person(30, 28, 40, Sex::Female);
        QVERIFY(t.runUntil([&] { return static_cast<bool>(t[home].owner); }, months(2)));
        t.run(seconds(20));
        t[old].ageMonths = t[wife].ageMonths = 60 * monthsPerYear;
        const std::array young{t.person(30, 28, 20), t.person(30, 28, 20, Sex::Female)};
        QVERIFY(t.runUntil([&] { return std::ranges::count(young, t[home].owner) == 1; }, months(2)));
        QCOMPARE(t[old].home, home);
    }

    void pupilsStartWorkLaterAndWorkFaster()
    {
        TinyWorld t;
        t.provide();
        t.person(30, 28);
        t.built("school", 28, 20);
        const CitizenId pupil = t.person(30, 27, 6);
        QVERIFY(t.runUntil([&] { return ofWorkingAge(t[pupil]); }, months(30)));
        QCOMPARE(ageOf(t[pupil]), t.rules().life.graduationAge);
        Citizen unschooled = t[pupil];
        unschooled.schooling = 0;
        QVERIFY(paceOf(t.world, t[pupil]) * 100 > paceOf(t.world, unschooled) * 120);
    }

    void theOldDieAndAGraveShortensTheGrief()
    {
        for (const bool graveyard : {false, true}) {
            TinyWorld t;
            t.provide();
            const CitizenId old = t.person(30, 28, 70);
            const CitizenId lodger = t.person(30, 27);
            t[old].lifespan = 72;
            const BuildingId yard = graveyard ? t.built("graveyard", 2, 2) : BuildingId{};
            QVERIFY(t.runUntil([&] { return deaths(t, DeathCause::OldAge) == 1; }, months(7)));
            QCOMPARE(t[lodger].memories.grief, graveyard ? 3 : 10);
            QVERIFY(!graveyard || t.world.state.buildingParts.graves[yard] == 1);
        }
    }

    void anInfirmaryShortensIllness()
    {
        const auto illFor = [](bool infirmary) {
            TinyWorld t({.mod = "[body]\nillness_deaths = 1"});
            t.provide();
            const CitizenId healer = t.person(30, 28);
            if (infirmary)
                t.built("infirmary", 28, 18);
            t.runUntil([&] { return static_cast<bool>(t[healer].workplace); }, seconds(10));
            fallIll(t.world, t.person(30, 27), false);
            const Tick began = t.world.state.tick;
            t.runUntil([&] { return t.count(EventKind::Recovered) > 0; }, months(6));
            return t.world.state.tick - began;
        };
        QVERIFY(illFor(true) * 3 < illFor(false) * 2);
    }

    void walkersMoveWithoutJumps()
    {
        TinyWorld t({{".", "..^^^^^^", ".", "^^^^^.^^^^.", ".", "..s"}});
        const CitizenId man = t.person(9, 0);
        t.order(orders::Clear{{{2, 5}, {2, 5}}});
        Point last = positionOf(t.world, t[man], t.world.state.tick);
        int furthest = 0;
        QVERIFY(t.runUntil(
            [&] {
                const Point now = positionOf(t.world, t[man], t.world.state.tick);
                furthest = std::max({furthest, std::abs(now.x - last.x), std::abs(now.y - last.y),
                                     passable(t.world, now.cell()) ? 0 : 999});
                last = now;
                return poseOf(t.rules(), t[man]) == Pose::Dig;
            },
            seconds(40)));
        QVERIFY2(furthest <= 8, qPrintable(QString::number(furthest)));
    }
};
STEADING_SUITE(PeopleTest);

} // namespace steading::people_test

#include "people_test.moc"
