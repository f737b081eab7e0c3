// No town is lost through the window: saving, loading, deleting, and the files that it writes.
#include "app/desktop/saves/load_dialog.h"
#include "app/desktop/saves/save_list.h"
#include "app/desktop/saves/saving.h"
#include "app/desktop/settings/stored_settings.h"
#include "game/play/files/saves_folder.h"
#include "game/play/game.h"
#include "game/protocol/catalogue.h"
#include "game/scene/scene.h"
#include "game/session/saver.h"
#include "panels/words/text.h"
#include "tests/app/desktop/driven_dialogs.h"
#include "tests/runner/suite.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>
#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

#include <atomic>

namespace steading::desktop::keeping_test {
namespace {

namespace fs = std::filesystem;

void typeFileName(const QString& name)
{
    auto* dialog = nextDialog<QFileDialog>();
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    // Only a field with the focus overrules the file that is chosen in the list.
    QVERIFY(eventually([&] { return field->hasFocus(); }));
    field->setText(name);
    QTest::keyClick(field, Qt::Key_Return);
}

/// Gives what was asked.
QString answer(QMessageBox::StandardButton button)
{
    auto* box = nextDialog<QMessageBox>();
    const QString text = box->text();
    box->button(button)->click();
    return text;
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

bool write(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size();
}

QString inSaves(const QString& name)
{
    return QDir(Saving::folder()).filePath(name);
}

bool copyOldSave(const QString& name)
{
    return write(inSaves(name),
                 bytesOf(qEnvironmentVariable("STEADING_SOURCE") + "/tests/fixtures/format-1/save.steading"));
}

bool isSaved(const DrivenWindow& window)
{
    return eventually([&] { return !window.frame().play.unsaved; });
}

/// Does what starts a game, and waits until that can be played.
bool starts(DrivenWindow& window, const std::function<void()>& act)
{
    const auto before = window.frame().catalogue;
    act();
    return eventually([&] { return window.frame().catalogue != before; }) && window.open();
}

bool foundTown(DrivenWindow& window, const QString& name, const QString& seed)
{
    const bool founded = starts(window, [&] {
        choose(window, "New town…");
        QDialog* dialog = nextDialog();
        dialog->findChild<QLineEdit*>("name")->setText(name);
        dialog->findChild<QLineEdit*>("seed")->setText(seed);
        QTest::keyClick(dialog, Qt::Key_Return);
    });
    window.context().send(protocol::Pause{});
    return founded && window.run("wait 5") && eventually([&] { return window.frame().play.paused; });
}

LoadDialog* browse(const DrivenWindow& window)
{
    choose(window, "Load…");
    auto* dialog = nextDialog<LoadDialog>();
    return eventually([&] { return dialog->settled(); }) ? dialog : nullptr;
}

QListWidget& listIn(const QDialog& dialog, const char* name)
{
    return *dialog.findChild<QListWidget*>(name);
}

/// Until it goes out of scope.
[[nodiscard]] auto homeAt(const QString& folder)
{
    const QByteArray usual = qgetenv("HOME");
    qputenv("HOME", folder.toUtf8());
    return qScopeGuard([usual] { qputenv("HOME", usual); });
}

QString privateHome()
{
    return QFileInfo(qEnvironmentVariable("XDG_DATA_HOME")).path();
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void twoTownsOfOneNameAreSavedAndEachIsLoaded()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        std::vector<Cell> centres;
        std::vector<Tick> ticks;
        for (const char* seed : {"1", "23"}) {
            QVERIFY(foundTown(window, "Sedgewick", seed));
            window.key(Qt::Key_F5);
            QVERIFY(isSaved(window) && window.run("wait 5"));
            choose(window, "Save");
            static_cast<QDialog*>(nextDialog<QFileDialog>())->accept();
            QVERIFY(isSaved(window));
            centres.push_back(window.frame().scene->townCentre);
            ticks.push_back(window.frame().play.tick);
        }
        QVERIFY(centres[0] != centres[1]);
        QVERIFY(QFile::exists(inSaves("Sedgewick.steading")) && QFile::exists(inSaves("Sedgewick 2.steading")));

        for (const std::size_t town : {0U, 1U}) {
            LoadDialog* dialog = browse(window);
            QListWidget& towns = listIn(*dialog, "towns");
            QCOMPARE(towns.count(), 2);
            QVERIFY(towns.item(0)->text() == "Sedgewick" && towns.item(1)->text() == "Sedgewick");
            QVERIFY(towns.item(0)->data(SaveList::Tag).toString().startsWith(u'#'));
            QVERIFY(towns.item(1)->data(SaveList::Tag).toString().startsWith(u'#'));
            towns.setCurrentRow(town == 0 ? 1 : 0);
            QCOMPARE(listIn(*dialog, "saves").count(), 2);
            QVERIFY(starts(window, [&] { QTest::keyClick(dialog, Qt::Key_Return); }));
            QVERIFY(window.frame().scene->townCentre == centres[town] && window.frame().play.tick == ticks[town]);
            QVERIFY(starts(window, [&] { choose(window, "Quick load"); }));
            QVERIFY(window.frame().scene->townCentre == centres[town] && window.frame().play.tick == ticks[town] - 5);
        }
    }

    void aNameWithAFullStopGetsItsSuffixAndNoOtherTownIsReplacedUnasked()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.run("wait 5"));
        choose(window, "Save");
        typeFileName("St. Mary");
        QVERIFY(isSaved(window));
        const QString file = inSaves("St. Mary.steading");
        QCOMPARE(toQString(Saving::lastPlayed().value().file), file);
        const QByteArray first = bytesOf(file);

