// Achievements, scenarios, and play without rewinding.
#include "game/goals/scenarios.h"
#include "game/history/state_reader.h"
#include "game/play/files/saves_folder.h"
#include "game/session/goals_report.h"
#include "tests/game/goals/advised_play.h"
#include "tests/game/session/driven_session.h"
#include "tests/runner/suite.h"

#include <algorithm>
#include <fstream>

namespace steading::goals::goals_test {
namespace {

using namespace protocol;

constexpr std::size_t someHistory = std::size_t{16} << 20U;

AchievementRow achievementOf(const play::Game& game, std::string_view key)
{
    const GoalsReport report = session::goalsReport(game.goals(), game.history());
    return report.achievements.at(static_cast<std::size_t>(std::ranges::find(report.achievements, key, &KindInfo::key) -
                                                           report.achievements.begin()));
}

history::Outcome playedOut(play::Game& game)
{
    while (game.history().outcome() == nullptr)
        game.advance(ticksPerMonth);
    return *game.history().outcome();
}

} // namespace

class GoalsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string path(const char* name) const { return m_folder.filePath(name).toStdString(); }

    std::string modOf(const std::string& text) const
    {
        std::filesystem::create_directories(path("mod"));
        std::ofstream(path("mod/goals.toml")) << text;
        return path("mod");
    }

    play::Game reloaded(const play::Game& game, history::Extent extent) const
    {
        std::ignore = history::writeGameFile(path("game.steading"), game.history().toFile(extent));
        return *play::Game::start({.load = path("game.steading")}, game.settings());
    }

private slots:
    void anAimMayBeWrittenInTheConditionLanguage()
    {
        const std::string mod = modOf(R"toml(
[achievements.written]
name = "Written"
aims.named = { holds = "names[0] == Ashby and no_rewind == 0", name = "A name" }
aims.timber = { of = "stock.log + stock.firewood", at_least = 3 }
aims.fed = "all(citizens, hunger < 100)"
)toml");
        play::Game game = *play::Game::start({.seed = 7, .rulesFolder = mod}, {});
        const Conditions& aims = std::ranges::find(game.goals().achievements, "written", &Achievement::key)->aims;
        const auto unmet = [&] {
            std::vector<AimRow> rows = measure(aims, game.history());
            std::erase_if(rows, [](const AimRow& row) { return row.met(); });
            return rows;
        };
        QVERIFY(aims.size() == 3 && unmet().size() == 1 && unmet().front().name == "A name");
        QVERIFY(game.order(orders::NameTown{"Ashby"}));
        QVERIFY(unmet().empty());
    }

    void aNewTownHasEarnedNone()
    {
        const play::Game game = *play::Game::start({.seed = 7}, {});
        const GoalsReport report = session::goalsReport(game.goals(), game.history());
        QCOMPARE(report.achievements.size(), 44U);
        QCOMPARE(builtInScenarios().size(), 8U);
        QVERIFY(std::ranges::none_of(report.achievements, &AchievementRow::met));
        QVERIFY(!report.scenario && !report.ending);
    }

    void aGoodFirstYearEarnsItsAchievementsUnlessTheTownWasTamperedWith_data()
    {
        QTest::addColumn<bool>("edited");
        QTest::newRow("a staging order") << false;
        QTest::newRow("an edit") << true;
    }

    void aGoodFirstYearEarnsItsAchievementsUnlessTheTownWasTamperedWith()
    {
        QFETCH(bool, edited);
        play::Game game = *play::Game::start({.seed = 7}, {.keyframeBytes = someHistory});
        playAsAdvised(game, ticksPerYear);
        QVERIFY(achievementOf(game, "roofs").met && achievementOf(game, "first_winter").met);
        QVERIFY(!achievementOf(game, "village").met);

        QVERIFY(game.order(edited ? history::Action(history::FieldEdit{"citizens[0].hunger", "0"})
                                  : Command(orders::SetWeather{})));
        QVERIFY(!achievementOf(game, "first_winter").met);
        QVERIFY(!achievementOf(reloaded(game, history::Extent::Present), "first_winter").met);
        QVERIFY(game.history().seek(game.now()));
        QVERIFY(!achievementOf(game, "first_winter").met);
    }

