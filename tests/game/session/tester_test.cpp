// A tester's round, from a staged problem to a script that is its regression test; and what helps along the way.
#include "game/analysis/forecast.h"
#include "game/analysis/job_history.h"
#include "game/analysis/shrinking/run_script.h"
#include "game/analysis/shrinking/shrink.h"
#include "game/history/files/journal.h"
#include "game/history/replays/rerecord.h"
#include "game/history/replays/verify.h"
#include "game/history/state_reader.h"
#include "game/play/files/log_file.h"
#include "game/play/files/saves_folder.h"
#include "game/session/session.h"
#include "game/sim/orders/siting.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace steading::session::tester_test {
namespace {

using namespace protocol;
namespace fs = std::filesystem;

/// A session, and updates until it has nothing more to do.
struct Tester {
    NotificationQueue notifications;
    std::unique_ptr<Session> session;

    Tester(StartOptions start, const fs::path& folder, bool paused = true)
        : session(*Session::open({.play = {.start = std::move(start)}, .paused = paused}, folder, notifications))
    {
    }

    void ask(Request request)
    {
        session->handle(std::move(request));
        do
            session->update();
        while (!session->idle());
    }

    const World& world() const { return session->game().world(); }
    std::uint64_t hash() const { return history::stateHash(world().state); }
};

play::ExitStatus statusOf(const play::PlayOptions& options)
{
    auto play = script::openPlay(options);
    script::ScriptHost host;
    const auto outcome = play ? script::runPlay(*play, options, host) : play.error();
    return outcome ? play::ExitStatus::Done : outcome.error().status;
}

} // namespace

class TesterTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_scratch;
    fs::path m_folder;