        QVERIFY(foundTown(window, "Ash", "2"));
        choose(window, "Save");
        typeFileName("St. Mary");
        QVERIFY(answer(QMessageBox::No).startsWith("“St. Mary.steading” holds another town."));
        typeFileName("Ash");
        QVERIFY(isSaved(window) && bytesOf(file) == first);

        // Another window has put its town where this one last saved.
        QVERIFY(write(inSaves("Ash.steading"), first) && window.run("wait 5"));
        choose(window, "Save");
        static_cast<QDialog*>(nextDialog<QFileDialog>())->accept();
        QVERIFY(isSaved(window) && bytesOf(inSaves("Ash.steading")) == first);
    }

    void quittingWaitsForItsOwnSaveWhateverElseFails()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.run("wait 5"));
        choose(window, "Save");
        typeFileName("Ash");
        QVERIFY(isSaved(window) && window.run("wait 5"));
        window.close();
        QMessageBox* question = nextDialog<QMessageBox>();
        // No event is handled from here on, so the failure comes while the save is awaited.
        window.context().send(protocol::DeleteBranch{99});
        question->button(QMessageBox::Save)->click();
        QVERIFY(eventually([&] { return window.isHidden(); }));
        QCOMPARE(Saving::lastPlayed().value().tick, Tick{10});
    }

    void aSaveThatFailsCallsOffTheQuitForGood()
    {
        const QTemporaryDir folder;
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.run("wait 5"));
        choose(window, "Save");
        typeFileName(folder.filePath("Ash"));
        QVERIFY(isSaved(window) && window.run("wait 5") && QDir(folder.path()).removeRecursively());
        const QSignalSpy notices(&window.context(), &PanelContext::notify);
        window.close();
        answer(QMessageBox::Save);
        QVERIFY(eventually([&] { return !notices.isEmpty(); }));
        QCOMPARE(notices.first().at(1).value<Tone>(), Tone::Bad);

        QVERIFY(QDir().mkpath(folder.path()));
        choose(window, "Save");
        QVERIFY(isSaved(window) && window.run("wait 5") && window.isVisible());
    }

    void aSaveOfRelease1IsNotOfferedToBeWrittenOver()
    {
        QVERIFY(copyOldSave("old.steading"));
        const QString name = toQString(Saving::lastPlayed().value().townName);
        QVERIFY(copyOldSave(name + ".steading") && copyOldSave(name + ".quick.steading"));
        play::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start = {.load = inSaves(name + ".steading").toStdString()};
        DrivenWindow window(options);
        window.show();
        QVERIFY(answer(QMessageBox::No).contains("earlier release") && window.open() && window.run("wait 5"));
        choose(window, "Save");
        static_cast<QDialog*>(nextDialog<QFileDialog>())->accept();
        QVERIFY(isSaved(window));
        QCOMPARE(bytesOf(inSaves(name + ".steading")), bytesOf(inSaves("old.steading")));

        LoadDialog* dialog = browse(window);
        QListWidget& towns = listIn(*dialog, "towns");
        towns.setCurrentRow(towns.count() - 1);
        QVERIFY(listIn(*dialog, "saves").count() >= 3);
    }

    void loadOpensBeforeAnyOf600SavesIsReadAndReadsOnlyThePicturesInView()
    {
        constexpr int saves = 600;
        constexpr int towns = 150;
        for (int save = 0; save < saves; ++save) {
            QVERIFY(write(inSaves(QStringLiteral("%1.steading").arg(save)), "x"));
        }
        QSemaphore mayRead;
        std::atomic<int> reads = 0;
        std::atomic<int> readsOnThisThread = 0;
        const auto describe = [&](const fs::path& file) {
            if (QThread::currentThread() == thread()) {
                ++readsOnThisThread;
            } else {
                mayRead.acquire();
                mayRead.release();
            }
            ++reads;
            const TownId town{1 + std::stoul(file.stem().string()) % towns};
            return std::optional(protocol::SavedGame{.file = file.string(), .townName = "Ash", .town = town});
        };
        const auto dialog = std::make_unique<LoadDialog>(Saving::folder(), describe, nullptr);
        dialog->show();
        const bool opened = QTest::qWaitForWindowExposed(dialog.get(), 120'000) && reads == 0;
        mayRead.release();
        QVERIFY(opened && eventually([&] { return dialog->settled(); }));
        const QListWidget& list = listIn(*dialog, "towns");
        QCOMPARE(list.count(), towns);
        QCOMPARE(listIn(*dialog, "saves").count(), saves / towns);

        // The chosen town's picture is that of its first save, and is read once for both.
        const int rowsInView = (list.viewport()->height() - 1) / list.sizeHintForRow(0) + 1;
        const int expected = saves + rowsInView + saves / towns - 1;
        QVERIFY(eventually([&] { return reads >= expected; }));
        dialog->repaint();
        QCOMPARE(reads.load(), expected);
        QCOMPARE(readsOnThisThread.load(), 0);
    }

    void aSaveThatTheTrashRefusesIsDeletedOnlyIfThePlayerSaysSo()
    {
        const auto home = homeAt(privateHome());
        const QString trash = qEnvironmentVariable("XDG_DATA_HOME") + "/Trash";
        const auto unblock = qScopeGuard([&] { QFile::remove(trash); });
        QVERIFY(copyOldSave("old.steading") && write(trash, "a file, where a folder should be"));
        const auto dialog = std::make_unique<LoadDialog>(Saving::folder(), play::describeSave, nullptr);
        dialog->show();
        QVERIFY(eventually([&] { return dialog->settled(); }));
        for (const auto forGood : {QMessageBox::No, QMessageBox::Yes}) {
            dialog->findChild<QPushButton*>("delete")->click();
            answer(QMessageBox::Yes);
            QVERIFY(answer(forGood).endsWith("Delete it for good?"));
            QCOMPARE(QFile::exists(inSaves("old.steading")), forGood == QMessageBox::No);
            QCOMPARE(listIn(*dialog, "towns").count(), forGood == QMessageBox::No ? 1 : 0);
        }
        QVERIFY(!dialog->findChild<QPushButton*>("loadChosen")->isEnabled());
    }

    void aScreenshotNeverWritesIntoTheOldFile()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && write(inSaves("shot.png"), "the old picture"));
        fs::create_hard_link(Saving::folder() / "shot.png", Saving::folder() / "same.png");
        window.context().deliver(protocol::TakeScreenshot{inSaves("shot.png").toStdString(), window.context().frame()});
        QVERIFY(eventually([&] { return !QImage(inSaves("shot.png")).isNull(); }));
        QCOMPARE(bytesOf(inSaves("same.png")), "the old picture");
    }

    void aGameThatCannotGoOnSaysWhereTheTownIsAndCloses()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.run("wait 5"));
        window.context().deliver(protocol::Rescued{Message::verbatim("a slip"), "/saves/Ash.rescued.steading"});
        const QString text = answer(QMessageBox::Ok);
        QVERIFY(text.contains("a slip") && text.contains("/saves/Ash.rescued.steading"));
        QVERIFY(eventually([&] { return window.isHidden(); }));
    }

    void aReportHoldsNoEarlierRunNoHomeAndNothingThatWasLeftOut()
    {
        const auto home = homeAt(privateHome());
        const QString mod = privateHome() + "/mod";
        QVERIFY(write(mod + "/mod.toml", "[town]\nbuilders = 3\n"));
        QVERIFY(write(inSaves("../steading.log"), "an earlier run\n"));
        storedSettings().setValue("some/folder", mod);
        play::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start.rulesFolder = mod.toStdString();
        DrivenWindow window(options);
        QVERIFY(window.open() && window.run("wait 5"));
        window.key(Qt::Key_F5);
        QVERIFY(isSaved(window));

        choose(window, "Report a problem…");
        nextDialog()->findChild<QCheckBox*>("withScreenshot")->click();
        const auto buttons = nextDialog()->findChildren<QPushButton*>();
        (*std::ranges::find(buttons, "Write the file…", &QPushButton::text))->click();
        typeFileName(privateHome() + "/v0.2 slip");
        const QString path = privateHome() + "/v0.2 slip.steading";
        QVERIFY(eventually([&] { return QFile::exists(path); }));

        const auto game = play::Game::start({.load = path.toStdString()}, {});
        const protocol::ProblemReport report = session::reportIn(game->loadedReport()).value();
        QVERIFY(report.screenshot.empty() && !report.build.empty());
        QVERIFY(toQString(report.log).contains("saved ~/data/") && !toQString(report.log).contains("an earlier run"));
        QVERIFY(toQString(report.settings).contains("some/folder = ~/mod"));
        QCOMPARE(game->world().rules->sources.back().path, "~/mod/mod.toml");
    }

    void aNewTownHasTheRulesThatTheWindowWasGiven()
    {
        const QTemporaryDir mod;
        QVERIFY(write(mod.filePath("mod.toml"), "[goods.log]\nname = 'Timber'\n"));
        play::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start.rulesFolder = mod.path().toStdString();
        DrivenWindow window(options);
        QVERIFY(window.open() && foundTown(window, "Ash", "2"));
        QCOMPARE(std::ranges::count(window.frame().catalogue->goods, "Timber", &protocol::KindInfo::name), 1);
    }
};
STEADING_SUITE(KeepingTest);

} // namespace steading::desktop::keeping_test

#include "keeping_test.moc"