    void theStewardsTownEarnsNothingEvenOnceThePlayerHasItBack()
    {
        play::Game game = *play::Game::start({.seed = 7}, {.steward = true});
        game.advance(ticksPerYear);
        game.setSteward(false);
        game = reloaded(game, history::Extent::Present);
        const AchievementRow roofs = achievementOf(game, "roofs");
        QVERIFY(std::ranges::all_of(roofs.aims, &AimRow::met) && !roofs.met);
        QCOMPARE(session::goalsReport(game.goals(), game.history()).bar, Bar::Stewarded);
    }

    void aReadyMadeTownEarnsNothingForItsSize()
    {
        const play::Game game = *play::Game::start({.town = "medium"}, {});
        const AchievementRow hamlet = achievementOf(game, "hamlet");
        QVERIFY(hamlet.aims.front().met() && !hamlet.met);
    }

    void eachScenarioIsWonByTheStewardAndLostByIdleness_data()
    {
        QTest::addColumn<QString>("key");
        for (const ScenarioInfo& scenario : builtInScenarios())
            QTest::newRow(scenario.key.c_str()) << QString::fromStdString(scenario.key);
    }

    void eachScenarioIsWonByTheStewardAndLostByIdleness()
    {
        QFETCH(QString, key);
        for (const bool steward : {true, false}) {
            play::Game game = *play::Game::start({.scenario = key.toStdString()}, {.steward = steward});
            const history::Outcome outcome = playedOut(game);
            QCOMPARE(outcome.won, steward);
            QVERIFY(outcome.tick.value > ticksPerYear / 2);
            QVERIFY(!achievementOf(game, key.toStdString()).met);
        }
        play::Game played = *play::Game::start({.scenario = key.toStdString()}, {});
        while (played.history().outcome() == nullptr)
            playAsAdvised(played, ticksPerMonth);
        QVERIFY(achievementOf(played, key.toStdString()).met);
    }

    void theCampaignIsInOrderAndEachChapterLeadsToTheNext()
    {
        const play::Game game =
            *play::Game::start({.seed = 7, .rulesFolder = modOf("[scenarios.long_road]\nchapter = 9")}, {});
        const std::vector<Scenario>& scenarios = game.goals().scenarios;
        QCOMPARE(scenarios.back().key, "long_road");
        for (std::size_t index = 0; index < scenarios.size(); ++index) {
            const Scenario& scenario = scenarios[index];
            QVERIFY(game.goals().after(scenario) == (index + 1 < scenarios.size() ? &scenarios[index + 1] : nullptr));
            QCOMPARE(scenario.achievement, scenario.key);
            QVERIFY(!scenario.opening.empty() && !scenario.won.empty() && !scenario.lost.empty());
        }
    }

    void aSetupGivesWhatItNamesAndIsNoTampering()
    {
        const std::string mod = modOf("[scenarios.promised_light.setup]\nrank = 'market_town'\nbuildings = ['mason']\n"
                                      "standing = { burghers = 2 }\ngoods = { bell = 3 }\nhardship = 'flood'\n"
                                      "[achievements.given]\nname = 'Given'\naims = { rank.at_least = 4, "
                                      "'buildings.mason'.at_least = 1, 'standing.burghers'.at_least = 2, "
                                      "'stock.bell'.at_least = 3, 'omen.flood'.at_least = 1 }\n");
        const play::Game game = *play::Game::start({.rulesFolder = mod, .scenario = "promised_light"}, {});
        const std::vector<AimRow> aims = achievementOf(game, "given").aims;
        QVERIFY(aims.size() == 5 && std::ranges::all_of(aims, &AimRow::met));
        QCOMPARE(session::goalsReport(game.goals(), game.history()).bar, Bar::ReadyMade);
    }

