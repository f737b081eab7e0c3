// Which file each save goes to, and which files no save may touch.
#include "game/platform/read_file.h"
#include "game/play/files/saves_folder.h"
#include "tests/game/session/driven_session.h"
#include "tests/runner/suite.h"

#include <algorithm>
#include <fstream>

namespace steading::session::saves_test {
namespace {

namespace fs = std::filesystem;
using namespace protocol;

std::string bytesOf(const fs::path& file)
{
    return *readFile(file.string(), 1U << 26U);
}

/// A file of release 1, which has no id.
fs::path copyOldSave(const fs::path& to)
{
    fs::create_directories(to.parent_path());
    fs::copy_file(fs::path(qgetenv("STEADING_SOURCE").toStdString()) / "tests/fixtures/format-1/save.steading", to);
    return to;
}

std::string saveAfterASecond(DrivenSession& session, SaveSlot slot)
{
    session.ask(Step{StepUnit::Second});
    return session.answerTo<GameSaved>(SaveGame{slot}).file;
}

} // namespace

class SavesTest : public QObject {
    Q_OBJECT

private slots:
    void twoFoundingsOfOneSeedShareNoSlot()
    {
        DrivenSession session({.seed = 1});
        const std::string first = saveAfterASecond(session, SaveSlot::Quick);
        saveAfterASecond(session, SaveSlot::Auto);
        session.answerTo<GameStarted>(StartGame{{.seed = 1}});
        QCOMPARE(session.answerTo<Failure>(QuickLoad{}).text.english(), "this town has no quick save yet");

        for (int save = 0; save < play::autosavesPerTown; ++save)
            saveAfterASecond(session, SaveSlot::Auto);
        const std::string second = saveAfterASecond(session, SaveSlot::Quick);
        QCOMPARE(std::ssize(play::listSaves(session.path("saves"))), 3 + play::autosavesPerTown);
        QCOMPARE(session.answerTo<GameStarted>(QuickLoad{}).file, second);
        session.answerTo<GameStarted>(StartGame{{.load = first}});
        QCOMPARE(session.answerTo<GameStarted>(QuickLoad{}).file, first);
    }

    void aRenamedTownKeepsItsSlots()
    {
        DrivenSession session({.seed = 1});
        const std::string before = saveAfterASecond(session, SaveSlot::Quick);
        session.ask(GiveOrder{orders::NameTown{"St. Mary"}});
        QCOMPARE(session.answerTo<GameStarted>(QuickLoad{}).file, before);

        for (const char* name : {"Ash", "Birch", "Cedar", "Deal", "Elm"}) {
            session.ask(GiveOrder{orders::NameTown{name}});
            saveAfterASecond(session, SaveSlot::Auto);
            const fs::path quick = saveAfterASecond(session, SaveSlot::Quick);
            QCOMPARE(quick.filename().string(),
                     name + ('.' + play::idText(session.game().history().terms().town)) + ".quick.steading");
        }
        QCOMPARE(std::ssize(play::listSaves(session.path("saves"))), 1 + play::autosavesPerTown);
    }

    void savesWithNoIdAreListedAndNeverReplaced()
    {
        DrivenSession session({.seed = 1});
        const fs::path folder = session.path("saves");
        const std::string name = play::describeSave(copyOldSave(folder / "St. Mary"))->townName;
        std::vector<fs::path> old;
        for (const char* suffix : {".quick.steading", ".auto1.steading", ".auto2.steading", ".auto3.steading"})
            old.push_back(copyOldSave(folder / (name + suffix)));
        copyOldSave(folder / "draft.steading.12.partial");
        std::ofstream(folder / "notes.txt") << "no save";
        QCOMPARE(play::listSaves(folder).size(), 5U);

        session.answerTo<GameStarted>(StartGame{{.load = old.front().string()}});
        QCOMPARE(session.answerTo<GameStarted>(QuickLoad{}).file, old.front().string());
        for (int save = 0; save <= play::autosavesPerTown; ++save)
            saveAfterASecond(session, SaveSlot::Auto);
        const std::string own = saveAfterASecond(session, SaveSlot::Quick);
        QCOMPARE(session.answerTo<GameStarted>(QuickLoad{}).file, own);
        for (const fs::path& file : old)
            QVERIFY(bytesOf(file) == bytesOf(folder / "St. Mary"));
    }

    void aProtectedFileOutlastsEverySave_data()
    {
        QTest::addColumn<bool>("quick");
        QTest::newRow("a quick save") << true;
        QTest::newRow("an autosave") << false;
    }

    void aProtectedFileOutlastsEverySave()
    {
        QFETCH(bool, quick);
        const SaveSlot slot = quick ? SaveSlot::Quick : SaveSlot::Auto;
        DrivenSession session({.seed = 1});
        const fs::path kept = saveAfterASecond(session, slot);
        fs::last_write_time(kept, fs::last_write_time(kept) - std::chrono::hours(1));
        const std::string before = bytesOf(kept);
        session.ask(Step{StepUnit::Second});
        NotificationQueue notifications;
        const auto reply = [&] { return Reply(notifications, RequestId::None); };
        const auto saveInEverySlot = [&](Saver& saver) {
            for (int save = 0; save <= play::autosavesPerTown; ++save)
                saver.save(session.game().history(), {slot}, reply());
            saver.waitForAll();
        };

        Saver saver(session.path("saves"));
        saver.protect(kept);
        saver.save(session.game().history(), {SaveSlot::Named, (kept.parent_path() / "." / kept.filename()).string()},
                   reply());
        saveInEverySlot(saver);
        QVERIFY(std::get<Failure>(notifications.take().front().message)
                    .text.english()
                    .ends_with("so it is not written over"));
        // Nor does a later run, which knows nothing of it, take it for the slot's file.
        Saver later(session.path("saves"));
        saveInEverySlot(later);
        QVERIFY(bytesOf(kept) == before);
        QCOMPARE(std::ssize(play::listSaves(session.path("saves"))), 1 + (quick ? 1 : play::autosavesPerTown));
    }

    void theStewardDoesNotFollowThePlayerIntoAnotherTown()
    {
        DrivenSession session({.seed = 1});
        const std::string own = saveAfterASecond(session, SaveSlot::Quick);
        for (const StartOptions& next : {StartOptions{.seed = 2}, StartOptions{.load = own}}) {
            session.ask(SetSteward{true});
            session.answerTo<GameStarted>(StartGame{next});
            session.ask(Step{StepUnit::Month});
            QVERIFY(!session.game().history().terms().stewarded);
        }
    }
};
STEADING_SUITE(SavesTest);

} // namespace steading::session::saves_test

#include "saves_test.moc"
