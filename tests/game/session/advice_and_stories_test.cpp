// What the game tells a player of their town: the forecast, the steward's advice, and the stories of deaths and
// endings.
#include "game/analysis/death_story.h"
#include "game/analysis/ending.h"
#include "game/analysis/forecast.h"
#include "game/base/enum_keys.h"
#include "game/history/state_reader.h"
#include "game/protocol/reports/advice.h"
#include "game/protocol/reports/overlay.h"
#include "game/reports/ledger.h"
#include "game/steward/adviser.h"
#include "game/world/summary.h"
#include "tests/game/session/driven_session.h"
#include "tests/runner/suite.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::session::advice_and_stories_test {
namespace {

using namespace protocol;

std::optional<Event> firstDeathIn(const play::Game& game, DeathCause cause)
{
    for (const auto& [at, event] : game.history().branch().chronicle.events)
        if (event.kind == EventKind::Died && event.cause == cause)
            return event;
    return std::nullopt;
}

bool lacked(const DeathStory& story, Lack lack)
{
    return std::ranges::count(story.findings, lack, &Finding::lack) == 1;
}

const std::string homesAndFuel =
    "build cottage auto\nbuild cottage auto\nbuild cottage auto\nbuild stockpile auto\ngrant log 60\n"
    "grant firewood 400\n";

} // namespace

class AdviceAndStoriesTest : public QObject {
    Q_OBJECT

private slots:
    void theForecastNamesAFamineMonthsBeforeItComes()
    {
        DrivenSession session({.seed = 7, .difficulty = "hard"});
        session.ask(RunScript{homesAndFuel + "grant stone 30\nwait 2 months"});
        const auto answer = session.answerTo<ForecastAnswer>(Forecast{});
        const auto low = std::ranges::find(answer.warnings, EventKind::FoodLow, &Event::kind);
        const auto death = std::ranges::find(answer.warnings, DeathCause::Starvation, &Event::cause);
        QVERIFY(low < death && death != answer.warnings.end());

        session.ask(RunScript{"wait 1 year"});
        const Tick came = firstDeathIn(session.game(), DeathCause::Starvation).value().tick;
        QVERIFY(came - answer.from > 5 * ticksPerMonth);
        QVERIFY(std::abs(death->tick - came) < ticksPerMonth);
    }

