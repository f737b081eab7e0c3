#include "app/desktop/saves/saves_claim.h"
#include "app/desktop/saves/saving.h"
#include "app/desktop/settings/key_bindings.h"
#include "app/desktop/settings/settings_file.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/game_view.h"
#include "game/play/files/saves_folder.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QAction>
#include <QComboBox>
#include <QDateTime>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QPointer>
#include <QTreeWidget>

#include <algorithm>

namespace steading::desktop::settings_test {
namespace {

/// The camera, and two commands of a menu.
struct Keyboard {
    Keyboard()
    {
        save.setShortcut(Qt::CTRL | Qt::Key_S);
        redo.setShortcuts({Qt::Key_R, Qt::CTRL | Qt::Key_Y});
        keys.emplace(QList{&save, &redo}, camera);
    }

    QString choose(const QString& command, const QKeySequence& key)
    {
        const auto found = std::ranges::find(keys->all(), command, &KeyBindings::Binding::name);
        return keys->choose(static_cast<std::size_t>(found - keys->all().begin()), key);
    }

    QAction save{"Save"};
    QAction redo{"Redo"};
    CameraControl camera;
    std::optional<KeyBindings> keys;
};

void write(const QString& path, const QByteArray& contents)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QFile::WriteOnly));
    file.write(contents);
}

QString lockFile()
{
    return QString::fromStdString(Saving::folder().parent_path() / "running.lock");
}

