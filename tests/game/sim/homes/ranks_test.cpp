#include "game/sim/systems/people/life.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/town/levers.h"
#include "game/world/town/progress.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::ranks_test {
namespace {

constexpr std::string_view smallRanks = R"(
schema = 2
ranks.hamlet.needs.population.at_least = 4
renown.months_to_lose = 3
buildings.apiary.opens = { renown.at_least = 0, "stored.wax".at_least = 5 }
buildings.garden.levers = { renown = 120, "pace.smith" = 50 }
effects.feast = { name = "Feast", months = 2, levers = { happiness = 7 } }
)";

struct Camp : TinyWorld {
    explicit Camp(int count) : TinyWorld({.mod = std::string(smallRanks)})
    {
        provide();
        for (int index = 0; index < count; ++index)
            people.push_back(person(20 + index, 28));
    }

    int rank() { return town().progress.rank; }

    std::vector<CitizenId> people;
};

} // namespace

class RanksTest : public QObject {
    Q_OBJECT

private slots:
    void aRankIsEarnedAndOpensBuildingsAndSeeds()
    {
        Camp t(3);
        t.run(months(1));
        QVERIFY(t.rank() == 1 && !isOpen(t.world, t.kind("potter")));
        t.person(25, 28);
        t.run(months(1));
        QVERIFY(t.rank() == 2 && isOpen(t.world, t.kind("potter")));
        QVERIFY(t.town().seeds[t.rules().crops.find("flax")]);
        QCOMPARE(t.count(EventKind::RankGained), 1);
    }

    void aRankIsKeptAtThreeQuartersAndLostBelow()
    {
        Camp t(4);
        t.run(months(1));
        leaveTheValley(t.world, t.people[0]);
        t.run(months(4));
        QCOMPARE(t.rank(), 2);
        leaveTheValley(t.world, t.people[1]);
        t.run(months(3));
        QVERIFY(t.rank() == 1 && !isOpen(t.world, t.kind("potter")));
        QCOMPARE(t.count(EventKind::RankLost), 1);
    }

    void aBuildingWithConditionsOpensOnceTheyHaveHeld()
    {
        Camp t(4);
        t.run(months(2));
        QVERIFY(!isOpen(t.world, t.kind("apiary")));
        t.put(t.barn, "wax", 5);
        t.run(months(1));
        QVERIFY(isOpen(t.world, t.kind("apiary")));
        QCOMPARE(t.count(EventKind::Opened), 1);
    }

    void renownComesFromBuildingsOnceForEachKindAndFades()
    {
        Camp t(1);
        t.order(orders::GrantRank{3});
        t.built("garden", 10, 10);
        t.built("garden", 20, 10);
        t.order(orders::GrantRank{1});
        QCOMPARE(yearlyRenown(t.world), 120);
        t.town().progress.renown = 2400;
        t.run(months(1));
        QCOMPARE(t.town().progress.renown, 2400 + (120 - 240) / 12);
    }

    void anEffectHoldsForItsMonths()
    {
        Camp t(1);
        beginEffect(t.world, t.rules().effects.find("feast"));
        t.run(months(2) - seconds(2));
        QCOMPARE(pointsOf(t.world, Lever::Happiness), 7);
        t.run(seconds(4));
        QCOMPARE(pointsOf(t.world, Lever::Happiness), 0);
    }
};
STEADING_SUITE(RanksTest);

} // namespace steading::ranks_test

#include "ranks_test.moc"