    void anOutcomeFollowsSavesRewindsAndBranches()
    {
        play::Game game = *play::Game::start({.scenario = "long_road"}, {.keyframeBytes = someHistory});
        const Tick lostAt = playedOut(game).tick;
        for (const auto extent : {history::Extent::Present, history::Extent::AllBranches}) {
            const play::Game loaded = reloaded(game, extent);
            QCOMPARE(session::goalsReport(loaded.goals(), loaded.history()).scenario.value().won, false);
            QCOMPARE(loaded.history().outcome()->tick, lostAt);
        }

        game = reloaded(game, history::Extent::AllBranches);
        QVERIFY(game.history().seek(lostAt - 1) && game.history().outcome() == nullptr);
        QVERIFY(game.history().seek(lostAt) && game.history().outcome() != nullptr);
        QVERIFY(game.history().seek({}) && game.order(Command(orders::NameTown{"Again"})));
        game.setSteward(true);
        QVERIFY(playedOut(game).won);
        QVERIFY(game.history().switchBranch(0) && game.history().continueSeek(lastTick.value));
        QVERIFY(!game.history().outcome()->won);
    }

    void goalsAndTermsLeaveTheStateAlone()
    {
        const std::string mod = modOf("[scenarios.plain]\nname = 'Plain'\nseed = 7\nyears = 1\nhold = true\n");
        play::Game judged =
            *play::Game::start({.rulesFolder = mod, .scenario = "plain", .noRewind = true}, {.steward = true});
        play::Game free = *play::Game::start({.seed = 7}, {.steward = true});
        QCOMPARE(playedOut(judged).tick, Tick::of(ticksPerYear));
        free.advance(ticksPerYear);
        QCOMPARE(history::stateHash(judged.world().state), history::stateHash(free.world().state));
    }

    void theEndOfAScenarioPausesTheGame()
    {
        const std::string mod =
            modOf("[scenarios.quick]\nname = 'Quick'\nseed = 7\nyears = 1\naims.population = { at_least = 5 }\n");
        session::DrivenSession session({.rulesFolder = mod, .scenario = "quick"});
        session.ask(protocol::Play{});
        QCOMPARE(session.frame().play.tick, Tick::of(history::nearKeyframeSpacing));
        QCOMPARE(session.frame().goals->ending.value().kind, EndingKind::ScenarioWon);
    }

    void unlimitedSpeedHoldsBackAtUrgentNewsAndStopsAtTheLastDeath()
    {
        session::DrivenSession session({.seed = 7});
        session.send(SetSpeed{unlimitedSpeed});
        session.send(protocol::Play{});
        while (!session.game().world().state.town.foodLow)
            session.update();
        for (int update = 0; update < 5; ++update)
            session.update();
        const auto& events = session.game().history().branch().chronicle.events;
        const auto low =
            std::ranges::find(events, EventKind::FoodLow, [](const auto& entry) { return entry.event.kind; });
        QVERIFY(session.game().now() - low->event.tick <= ticksPerSecond);

        session.ask(protocol::Play{});
        QVERIFY(session.game().now() - session.frame().goals->ending.value().tick < 10);
    }

