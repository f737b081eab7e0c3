#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"
#include "game/sim/jobs/job.h"
#include "game/sim/orders/undo/undo_record.h"
#include "game/sim/orders/words/order_reader.h"
#include "game/sim/systems/council/council.h"
#include "game/sim/systems/people/life.h"
#include "game/world/council/decisions.h"
#include "game/world/council/parcels.h"
#include "game/world/invariants.h"
#include "game/world/region/neighbours.h"
#include "game/world/town/levers.h"
#include "tests/game/sim/town/council_town.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::council_test {

using namespace orders;

constexpr std::string_view debt = R"(
[effects.chastened]
name = "Chastened"
months = 2
levers = { pace = -10 }
[dilemmas.debt]
name = "A debt"
who = { least_age = 60 }
neighbour = true
weight = 1000
answers.pay = { name = "Pay", pay = { "any.food" = 1000, firewood = 100 }, regard = 7, renown = 10 }
answers.dear = { name = "Pay in silk", pay = { silk = 10 } }
answers.flee = { name = "Flee", who = "leaves", effect = "chastened", sequel = "bailiff", after_years = 2 }
[dilemmas.bailiff]
name = "The bailiff"
is_sequel = true
answers.one = { name = "One" }
answers.other = { name = "Other" }
)";

void jumpTo(World& world, Tick tick)
{
    world.state.tick = tick;
    for (Citizen& citizen : world.state.citizens)
        citizen.wakes = citizen.updated = citizen.stepBegan = tick;
    rebuildDerived(world);
}

/// The calendar and the council alone, so that years take no time.
void letMonthsPass(TinyWorld& t, int count)
{
    for (; count > 0; --count) {
        jumpTo(t.world, Tick::of((t.world.state.tick.value / ticksPerMonth + 1) * ticksPerMonth));
        updateCouncil(t.world);
    }
}

std::uint64_t hashOf(const TinyWorld& t)
{
    return reflect::hash(reflect::valueOf(t.world.state));
}

/// A hamlet with a green, a few seconds before the May dance.
struct Fair : CouncilTown {
    Fair() : CouncilTown({.month = 1})
    {
        order(GrantRank{2});
        green = built("green", 28, 18);
        jumpTo(world, Tick::of(months(1) - seconds(5)));
    }

    CitizenId runUntilSomeoneIsAt(int step)
    {
        CitizenId found;
        runUntil(
            [&] {
                for (const Citizen& citizen : world.state.citizens)
                    if (citizen.job.task == task("celebrate") && citizen.job.step == step)
                        found = world.state.citizens.idOf(citizen);
                return static_cast<bool>(found);
            },
            seconds(100));
        return found;
    }

    std::uint32_t guests() { return council().festivals[dance].guests; }

    BuildingId green;
    FestivalKind dance = rules().festivals.find("may_dance");
};

class CouncilTest : public QObject {
    Q_OBJECT

private slots:
    void everyDilemmaCanBeRaisedAndEveryAnswerGiven()
    {
        CouncilTown t;
        t.stockEverything();
        const State start = t.world.state;
        QVERIFY(t.rules().dilemmas.size() >= 44);
        for (const DilemmaRule& rule : t.rules().dilemmas) {
            for (int number = 1; number <= std::ssize(rule.answers); ++number) {
                restoreState(t.world, start);
                t.order(RaiseDilemma{t.rules().dilemmas.kindOf(rule)});
                QVERIFY2(t.verdict(AnswerDilemma{number}) == "allowed", rule.key.c_str());
                t.order(AnswerDilemma{number});
                t.run(seconds(2));
                QCOMPARE(t.council().answered, 1U);
            }
        }
    }