private slots:
    void init()
    {
        m_scratch.emplace();
        m_folder = m_scratch->path().toStdString();
    }

    void aPlantedMistakeBecomesAScriptThatFailsOnlyWithIt()
    {
        const fs::path mod = m_folder / "mod";
        fs::create_directory(mod);
        std::ofstream(mod / "slip.toml") << "[recipes.firewood]\ninputs = { coal = 4 }\n";
        const std::string expectation = "not (tick >= 18000 and buildings.woodcutter > 0 and buildings[1].stall == "
                                        "no_materials and stock.log >= 30)";

        Tester staging({.seed = 7, .rulesFolder = mod}, m_folder);
        const orders::Build yard = *nearestSite(staging.world(), staging.world().rules->buildings.find("woodcutter"));
        staging.ask(RunScript{"grant log 40\ntarget firewood 5000\nwait 50"});
        staging.ask(GiveOrder{yard});
        staging.ask(GiveOrder{orders::FinishBuilding{yard.corner}});
        staging.ask(
            RunScript{"wait 900\nname Slipton\nbuild cottage auto\nwait 9000\nbuild stockpile auto\nwait 1 month"});
        const std::string file = m_folder / "report.steading";
        staging.ask(
            SaveGame{SaveSlot::Replay, file, {}, ProblemReport{.note = "No firewood", .selection = "buildings[1]"}});

        Tester reading({.load = file}, m_folder, false);
        QVERIFY(reading.session->update()->play.paused);
        QCOMPARE(reading.hash(), staging.hash());
        std::vector<Envelope> news = reading.notifications.take();
        std::erase_if(news, [](const Envelope& one) { return std::holds_alternative<StartProgress>(one.message); });
        QCOMPARE(std::get<ProblemReport>(news.at(1).message).note, "No firewood");

        const history::GameFile report = *history::readGameFile(file);
        QCOMPARE(report.keyframes.size(), 2U);
        const history::Excerpt shrunk =
            analysis::shrink(report.wholeBranch(), *conditions::Condition::compile(expectation, *report.rules))
                ->excerpt;
        QVERIFY(shrunk.orders.size() <= 3 && report.branch().orders.size() == 7);
        QCOMPARE(shrunk.end.value, 18'000U);

        const std::string script = m_folder / "firewood.script";
        const std::string text = analysis::scriptOf(shrunk, report.record.origin);
        QVERIFY(text.starts_with("# steading run --seed 7\n"));
        std::ofstream(script) << text << "expect " << expectation;
        QCOMPARE(statusOf({.start = {.seed = 7, .rulesFolder = mod}, .script = script}), play::ExitStatus::CheckFailed);
        QCOMPARE(statusOf({.start = {.seed = 7}, .script = script}), play::ExitStatus::Done);
        QVERIFY(!analysis::shrink(report.wholeBranch(), std::nullopt));
    }

    void aKillLosesNoOrder()
    {
        const auto play = [](Tester& tester) {
            tester.ask(RunScript{"wait 700\nbuild cottage auto\nwait 3000\nseek 900\nbuild barn auto\nwait 40"});
            tester.ask(MoveOrder{0, Tick::of(10)});
            tester.ask(RunScript{"steward on\nwait 2000"});
            tester.session->handle(GiveOrder{orders::NameTown{"Last Words"}});
        };
        const pid_t child = fork();
        if (child == 0) {
            Tester doomed({.seed = 7}, m_folder);
            play(doomed);
            std::raise(SIGKILL);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

        Tester unbroken({.seed = 7}, m_folder);
        play(unbroken);
        const std::optional<SavedGame> offer = play::lastAutosave(m_folder);
        QVERIFY(offer);
        QCOMPARE(offer->tick.value, 2940U);
        // The kill might as well have torn an entry.
        std::ofstream(offer->file, std::ios::app) << "half of an entry, never finished";
        Tester recovered({.load = offer->file}, m_folder, false);
        QVERIFY(recovered.session->update()->play.paused);
        QCOMPARE(recovered.hash(), unbroken.hash());
        QCOMPARE(recovered.session->game().history().branches().size(), 3U);
    }

    void aGameThatIsRunningOrEndedWellIsNotOffered()
    {
        auto tester = std::make_unique<Tester>(StartOptions{.seed = 7}, m_folder);
        tester->ask(RunScript{"build cottage auto"});
        QVERIFY(!play::lastAutosave(m_folder));
        tester.reset();
        QVERIFY(fs::is_empty(m_folder / "journals"));
    }

    void renewingMendsTheHashesOfAReplay()
    {
        play::Game game = *play::Game::start({.seed = 7}, {.keyframeBytes = 0, .steward = true});
        game.advance(4000);
        history::GameFile stale = game.history().toFile(history::Extent::Branch);
        ++stale.tree.branches[0].checkpoints[1].hashes[0];
        QVERIFY(history::verify(stale)->desync);

        const history::GameFile renewed = history::rerecord(stale.wholeBranch())->toFile(history::Extent::Branch);
        QVERIFY(!history::verify(renewed)->desync);
        QCOMPARE(history::stateHash(renewed.state), history::stateHash(game.world().state));
    }

    void eachJobComesWithWhatWasPassedOver()
    {
        play::Game game = *play::Game::start({.seed = 7}, {.keyframeBytes = 0, .steward = true});
        game.advance(9000);
        const CitizenId citizen = game.world().state.citizens.idAt(0);
        const JobsAnswer answer =
            analysis::jobHistory(game.history().excerptFrom({}), citizen, Tick::of(100), game.now());
        QVERIFY(answer.jobs.size() >= 2 && answer.jobs.front().decided.value >= 100);
        QVERIFY(std::ranges::any_of(answer.jobs.back().decision,
                                    [](const DecisionRow& row) { return row.verdict != "chosen"; }));
        QVERIFY(game.history().seek(answer.jobs.back().decided + 1));
        QCOMPARE(*conditions::Quantity::compile("citizens[0].job.task", *game.world().rules)->textIn(game.world()),
                 answer.jobs.back().task);
    }

    void aDoomedTownIsWarnedMonthsAheadAndASoundOneIsNot()
    {
        const play::Game doomed = *play::Game::start({.seed = 7, .difficulty = "hard"}, {});
        const ForecastAnswer grim = analysis::forecast(doomed.world().rules, doomed.world().state, false);
        QCOMPARE(std::ssize(grim.samples), monthsPerYear);
        QVERIFY(!grim.warnings.empty() && grim.warnings.back().tick - grim.from > 2 * ticksPerMonth);

        play::Game sound = *play::Game::start({.seed = 7, .town = "small"}, {});
        const ForecastAnswer fair = analysis::forecast(sound.world().rules, sound.world().state, false);
        QVERIFY(fair.warnings.empty());
        // It is no prophecy: the real year turns out otherwise.
        sound.advance(ticksPerYear);
        const auto& accounts = sound.world().state.town.accounts.values;
        QVERIFY(!std::ranges::equal(fair.samples.back().goods,
                                    std::span(accounts).first(fair.samples.back().goods.size()), {}, &GoodSample::made,
                                    &Account::made));
    }

    void theLogRotates()
    {
        play::LogFile log(m_folder / "logs" / "a.log", 200);
        for (int line = 0; line < 100; ++line)
            log.write("line\n" + std::to_string(line));
        QCOMPARE(std::distance(fs::directory_iterator(m_folder / "logs"), {}), 3);
        QVERIFY(fs::file_size(log.path()) < 250);
        QVERIFY(log.tail(60).ends_with("line 99\n") && log.tail(60).size() == 56);
    }
};
STEADING_SUITE(TesterTest);

} // namespace steading::session::tester_test

#include "tester_test.moc"
