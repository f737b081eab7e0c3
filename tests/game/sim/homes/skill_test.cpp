#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/practice.h"
#include "game/sim/systems/people/staffing.h"
#include "game/world/people/skill.h"
#include "game/world/people/wellbeing.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::skill_test {
namespace {

struct Trades : TinyWorld {
    using TinyWorld::TinyWorld;

    ProfessionKind trade(std::string_view key) const { return rules().professions.find(key); }

    /// Alone in a home of their own.
    CitizenId householder(int x, int y, std::string_view standing = "settlers")
    {
        const BuildingId home = built("cottage", x, y);
        const CitizenId id = person(x, y + 6);
        moveTo(world, id, home);
        order(orders::GrantStanding{cellOf(home), rules().standings.find(standing)});
        return id;
    }

    /// With its posts still empty.
    BuildingId workplace(std::string_view key, int x, int y, int posts = 1)
    {
        order(orders::GrantRank{5});
        const BuildingId id = built(key, x, y);
        order(orders::SetPosts{cellOf(id), posts});
        return id;
    }

    void practiseFor(CitizenId id, int years)
    {
        for (int season = 0; season < years * seasonsPerYear; ++season)
            practise(world, id);
    }
};

} // namespace

class SkillTest : public QObject {
    Q_OBJECT

private slots:
    void yearsInATradeMakeATownsmanAThirdFaster()
    {
        Trades t;
        const CitizenId smith = t.householder(10, 10, "townsfolk");
        fillPost(t.world, t.workplace("smithy", 20, 10));
        t[smith].job.task = t.task("craft");
        const int beginner = paceOf(t.world, t[smith]);
        t.practiseFor(smith, 5);
        QVERIFY(!isMaster(t.rules(), t[smith]));
        t.practiseFor(smith, 1);
        QVERIFY(isMaster(t.rules(), t[smith]));
        t.practiseFor(smith, 2);
        QCOMPARE(int{t[smith].skill.level}, fullSkill);
        QVERIFY(std::abs(paceOf(t.world, t[smith]) - beginner * 133 / 100) <= 1);
    }

    void skillComesOnceASeasonAsTheTownRuns()
    {
        Trades t;
        t.provide();
        const CitizenId smith = t.householder(10, 10);
        t.workplace("smithy", 20, 10);
        t.run(seconds(10));
        const int before = t[smith].skill.level;
        t.run(months(3));
        QCOMPARE(t[smith].skill.trade, t.trade("smith"));
        QCOMPARE(t[smith].skill.level - before, 32);
    }

    void onlyTownsfolkBecomeMastersAndAFallTakesNothingAway()
    {
        Trades t;
        const CitizenId smith = t.householder(10, 10, "villagers");
        fillPost(t.world, t.workplace("smithy", 20, 10));
        const auto giveStanding = [&](std::string_view key) {
            t.order(orders::GrantStanding{t.cellOf(t[smith].home), t.rules().standings.find(key)});
        };
        t.practiseFor(smith, 12);
        QVERIFY(!isMaster(t.rules(), t[smith]));
        giveStanding("townsfolk");
        t.practiseFor(smith, 1);
        giveStanding("settlers");
        t.practiseFor(smith, 1);
        QVERIFY(isMaster(t.rules(), t[smith]));
    }

    void aMasterAndTheLeverEachSpeedLearning()
    {
        Trades t({.mod = "[ranks.city]\nlevers = { skill = 50 }"});
        const CitizenId master = t.householder(10, 10);
        const CitizenId apprentice = t.householder(16, 10);
        const BuildingId smithy = t.workplace("smithy", 24, 10, 2);
        fillPost(t.world, smithy);
        fillPost(t.world, smithy);
        practise(t.world, apprentice);
        QCOMPARE(int{t[apprentice].skill.level}, 47);
        t[master].skill = {t.trade("smith"), fullSkill};
        practise(t.world, apprentice);
        QCOMPARE(int{t[apprentice].skill.level}, 47 + 94);
    }

    void aLabourerKeepsASkillAndAnotherTradeReplacesIt()
    {
        Trades t;
        const CitizenId id = t.householder(10, 10);
        t[id].skill = {t.trade("tailor"), fullSkill};
        t.practiseFor(id, 3);
        QCOMPARE(skillIn(t[id], t.trade("tailor")), fullSkill);
        fillPost(t.world, t.workplace("smithy", 20, 10));
        t.practiseFor(id, 1);
        QCOMPARE(skillIn(t[id], t.trade("smith")), 32);
    }

    void rulesWithoutSkillHaveNone()
    {
        Trades t({.mod = "[skill]\nyears = 0"});
        const CitizenId smith = t.householder(10, 10, "townsfolk");
        fillPost(t.world, t.workplace("smithy", 20, 10));
        t.practiseFor(smith, 10);
        QVERIFY(!t[smith].skill.trade && t[smith].skill.level == 0);
    }

    void hiringPrefersItsOwnSkillAndSparesAnother()
    {
        Trades t;
        const CitizenId tailor = t.householder(22, 10);
        const CitizenId beginner = t.householder(14, 10);
        const CitizenId smith = t.householder(4, 10);
        t[tailor].skill = {t.trade("tailor"), 600};
        t[smith].skill = {t.trade("smith"), 600};
        const BuildingId smithy = t.workplace("smithy", 30, 10, 2);
        fillPost(t.world, smithy);
        QCOMPARE(t[smith].workplace, smithy);
        fillPost(t.world, smithy);
        QCOMPARE(t[beginner].workplace, smithy);
    }

