// What becomes of a town when one of the game's threads throws.
#include "game/play/files/saves_folder.h"
#include "game/session/session.h"
#include "game/session/worker.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>

#include <algorithm>
#include <atomic>

namespace steading::session::rescue_test {
namespace {

namespace fs = std::filesystem;
using namespace protocol;

/// A paused town at tick 60 that has been named Ash. Its listener, which the worker's thread calls, can be made to
/// throw.
class FaultyWorker {
public:
    FaultyWorker()
        : m_worker({.play = {.start = {.seed = 7}}, .paused = true}, folder(), [this] {
              if (m_throwing.exchange(false))
                  throw std::runtime_error("a slip");
          })
    {
        m_worker.send(GiveOrder{orders::NameTown{"Ash"}});
        m_worker.send(Step{StepUnit::Second});
    }

    fs::path folder() const { return m_folder.path().toStdString(); }
    Worker& worker() { return m_worker; }

    /// Waits for the journal's save, without which nothing can be made of it.
    bool atRest()
    {
        return eventually([&] {
            const auto journal = play::journalInUse(folder());
            const auto frame = m_worker.newestFrame();
            return frame && frame->play.tick == Tick{60} && journal && !play::listSaves(journal->parent_path()).empty();
        });
    }

    std::optional<Rescued> slip()
    {
        m_throwing = true;
        m_worker.send(Pause{});
        std::optional<Rescued> rescued;
        std::ignore = eventually([&] {
            for (const auto& [message, id] : m_worker.takeMessages())
                if (const auto* one = std::get_if<Rescued>(&message))
                    rescued = *one;
            return rescued.has_value();
        });
        return rescued;
    }

private:
    QTemporaryDir m_folder;
    std::atomic<bool> m_throwing = false;
    Worker m_worker;
};

} // namespace

class RescueTest : public QObject {
    Q_OBJECT

private slots:
    void theTownIsSavedAndPlaysOn()
    {
        FaultyWorker faulty;
        QVERIFY(faulty.atRest());
        const Rescued rescued = faulty.slip().value();
        QVERIFY(rescued.goesOn && rescued.cause.english() == "a slip");
        const SavedGame save = play::newestSave(faulty.folder()).value();
        QVERIFY(save.file == rescued.file && save.townName == "Ash" && save.tick == Tick{60});

        faulty.worker().send(Step{StepUnit::Second});
        QVERIFY(eventually([&] { return faulty.worker().newestFrame()->play.tick == Tick{120}; }));
        QCOMPARE(faulty.worker().finish(), play::ExitStatus::Done);
    }

    void anErrorThatKeepsComingEndsTheGame()
    {
        FaultyWorker faulty;
        Rescued rescued;
        for (const bool goesOn : {true, true, true, false}) {
            QVERIFY(faulty.atRest());
            rescued = faulty.slip().value();
            QCOMPARE(rescued.goesOn, goesOn);
        }
        QVERIFY(faulty.worker().finish() != play::ExitStatus::Done);
        QCOMPARE(play::Game::start({.load = rescued.file}, {})->now(), Tick{60});
    }

    void aJournalThatCannotBeUsedIsKeptAndTheTownIsSavedAsItIs()
    {
        FaultyWorker faulty;
        QVERIFY(faulty.atRest());
        fs::resize_file(play::listSaveFiles(play::journalInUse(faulty.folder())->parent_path()).at(0), 10);
        const Rescued rescued = faulty.slip().value();
        QVERIFY(!rescued.goesOn && faulty.worker().finish() != play::ExitStatus::Done);
        QVERIFY(fs::exists(rescued.journal) && rescued.journal.find("-kept") != std::string::npos);
        QCOMPARE(play::Game::start({.load = rescued.file}, {})->now(), Tick{60});
    }

    void aSideRunThatThrowsSaysWhyAndCanRunAgain()
    {
        std::promise<std::string> told;
        std::atomic<bool> ranAgain = false;
        analysis::SideRun run;
        {
            const analysis::SideRun::FailureScope scope(
                [&told](const Error& error) { told.set_value(error.english()); });
            run.start([](const std::stop_token&) { throw std::runtime_error("a slip"); });
        }
        QCOMPARE(told.get_future().get(), "a slip");
        run.start([&ranAgain](const std::stop_token&) { ranAgain = true; });
        QVERIFY(eventually([&] { return ranAgain && !run.running(); }));
    }
};
STEADING_SUITE(RescueTest);

} // namespace steading::session::rescue_test

#include "rescue_test.moc"