    void aSoundTownIsNotWarnedInAnySeason()
    {
        int outbreaks = 0;
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            play::Game game = *play::Game::start({.seed = seed}, {.steward = true});
            game.advance(3 * ticksPerYear);
            for (int season = 0; season < 4; ++season, game.advance(ticksPerYear / 4)) {
                if (std::ranges::any_of(game.world().state.citizens.rows, &Citizen::contagious)) {
                    ++outbreaks; // such a town is not sound
                    continue;
                }
                const auto warnings = analysis::forecast(game.world().rules, game.world().state, false).warnings;
                QVERIFY2(warnings.empty(), warnings.empty()
                                               ? ""
                                               : fmt::format("seed {}, season {}: {} {}", seed, season,
                                                             warnings.front().amount, enumKey(warnings.front().kind))
                                                     .c_str());
            }
        }
        QVERIFY(outbreaks <= 2);
    }

    void askingChangesNothingOfTheRealTown()
    {
        DrivenSession asked({.seed = 7});
        DrivenSession left({.seed = 7});
        asked.ask(Subscribe{Subscriptions().add<AdviceReport>().add<OverlayReport>(
            {MapOverlay::WalkingTime, Area::around({128, 128}, 64)})});
        const RunScript month{"steward on\nwait 1 month"};
        asked.ask(month);
        QCOMPARE(std::ssize(asked.answerTo<ForecastAnswer>(Forecast{}).samples), monthsPerYear);
        asked.ask(month);
        left.ask(month);
        left.ask(month);
        QCOMPARE(history::stateHash(asked.game().world().state), history::stateHash(left.game().world().state));
    }

    void aTownThatTakesEveryFirstSuggestionThrives()
    {
        play::Game game = *play::Game::start({.seed = 7}, {});
        while (yearOf(game.now()) < 4) {
            if (const std::vector<Suggestion> suggestions = suggestionsFor(game.world()); !suggestions.empty())
                for (const Command& order : suggestions.front().orders)
                    QVERIFY(game.order(order));
            game.advance(20 * ticksPerSecond);
        }
        QVERIFY(!firstDeathIn(game, DeathCause::Starvation) && !firstDeathIn(game, DeathCause::Cold));
        QVERIFY(summarise(game.world()).population > 20 && summarise(game.world()).homeless == 0);
    }

    void adviceGivesItsReasonAndGoesWhenItIsTaken()
    {
        DrivenSession session({.seed = 7});
        QVERIFY(!session.frame().reports.find<AdviceReport>());
        session.ask(Subscribe{Subscriptions().add<AdviceReport>()});
        const std::vector<AdviceRow> rows = session.frame().reports.find<AdviceReport>()->rows;
        const auto homes = std::ranges::find(rows, Motive::Homeless, &AdviceRow::motive);
        QVERIFY(homes != rows.end() && homes->figure == 17 && !homes->preview.area.empty());
        QCOMPARE(rows.front().motive, Motive::NoStore);
        session.ask(GiveOrder{rows.front().orders.front()});
        QVERIFY(session.frame().reports.find<AdviceReport>()->rows.front().motive != Motive::NoStore);
    }

    void aBarnIsAdvisedFirstOnceFoodHasNowhereToGo()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"build stockpile auto\nbuild gatherer auto\nwait 2 months\nbuild cottage auto\n"
                              "build cottage auto\nbuild cottage auto\nbuild cottage auto"});
        const World& world = session.game().world();
        const Suggestion first = suggestionsFor(world).at(0);
        QCOMPARE(first.motive, Motive::NoStore);
        QVERIFY(std::get<orders::Build>(first.orders.at(0)).kind == world.rules->buildings.find("barn"));
    }

    void theStoryOfAFreezingNamesTheHomeThatWasLacking()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"wait 1 year"});
        const Event death = firstDeathIn(session.game(), DeathCause::Cold).value();
        const auto story = session.answerTo<DeathAnswer>(ExplainDeath{death}).story;
        QVERIFY(story->life && !story->life->home && lacked(*story, Lack::Home));
        QCOMPARE(story->steps.back().event.kind, EventKind::Froze);
        QVERIFY(story->began < death.tick);
        session.ask(Seek{story->began});
        QVERIFY(session.game().world().state.citizens.find(death.citizen) != nullptr);
    }

    void theOddsFindTheLastMomentFromWhichAFreezingWasUnlikely()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"wait 1 year"});
        const Event death = firstDeathIn(session.game(), DeathCause::Cold).value();
        const auto story = session.answerTo<DeathAnswer>(ExplainDeath{death, true}).story;
        const TurningPoint point = story->turningPoint.value();
        QVERIFY(point.ofAnyone && point.percent < 50 && point.nextPercent >= 50);
        QVERIFY(point.tick < point.next && point.next - point.tick <= ticksPerMonth && point.next <= death.tick);
    }

    void theStoryOfAStarvingBeginsWhenFoodRanLowAndUsesTheGivenName()
    {
        DrivenSession session({.seed = 7, .difficulty = "hard"});
        std::string script = homesAndFuel + "grant stone 30\n";
        for (int citizen = 0; citizen < 13; ++citizen)
            script += "name_citizen " + std::to_string(citizen) + " <b>Ash\n";
        session.ask(RunScript{script + "wait 16 months"});
        const Event death = firstDeathIn(session.game(), DeathCause::Starvation).value();
        const auto story = session.answerTo<DeathAnswer>(ExplainDeath{death}).story;
        QCOMPARE(story->death.who, "<b>Ash");
        QVERIFY(lacked(*story, Lack::Food) && lacked(*story, Lack::FoodWorkers) && !lacked(*story, Lack::Home));
        QCOMPARE(story->steps.front().event.kind, EventKind::FoodLow);
        QCOMPARE(story->began, story->steps.front().event.tick);
        QVERIFY(death.since - story->began > ticksPerMonth);

        // A save with no past has only the chronicle to go by.
        const std::string file = session.path("present.steading");
        QVERIFY(history::writeGameFile(file, session.game().history().toFile(history::Extent::Present)));
        session.ask(StartGame{{.load = file}});
        const auto outline = session.answerTo<DeathAnswer>(ExplainDeath{death}).story;
        QVERIFY(!outline->life && outline->began == story->began && outline->death.who == "<b>Ash");
    }

    void theStoryOfAStarvingNamesWhatWasPausedAndCapped()
    {
        DrivenSession session({.seed = 7, .difficulty = "hard"});
        session.ask(RunScript{homesAndFuel + "grant stone 30\n"});
        const Rules& rules = *session.game().world().rules;
        for (const char* kind : {"gatherer", "hunter"}) {
            session.ask(RunScript{std::string("build ") + kind + " auto"});
            const Cell hut = session.game().world().state.buildings.rows.back().area.min;
            session.ask(GiveOrder{orders::FinishBuilding{hut}});
            session.ask(GiveOrder{orders::SetPaused{hut, kind == std::string_view("gatherer")}});
        }
        session.ask(RunScript{"workers hunter 0\nwait 16 months"});
        const Event death = firstDeathIn(session.game(), DeathCause::Starvation).value();
        const auto findings = session.answerTo<DeathAnswer>(ExplainDeath{death}).story->findings;
        QVERIFY(findings.at(0).cause->obstacle == Obstacle::Paused);
        QVERIFY(findings.at(0).cause->kind == rules.buildings.find("gatherer"));
        QVERIFY(findings.at(1).cause->obstacle == Obstacle::FewWorkers);
        QVERIFY(findings.at(1).cause->trade == rules.professions.find("hunter"));
        QVERIFY(findings.at(2).lack == Lack::Food && findings.at(2).means == Means::Hindered);

        const TradeRow gatherers =
            reports::ledgerOf(session.game().world()).trades.at(findings[0].cause->trade.index());
        QVERIFY(gatherers.posts == 0 && gatherers.workplaces == 1 && gatherers.paused == 1);
    }

    void theLastDeathEndsTheGameUntilItIsRewound()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"wait 18 months"});
        const Ending ending = session.frame().goals->ending.value();
        QCOMPARE(ending.kind, EndingKind::TownDied);
        QVERIFY(ending.mostPeople == 17 && ending.deaths == 17);
        QCOMPARE(ending.downfall.value().cause, DeathCause::Cold);
        session.ask(Seek{ending.downfall.value().began});
        QVERIFY(!session.frame().goals->ending);
    }

    void theBeaconWinsTheGameAndTheTownGoesOn()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"build beacon auto"});
        const Building& beacon = session.game().world().state.buildings.rows.back();
        const Cell place = beacon.area.centre();
        session.ask(GiveOrder{orders::FinishBuilding{place}});
        session.ask(RunScript{"wait 600"});
        const Ending ending = session.frame().goals->ending.value();
        QVERIFY(ending.kind == EndingKind::WorkFinished && ending.place == place && ending.population == 17);
        QCOMPARE(ending.words.name, "The beacon is lit");
    }

    void aGreatWorksEndingTellsOfTheFoundersTheFirstStoneAndWhoSawIt()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"steward on\nwait 1 year\nbuild beacon auto"});
        const World& world = session.game().world();
        const BuildingId beacon = world.derived.buildingsOfKind[world.rules->buildings.find("beacon").index()].front();
        const Area area = world.state.buildings[beacon].area;
        session.ask(GiveOrder{orders::Prioritise{area, Priority::Urgent}});
        session.ask(RunScript{"grant stone 200\ngrant log 100\nwait 6 months"});
        session.ask(GiveOrder{orders::FinishBuilding{area.min}});
        session.ask(RunScript{"wait 600"});
        const std::vector<TaleLine> tale = session.frame().goals->ending.value().tale;
        QCOMPARE(tale.size(), 3U);
        QVERIFY(tale[0].what == Remembered::Founders && tale[0].count == 17 && !tale[0].names.empty());
        QVERIFY(tale[1].what == Remembered::FirstStone && yearOf(tale[1].tick) == 2);
        QVERIFY(tale[2].what == Remembered::Witness && tale[2].count > 20);
    }
};
STEADING_SUITE(AdviceAndStoriesTest);

} // namespace steading::session::advice_and_stories_test

#include "advice_and_stories_test.moc"