    void aShorterWalkIsNotWorthASkill()
    {
        Trades t;
        const CitizenId smith = t.householder(2, 10);
        const BuildingId smithy = t.workplace("smithy", 36, 20);
        fillPost(t.world, smithy);
        const CitizenId neighbour = t.householder(36, 10);
        t[smith].skill = {t.trade("smith"), 700};
        matchWorkToHome(t.world, smith);
        QCOMPARE(t[smith].workplace, smithy);
        t[smith].skill.level = 50;
        matchWorkToHome(t.world, smith);
        QCOMPARE(t[neighbour].workplace, smithy);
    }

    void aSkilledTradeWaitsForItsStandingAndKeepsWhoeverFalls()
    {
        Trades t;
        t.provide();
        const CitizenId id = t.householder(10, 10);
        const Cell home = t.cellOf(t[id].home);
        const BuildingId joiner = t.workplace("joiner", 20, 10);
        t.run(seconds(10));
        QVERIFY(!t[id].workplace && t[joiner].stall == Reason::LowStanding);
        t.order(orders::GrantStanding{home, t.rules().standings.find("villagers")});
        t.run(seconds(35));
        QCOMPARE(t[id].workplace, joiner);
        t.order(orders::GrantStanding{home, t.rules().standings.find("settlers")});
        t.run(months(1));
        QCOMPARE(t[id].workplace, joiner);
    }

    void aVillagerIsDrawnFromAnUnskilledPostOnlyIfALabourerCanFillIt()
    {
        Trades t;
        t.provide();
        const CitizenId villager = t.householder(10, 10, "villagers");
        const BuildingId smithy = t.workplace("smithy", 20, 10);
        fillPost(t.world, smithy);
        const BuildingId joiner = t.workplace("joiner", 30, 10);
        t.run(months(1));
        QVERIFY(t[villager].workplace == smithy && t[joiner].stall == Reason::NoWorkers);
        const CitizenId settler = t.householder(4, 10);
        t.run(months(1));
        QVERIFY(t[villager].workplace == joiner && t[settler].workplace == smithy);
    }

    void townsfolkDoRoughWorkBadlyAndOnlyUntilSomeoneElseCan()
    {
        Trades t;
        t.provide();
        const CitizenId townsman = t.householder(16, 10, "townsfolk");
        const int content = happinessLevel(t.world, townsman);
        const BuildingId yard = t.workplace("woodcutter", 24, 10);
        fillPost(t.world, yard);
        QCOMPARE(t[townsman].workplace, yard);
        QCOMPARE(paceInTrade(t.world, t[townsman]), 80);
        QCOMPARE(happinessLevel(t.world, townsman), content - 12);
        const CitizenId settler = t.householder(2, 10);
        t.run(months(1));
        QVERIFY(t[settler].workplace == yard && !t[townsman].workplace);
    }

    void roughWorkIsSwappedForABeginnersGentlerPost()
    {
        Trades t;
        const CitizenId settler = t.householder(2, 10);
        const BuildingId tailor = t.workplace("tailor", 8, 10);
        fillPost(t.world, tailor);
        const CitizenId townsman = t.householder(16, 10, "townsfolk");
        const BuildingId yard = t.workplace("woodcutter", 24, 10);
        fillPost(t.world, yard);
        leaveRoughWork(t.world, townsman);
        QVERIFY(t[settler].workplace == yard && t[townsman].workplace == tailor);
        t.audit();
    }

    void aRefusalNamesWhatWouldOpenTheBuilding()
    {
        Trades t({.mod = "[buildings.smithy]\nrank = 'hamlet'\nopens.renown = { at_least = 70, name = 'Renown' }"});
        const orders::Build smithy{t.kind("smithy"), {10, 10}};
        QCOMPARE(check(t.world, smithy).error().reason.english(), "the town must first reach this rank: Hamlet");
        t.town().progress.rank = 2;
        QCOMPARE(check(t.world, smithy).error().reason.english(), "the town must first have this: Renown, at least 70");
        t.order(orders::GrantRank{2});
        QCOMPARE(t.verdict(smithy), "allowed");
        QVERIFY(!check(t.world, orders::GrantRank{0}) && !check(t.world, orders::GrantRank{6}));
    }

    void standingAndHoldAreOnlyForFamilyHomes()
    {
        Trades t;
        t.provide();
        const StandingKind burghers = t.rules().standings.find("burghers");
        const BuildingId home = t[t.householder(10, 10, "burghers")].home;
        QCOMPARE(t[home].kind, t.kind("mansion"));
        t.order(orders::HoldHome{t.cellOf(home)});
        QVERIFY(t.world.state.buildingParts.household[home].held);
        QCOMPARE(t.verdict(orders::GrantStanding{t.cellOf(t.built("cottage", 20, 10)), burghers}),
                 "nobody lives there");
        QCOMPARE(t.verdict(orders::GrantStanding{t.cellOf(t.barn), burghers}), refusals::wrongBuilding.text);
        QCOMPARE(t.verdict(orders::HoldHome{t.cellOf(t.barn)}), refusals::wrongBuilding.text);
        t.audit();
    }
};
STEADING_SUITE(SkillTest);

} // namespace steading::skill_test

#include "skill_test.moc"