    void aMistakeNamesItsFileLineAndKey_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const QString own = "[achievements.own]\nname = 'Own'\n";
        QTest::newRow("a figure")
            << own + "aims.populaton = { at_least = 5 }"
            << "goals.toml:3: achievements.own.aims.populaton: is not a figure of a town; did you mean 'population'?";
        QTest::newRow("no quotes") << own + "aims.stock.log = { at_least = 5 }"
                                   << "goals.toml:3: achievements.own.aims.stock: needs the rest";
        QTest::newRow("no bound") << own + "aims.births = {}"
                                  << "goals.toml:3: achievements.own.aims.births.at_least: give this or at_most";
        QTest::newRow("no aim") << own << "goals.toml:1: achievements.own.aims: needs one";
        QTest::newRow("a key") << "[scenarios.long_road]\nyear = 2"
                               << "goals.toml:2: scenarios.long_road.year: is not a key";
        QTest::newRow("a word") << "[scenarios.long_road]\n\nclimate = 'warm'"
                                << "goals.toml:3: scenarios.long_road.climate: there is no 'warm'";
        QTest::newRow("its setup") << "[scenarios.long_road]\nsetup.rank = 'hamlit'"
                                   << "goals.toml:2: scenarios.long_road.setup.rank: there is no 'hamlit'";
        QTest::newRow("its own rules") << "[scenarios.long_road]\nrules = '''\n[town]\nbuilders = 0\n'''\n"
                                       << "goals.toml:4: town.builders: must be";
    }

    void aScenarioMayBeSetInAClimateOfItsOwn()
    {
        const std::string mod =
            modOf("[scenarios.long_road]\nclimate = 'ice'\nrules = '''\n[climates.ice]\nname = 'Ice'\n"
                  "summer = 0\nwinter = -30\nswing = 0\nwetness = 0\n'''\n");
        const auto game = play::Game::start({.rulesFolder = mod, .scenario = "long_road"}, {});
        QVERIFY(game);
        QCOMPARE((*game->world().rules)[game->world().state.weather.climate].key, "ice");
    }

    void aMistakeNamesItsFileLineAndKey()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        const auto game = play::Game::start({.rulesFolder = modOf(text.toStdString()), .scenario = "long_road"}, {});
        QVERIFY(!game);
        QVERIFY2(QString::fromStdString(game.error().english()).contains(error), game.error().english().c_str());
    }

    void withoutRewindingEveryWayBackIsRefusedAlsoAfterALoad()
    {
        session::DrivenSession session({.seed = 7, .noRewind = true});
        session.ask(RunScript{"build cottage auto\nwait 600"});
        const std::string file = session.answerTo<GameSaved>(SaveGame{.slot = SaveSlot::Quick}).file;
        QVERIFY(play::listSaves(session.path("saves")).at(0).noRewind);
        session.answerTo<GameStarted>(QuickLoad{});
        QVERIFY(session.frame().play.noRewind);

        for (const Request& back : {Request(Seek{}), Request(Step{StepUnit::Tick, Direction::Backward}),
                                    Request(protocol::Play{Direction::Backward}), Request(MoveOrder{0, {}}),
                                    Request(RunUntil{"citizens[0].hunger", Direction::Backward})})
            session.answerTo<RewindRefused>(back);
        QVERIFY(session.answerTo<ConsoleLine>(RunScript{"seek 0"}).text.english().ends_with("without rewinding"));
        QCOMPARE(session.frame().play.tick.value, 600U);
        QVERIFY(!play::Game::start({.load = file, .at = Tick{}}, {}));

        // Time still goes forward, and an order can still be taken back by another.
        session.ask(RunScript{"build well auto\nwait 1"});
        QVERIFY(!session.answerTo<UndoAnswer>(Undo{}).refusal);
        QCOMPARE(session.frame().play.tick.value, 601U);
    }

    void aReplayOfAGameWithoutRewindingKeepsThatRule()
    {
        play::Game game = *play::Game::start({.seed = 7, .noRewind = true}, {.keyframeBytes = someHistory});
        game.advance(600);
        QVERIFY(reloaded(game, history::Extent::Present).history().terms().noRewind);
        play::Game replay = reloaded(game, history::Extent::Branch);
        QVERIFY(!replay.history().seek({}) && replay.history().terms().noRewind);
    }
};
STEADING_SUITE(GoalsTest);

} // namespace steading::goals::goals_test

#include "goals_test.moc"
