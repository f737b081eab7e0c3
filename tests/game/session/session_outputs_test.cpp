#include "game/platform/read_file.h"
#include "tests/game/session/driven_session.h"
#include "tests/runner/suite.h"

#include <fstream>

namespace steading::session::session_outputs_test {

/// What only the window can do: type into the console, and change the game under --save.
class SessionOutputsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string path(const char* name) const { return m_folder.filePath(name).toStdString(); }
    static std::string bytesOf(const std::string& file) { return *readFile(file, std::size_t{1} << 30U); }

    std::string saveOfSeed(std::uint64_t seed, const char* name) const
    {
        const play::PlayOptions options{.start = {.seed = seed}, .save = path(name)};
        return script::writePlayFiles(script::openPlay(options, script::Frontend::Window)->game, options) ? options.save
                                                                                                          : "";
    }

private slots:
    void theConsoleWritesAnywhereButOnlyOverItsOwnKind()
    {
        DrivenSession session({.seed = 7});
        std::ofstream(path("notes.txt")) << "precious";
        for (const std::string verb : {"save ", "record ", "screenshot "})
            QVERIFY(session.answerTo<protocol::ConsoleLine>(protocol::RunScript{verb + path("notes.txt")})
                        .text.english()
                        .ends_with("a script may not write over it"));
        QCOMPARE(bytesOf(path("notes.txt")), "precious");

        session.ask(protocol::RunScript{"wait 3\nsave " + saveOfSeed(1, "typed.steading")});
        QCOMPARE(history::readFileSummary(path("typed.steading"))->tick.value, 3U);
    }

    void aBadFileLateInTheStartingScriptLosesNoRun()
    {
        std::ofstream(path("prose.txt")) << "no save";
        std::ofstream(path("late.txt")) << "wait 3\nload " << path("prose.txt");
        NotificationQueue notifications;
        const play::WindowOptions options{
            .play = {.start = {.seed = 7}, .script = path("late.txt"), .save = path("late")}};
        const auto session = *Session::open(options, path("saves"), notifications);
        while (session->update()->play.scriptRunning) {
        }
        QCOMPARE(session->finish().error().status, play::ExitStatus::BadInput);
        QCOMPARE(history::readFileSummary(path("late"))->tick.value, 3U);
    }

    void anotherTownIsWrittenBesideTheLoadedFile_data()
    {
        QTest::addColumn<int>("seed");
        QTest::newRow("on other land") << 2;
        QTest::newRow("on the same land") << 1;
    }

    void anotherTownIsWrittenBesideTheLoadedFile()
    {
        QFETCH(const int, seed);
        const std::string mine = saveOfSeed(1, "mine.steading");
        const std::string before = bytesOf(mine);
        std::filesystem::remove(path("mine-2.steading"));
        NotificationQueue notifications;
        const auto session =
            *Session::open({.play = {.start = {.load = mine}, .save = mine}}, path("saves"), notifications);
        session->handle(protocol::StartGame{{.seed = seed, .name = "Other"}});

        const auto finished = session->finish();
        QVERIFY(!finished && finished.error().message.english().find("mine-2.steading") != std::string::npos);
        QVERIFY(bytesOf(mine) == before);
        QCOMPARE(history::readFileSummary(path("mine-2.steading"))->townName, "Other");
    }

    void anEarlierSaveOfTheTownDoesNotReplaceALaterOne()
    {
        DrivenSession maker({.seed = 7});
        maker.ask(protocol::RunScript{"save " + path("early") + "\nwait 9\nsave " + path("late")});
        DrivenSession session({.load = path("late")});
        const protocol::RunScript typed{"load " + path("early") + "\nsave " + path("late")};
        QVERIFY(session.answerTo<protocol::ConsoleLine>(typed).text.english().ends_with("so it is left as it is"));
        QCOMPARE(history::readFileSummary(path("late"))->tick.value, 9U);
    }
};
STEADING_SUITE(SessionOutputsTest);

} // namespace steading::session::session_outputs_test

#include "session_outputs_test.moc"