bool makeAMinuteOld(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) &&
           file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void aKeyThatIsTakenIsSwappedAndRemembered()
    {
        QVERIFY(Keyboard().choose("Move forward", Qt::Key_R).contains("“Redo” had R, and now has W"));
        Keyboard later;
        QCOMPARE(later.redo.shortcut(), QKeySequence(Qt::Key_W));
        QVERIFY(later.camera.press(Qt::Key_R) && !later.camera.press(Qt::Key_W) && later.camera.press(Qt::Key_Up));
        later.keys->reset();
        QCOMPARE(Keyboard().redo.shortcut(), QKeySequence(Qt::Key_R));
    }

    void noKeyIsSharedOrPutWhereItCannotWork()
    {
        Keyboard keyboard;
        QVERIFY(keyboard.choose("Save", Qt::Key_Escape).contains("kept"));
        QVERIFY(keyboard.choose("Zoom in", Qt::CTRL | Qt::Key_I).contains("by itself"));
        QVERIFY(keyboard.choose("Save", Qt::Key_Q).contains("“Turn left” had Q, and now has no key"));
        QVERIFY(!keyboard.camera.press(Qt::Key_Q));
        QCOMPARE(keyboard.choose("Save", Qt::CTRL | Qt::Key_Y), "");
        QCOMPARE(keyboard.redo.shortcuts(), QList<QKeySequence>{Qt::Key_R});
    }

    void keysThatClashInTheFileAreSettled()
    {
        storedSettings().setValue("keys/Ctrl+S", "D");
        storedSettings().setValue("keys/R", "D");
        storedSettings().setValue("keys/W", "no such key");
        Keyboard keyboard;
        QCOMPARE(keyboard.save.shortcut(), QKeySequence(Qt::Key_D));
        QCOMPARE(keyboard.redo.shortcut(), QKeySequence(Qt::Key_R));
        QVERIFY(!keyboard.camera.press(Qt::Key_D) && keyboard.camera.press(Qt::Key_W));
    }

    void aDamagedFileIsKeptAndWhatCanBeReadIsUsed()
    {
        const QByteArray damaged = "[view]\nframeCap=30\n\x01\xff not a setting\n[window]\nscale=large\n[pause\n";
        const QString file = storedSettings().fileName();
        write(file, damaged);
        keepDamagedSettings();
        QCOMPARE(setting::frameCap.get(), 30);
        QCOMPARE(setting::interfacePercent.get(), 100);
        QFile copy(file + ".damaged");
        QVERIFY(copy.open(QFile::ReadOnly));
        QCOMPARE(copy.readAll(), damaged);
        QVERIFY(takeSettingsTroubles().value(0).contains(copy.fileName()));
        keepDamagedSettings();
        QVERIFY(takeSettingsTroubles().isEmpty());
    }

    void aSecondWindowHasItsOwnQuickSavesAndBothAreListed()
    {
        const SavesClaim first(Saving::folder());
        const SavesClaim second(Saving::folder());
        QVERIFY(!first.isShared() && second.isShared() && second.leftByCrashes().empty());
        for (const SavesClaim* claim : {&first, &second}) {
            QCOMPARE(claim->trouble(), "");
            const auto file = play::claimSlot(claim->ownFolder(), protocol::SaveSlot::Quick, {TownId{1}, "Ash"});
            write(QString::fromStdString(file.string()), "a save");
        }
        QCOMPARE(play::listSaves(Saving::folder()).size(), 2U);
    }

    void aLockThatNobodyHoldsGoesStale_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("left empty by a power cut") << QByteArray();
        QTest::newRow("filled with zeros") << QByteArray(60, 0);
        QTest::newRow("from another machine") << QByteArray("4242\nsteading\nold-laptop\n0123456789abcdef\nboot\n");
    }

    void aLockThatNobodyHoldsGoesStale()
    {
        QFETCH(const QByteArray, contents);
        write(lockFile(), contents);
        QVERIFY(makeAMinuteOld(lockFile()));
        const SavesClaim claim(Saving::folder());
        QVERIFY(!claim.isShared() && claim.ownFolder() == Saving::folder());
        QVERIFY(claim.leftByCrashes() == std::vector{Saving::folder()});
    }

    void theLockOfAnOpenWindowNeverGoesStale()
    {
        const SavesClaim first(Saving::folder());
        QVERIFY(makeAMinuteOld(lockFile()));
        const SavesClaim second(Saving::folder());
        QVERIFY(second.isShared() && second.leftByCrashes().empty() && second.ownFolder() != first.ownFolder());
    }

    void aSavesFolderThatCannotBeWrittenIsNamed()
    {
        const QString folder = QString::fromStdString(Saving::folder().string());
        write(folder, "in the way");
        QVERIFY(SavesClaim(Saving::folder()).trouble().contains(folder));
    }

    void theDialogPausesTheGameAndItsChoicesTakeEffect()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        window.key(Qt::Key_Space);
        QVERIFY(eventually([&] { return !window.frame().play.paused; }));
        window.showSettings();
        QVERIFY(eventually([&] { return window.frame().play.paused; }));

        QTest::keyClick(window.part("renderScale"), Qt::Key_Up);
        QCOMPARE(window.view().settings().renderScale, 0.75F);
        QTest::keyClick(window.part("autosave"), Qt::Key_Down);
        QCOMPARE(Saving::autosaveMinutes(), 15);
        auto* keys = window.part<QTreeWidget>("keys");
        keys->setCurrentItem(keys->findItems("Turn right", Qt::MatchExactly).at(0));
        QTest::keyClick(keys, Qt::Key_Return);
        QTest::keyClick(keys, Qt::Key_L);
        QTest::keyClick(keys, Qt::Key_Escape);
        QVERIFY(eventually([&] { return !window.frame().play.paused; }));

        QVERIFY(window.open());
        const float yaw = window.view().pose().yaw;
        QTest::keyPress(&window.view(), Qt::Key_L);
        QVERIFY(eventually([&] { return window.view().pose().yaw > yaw + 5; }));
    }

    void aHintNamesTheKeyThatThePlayerChose()
    {
        storedSettings().setValue("keys/R", "T");
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        QVERIFY(window.click("homes") && window.click("cottage"));
        QVERIFY(
            eventually([&] { return window.part<QLabel>("hintDetail")->text().simplified().contains(u"T to turn"); }));
    }

    void aChangeOfLanguageKeepsGameCameraSelectionAndLayout()
    {
        DrivenWindow window(DrivenWindow::pausedIn("test"));
        QVERIFY(window.open());
        QVERIFY(window.run("wait 12\ncamera 100 90 zoom 2"));
        window.context().selection().select(std::string("citizens[1]"));
        QVERIFY(eventually([&] { return !window.inspected("hunger").isEmpty(); }));
        window.part<QDockWidget>("events")->close();
        window.key(Qt::Key_7, Qt::ControlModifier);
        const scene::CameraPose pose = window.view().pose();
        const qsizetype actions = window.actions().size();
        const QPointer<QWidget> oldDock = window.part("inspector");

        window.showSettings();
        QTest::keyClick(window.part("language"), Qt::Key_Down);
        QVERIFY(eventually([&] { return oldDock.isNull(); }));
        QCOMPARE(window.part<QComboBox>("language")->currentData(), "en");
        window.findChild<QDialog*>()->reject();
        QVERIFY(window.open());
        QVERIFY(eventually([&] { return !window.inspected("hunger").isEmpty(); }));
        QVERIFY(window.part("inspector")->isVisible() && window.part("events")->isHidden());
        QVERIFY(window.view().pose() == pose);
        QCOMPARE(window.actions().size(), actions);

        window.key(Qt::Key_Period);
        QVERIFY(eventually([&] { return window.frame().play.tick == Tick{13}; }));
        window.view().jumpTo({.x = 50, .y = 50});
        window.key(Qt::Key_7);
        QVERIFY(eventually([&] { return window.view().pose() == pose; }));
    }
};
STEADING_SUITE(SettingsTest);

} // namespace steading::desktop::settings_test

#include "settings_test.moc"