    void aDilemmaWaitsForItsWrittenCondition()
    {
        const std::string mod = R"toml(
[dilemmas.hungry]
name = "Hungry"
when = "count(citizens, hunger > 90 and stage == adult) + sum(buildings, fire, kind == barn) >= 2"
answers.one = { name = "One" }
answers.other = { name = "Other" }
)toml";
        TinyWorld t({.mod = mod});
        const Conditions& when = t.rules()[t.rules().dilemmas.find("hungry")].when;
        t[t.person(3, 3)].hunger = 95;
        t[t.person(4, 3, 5)].hunger = 95;
        QVERIFY(!allHold(t.world, when));
        t[t.built("barn", 10, 10)].fire = 1;
        QVERIFY(allHold(t.world, when));
    }

    void anAnswerIsPaidThroughTheAccountsOrRefused()
    {
        CouncilTown t({.mod = std::string(debt)});
        QCOMPARE(t.verdict(AnswerDilemma{1}), "nothing is waiting for an answer");
        t.raise("debt");
        const NeighbourKind neighbour = t.council().open.neighbour;
        const int regard = neighbourOf(t.world, neighbour).regard;
        QCOMPARE(t.verdict(AnswerDilemma{0}), "the answer must be from 1 to %1");
        QCOMPARE(t.verdict(AnswerDilemma{4}), "the answer must be from 1 to %1");
        QCOMPARE(t.verdict(AnswerDilemma{1, t.dilemma("bailiff")}), "another dilemma is before the council");
        QVERIFY(t.verdict(AnswerDilemma{2}).starts_with("the town cannot afford it"));

        t.order(AnswerDilemma{1});
        QCOMPARE(t.account("firewood").used, 30);
        for (const std::string_view food : {"bean", "turnip", "apple", "bread"})
            QCOMPARE(t.account(food).used, 75);
        QCOMPARE(t.town().progress.renown, 3);
        QCOMPARE(neighbourOf(t.world, neighbour).regard, regard + 7);
    }

    void oneThatIsIgnoredLapsesAndItsSequelRemembersTheName()
    {
        CouncilTown t({.mod = std::string(debt)});
        t.order(SetPressure{t.rules().pressures.find("normal")});
        const CitizenId elder = t.person(5, 5, 70);
        const PersonName name = t[elder].name;
        t.raise("debt");
        QCOMPARE(t.council().open.who.citizen, elder);
        letMonthsPass(t, 2);
        QVERIFY(t.council().open.dilemma);
        letMonthsPass(t, 1);
        QVERIFY(!t.world.state.citizens.contains(elder));
        QCOMPARE(percentOf(t.world, Lever::Pace), 90);
        QCOMPARE(t.council().answered, 0U);

        while (!t.council().open.dilemma)
            letMonthsPass(t, 1);
        QCOMPARE(t.council().open.dilemma, t.dilemma("bailiff"));
        QCOMPARE(t.rules().nameOf(t.council().open.who.name), t.rules().nameOf(name));
    }

    void ignoringThemDoesACalmTownNoHarm()
    {
        CouncilTown t;
        const int people = population(t.world);
        letMonthsPass(t, 30 * monthsPerYear);
        QVERIFY(t.count(EventKind::DilemmaDropped) >= 10);
        QCOMPARE(t.count(EventKind::DilemmaLapsed), 0);
        QCOMPARE(population(t.world), people);
        QVERIFY(t.town().effects.empty());
    }

    void oneWhosePersonDiesIsDropped()
    {
        CouncilTown t({.mod = std::string(debt)});
        t.raise("debt");
        die(t.world, t.council().open.who.citizen, DeathCause::OldAge);
        t.run(seconds(1));
        QCOMPARE(t.count(EventKind::DilemmaDropped), 1);
    }

    void noneComesInTheFirstThreeYearsOrTheYearAfterTheRulesGainThem()
    {
        for (const int age : {0, 20}) {
            CouncilTown t({.month = 1 + age * monthsPerYear});
            letMonthsPass(t, age == 0 ? 3 * monthsPerYear : monthsPerYear);
            QCOMPARE(t.count(EventKind::DilemmaRaised), 0);
            letMonthsPass(t, 2);
            QCOMPARE(t.count(EventKind::DilemmaRaised), 1);
        }
    }

    void eachRankOffersThreeChartersThatTheSeedDraws()
    {
        CouncilTown t;
        std::set<CharterKind> seen;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            t.world.state.seed = seed;
            for (const RankKind rank : t.rules().rankLadder) {
                const std::vector<CharterKind> offered = chartersOf(t.world, rank);
                QCOMPARE(offered.size(), t.rules()[rank].level == 1 ? 0U : 3U);
                seen.insert(offered.begin(), offered.end());
            }
        }
        QCOMPARE(seen.size(), t.rules().charters.size());
    }

    void aCharterCanBeTakenBackOnlyUntilItIsSealed()
    {
        CouncilTown t;
        const RankKind hamlet = t.rules().ranks.find("hamlet");
        const TakeCharter take{hamlet, chartersOf(t.world, hamlet).front()};
        QCOMPARE(t.verdict(take), "that rank has offered no charter");
        t.order(GrantRank{2});
        t.run(seconds(1));
        QCOMPARE(t.verdict(TakeCharter{hamlet, t.rules().charters.find("free_city")}),
                 "that charter is not among those on offer");

        const LeverSums before = t.world.derived.levers;
        const UndoRecord record = finishUndoRecord(beginUndoRecord(t.world, take, {}), t.world);
        t.order(take);
        QVERIFY(t.world.derived.levers != before);
        t.order(ordersThatUndo(t.world, record)->front());
        QVERIFY(t.world.derived.levers == before);

        t.order(take);
        letMonthsPass(t, 2);
        QCOMPARE(ordersThatUndo(t.world, record).error().reason.key(),
                 "the charter has been sealed, and cannot be changed");
        t.order(GrantRank{1});
        t.order(GrantRank{2});
        letMonthsPass(t, 1);
        QCOMPARE(t.count(EventKind::CharterOffered), 1);
        QVERIFY(holdsCharter(t.world, take.charter));
    }

    void theVerbAnswersTheDilemmaFirstAndThenTheCharter()
    {
        CouncilTown t;
        t.order(GrantRank{2});
        t.run(seconds(1));
        t.raise("wedding");
        const OrderDefinition& definition = definitionOf(AnswerDilemma{});
        const std::vector<std::string> words{"2"};
        OrderReader reader(t.rules(), definition.verb, words);
        definition.read(reader);
        t.order(*reader.resolver()(t.world));
        QCOMPARE(t.council().dilemmas[t.dilemma("wedding")].answer, 2);
        t.order(*reader.resolver()(t.world));
        QVERIFY(holdsCharter(t.world, chartersOf(t.world, t.rules().ranks.find("hamlet")).at(1)));
        QCOMPARE(t.verdict(*reader.resolver()(t.world)), "nothing is waiting for an answer");
    }

    void aCustomHasOnePracticeAtATimeAndSomeWaitForRank()
    {
        CouncilTown t;
        t.order(SetCustom{t.practice("short_rations")});
        QCOMPARE(percentOf(t.world, Lever::Appetite), 75);
        QCOMPARE(t.verdict(SetCustom{t.practice("full_tables")}), "that custom comes with the rank of %1");
        t.order(GrantRank{2});
        t.order(SetCustom{t.practice("full_tables")});
        QCOMPARE(percentOf(t.world, Lever::Appetite), 125);

        t.council().customs[t.rules().customs.find("gate")] = t.practice("full_tables");
        QVERIFY(!checkState(t.rules(), t.world.state));
    }

    void nobodyAsksToJoinWhileTheGateIsShut()
    {
        CouncilTown t;
        t.order(SetCustom{t.practice("shut_gate")});
        t.town().newcomers.until = t.world.state.tick + 1;
        t.run(seconds(3));
        QCOMPARE(t.count(EventKind::NewcomersAsk), 0);
        t.order(SetCustom{t.practice("watched_gate")});
        t.run(seconds(1));
        QCOMPARE(t.count(EventKind::NewcomersAsk), 1);
    }

    void peopleWalkToAFestivalWhichIsPaidForByHowManyCame()
    {
        Fair t;
        const CitizenId guest = t.runUntilSomeoneIsAt(1);
        QVERIFY(t[t.green].area.contains(t[guest].cell));
        QCOMPARE(activityOf(t.rules(), t[guest]), Activity::Resting);
        t.runUntil([&] { return t.council().festivity.until - t.world.state.tick == 1; }, months(1));
        const int food = storedFor(t.world, Use::Food);
        const int renown = t.town().progress.renown;
        t.run(1);
        QVERIFY(t.guests() > 20 && std::cmp_less_equal(t.guests(), population(t.world)));
        QCOMPARE(food - storedFor(t.world, Use::Food), scaledFor(t.guests(), 200));
        QCOMPARE(t.town().progress.renown, renown + 1);
        QCOMPARE(t.monthsLeft(guest, "festivity"), 3);
        QVERIFY(isRunning(t.world, t.rules()[t.dance].effect));
    }

    void aFestivalIsNotHeldIfDroppedOrBeyondTheStores()
    {
        Fair dropped;
        dropped.order(KeepFestival{dropped.dance, false});
        dropped.run(seconds(10));
        QCOMPARE(dropped.count(EventKind::FestivalBegan) + dropped.count(EventKind::FestivalCalledOff), 0);

        Fair hungry;
        hungry.eatDownTo(100);
        hungry.run(seconds(10));
        QCOMPARE(hungry.count(EventKind::FestivalCalledOff), 1);
        QCOMPARE(hungry.count(EventKind::FestivalBegan), 0);
    }

    void aFestivalSurvivesAnyMishapAtAnyStep()
    {
        const std::vector<std::function<void(Fair&, CitizenId)>> mishaps{
            [](Fair& t, CitizenId id) { interrupt(t.world, id); },
            [](Fair& t, CitizenId id) { die(t.world, id, DeathCause::Illness); },
            [](Fair& t, CitizenId) { t.order(Demolish{t[t.green].area}); }, [](Fair& t, CitizenId) { t.eatDownTo(0); }};
        for (const auto& mishap : mishaps) {
            for (const int step : {0, 1}) {
                Fair t;
                mishap(t, t.runUntilSomeoneIsAt(step));
                t.run(seconds(160));
                QCOMPARE(t.count(EventKind::FestivalHeld), 1);
            }
        }
    }

    void droppingWhatIsDerivedChangesNothing()
    {
        Fair straight;
        Fair rebuilt;
        for (Fair* t : {&straight, &rebuilt}) {
            t->order(SetCustom{t->practice("long_hours")});
            t->raise("black_ears");
        }
        for (int stretch = 0; stretch < 10; ++stretch) {
            for (Fair* t : {&straight, &rebuilt}) {
                t->run(seconds(19));
                if (stretch == 4)
                    t->order(AnswerDilemma{1});
            }
            rebuildDerived(rebuilt.world);
        }
        QCOMPARE(hashOf(rebuilt), hashOf(straight));
    }
};
STEADING_SUITE(CouncilTest);

} // namespace steading::council_test

#include "council_test.moc"
