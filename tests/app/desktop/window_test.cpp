#include "app/desktop/saves/saving.h"
#include "app/desktop/view/game_view.h"
#include "game/play/files/saves_folder.h"
#include "game/protocol/hud_report.h"
#include "game/scene/scene.h"
#include "panels/words/text.h"
#include "panels/words/words.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

#include <algorithm>

namespace steading::desktop::window_test {
namespace {

/// The share of the pixels round a cell that differ plainly between two pictures of the view.
double changeAround(QPoint middle, const QImage& a, const QImage& b)
{
    constexpr int reach = 14;
    constexpr int plainly = 40;
    int changed = 0;
    for (const Cell pixel : Area::around(Cell::at(middle.x(), middle.y() - reach), reach)) {
        const QColor first = a.pixelColor(pixel.x, pixel.y);
        const QColor second = b.pixelColor(pixel.x, pixel.y);
        const int distance = std::abs(first.red() - second.red()) + std::abs(first.green() - second.green()) +
                             std::abs(first.blue() - second.blue());
        changed += distance > plainly ? 1 : 0;
    }
    return changed / std::pow(2 * reach + 1, 2);
}

/// Places a cottage with the mouse, selects it, and lets the town work until the inspector says that it is finished.
std::optional<Area> buildCottage(DrivenWindow& window)
{
    const std::optional<Area> site = window.place("homes", "cottage");
    if (!site) {
        return std::nullopt;
    }
    QTest::mouseClick(&window.view(), Qt::LeftButton, {}, window.pixelOf(site->centre()));
    if (!eventually([&] { return !window.inspected("stage").isEmpty(); })) {
        return std::nullopt;
    }
    // Time moves only by exact waits, so the same tick is reached however loaded the machine is.
    window.context().send(protocol::SetSpeed{protocol::unlimitedSpeed});
    for (int minutes = 0; minutes < 20 && window.run("wait 60 s"); ++minutes) {
        if (window.inspected("stage") == u"finished") {
            return site;
        }
    }
    return std::nullopt;
}

/// Clicks the citizens in sight, one by one, until the inspector shows one who is walking.
bool selectAWalker(DrivenWindow& window)
{
    window.view().grabFramebuffer();
    const std::shared_ptr<const scene::Scene> scene = window.frame().scene;
    for (std::size_t i = 0; i < scene->movers.instances.size(); ++i) {
        const QPoint pixel = window.pixelOf(scene->movers.instances[i].position + glm::vec3(0, 0.4F, 0));
        // Each click waits for a frame, so those who plainly stand still are passed over.
        const bool strides = scene->movers.instances[i].pose == scene::ModelPose::Walk;
        if (scene->movers.owners[i].kind != EntityKind::Citizen || !strides || !window.view().rect().contains(pixel)) {
            continue;
        }
        QTest::mouseClick(&window.view(), Qt::LeftButton, {}, pixel);
        const EntityRef clicked = window.context().selection().entity();
        const auto shown = [&] {
            return window.report<protocol::InspectorReport>() &&
                   window.report<protocol::InspectorReport>()->entity == clicked;
        };
        if (clicked.kind == EntityKind::Citizen && eventually(shown) && window.inspected("activity") == u"walking") {
            return true;
        }
    }
    return false;
}

QMessageBox* question(const DrivenWindow& window)
{
    const auto asked = [&] { return window.findChild<QMessageBox*>(); };
    return eventually([&] { return asked() != nullptr && asked()->isVisible(); }) ? asked() : nullptr;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void aCottageIsBuiltAndACitizenInspectedTickByTick()
    {
        drawCoarsely();
        DrivenWindow window(DrivenWindow::pausedIn("test"));
        QVERIFY(window.open());
        const int homelessAtFirst = window.frame().hud->homeless;
        QVERIFY(buildCottage(window));
        QCOMPARE(window.inspected("kind"), "cottage");

        QVERIFY(window.run("wait 30 s"));
        QVERIFY(window.frame().hud->homeless < homelessAtFirst);
        for (int tries = 0; !selectAWalker(window); ++tries) {
            QVERIFY(tries < 100 && window.run("wait 1 s"));
        }
        QVERIFY(!window.inspected("hunger").isEmpty());

        const Tick before = window.frame().play.tick;
        const QString updated = window.inspected("updated");
        const QString position = window.inspected("position");
        for (const Ticks steps : {1, 2}) {
            window.key(Qt::Key_Period);
            QVERIFY(eventually([&] { return window.frame().play.tick > before + (steps - 1); }));
            QCOMPARE(window.frame().play.tick, before + steps);
            QVERIFY(window.inspected("position") != position);
        }
        // A body is updated every two seconds.
        QVERIFY(window.run("wait 3 s"));
        QVERIFY(window.inspected("updated") != updated);
    }

    void draggingTheTimelineBackTakesTheCottageFromPictureAndInspector()
    {
        DrivenWindow window(DrivenWindow::pausedIn("test"));
        QVERIFY(window.open());
        const QImage bare = window.view().grabFramebuffer();
        const std::optional<Area> cottage = buildCottage(window);
        QVERIFY(cottage);
        const QPoint middle = window.pixelOf(cottage->centre());
        const Tick end = window.frame().play.tick;
        QVERIFY(changeAround(middle, bare, window.view().grabFramebuffer()) > 0.3);

        QWidget* strip = window.part("timelineStrip");
        QTest::mousePress(strip, Qt::LeftButton, {}, {strip->width() - 14, 40});
        QTest::mouseMove(strip, {strip->width() / 2, 40});
        QTest::mouseMove(strip, {1, 40});
        QTest::mouseRelease(strip, Qt::LeftButton, {}, {1, 40});
        QVERIFY(eventually([&] { return window.frame().play.tick == Tick{} && window.inspected("stage").isEmpty(); }));
        QVERIFY(window.part<QLabel>("inspected")->text().startsWith("Not there"));
        QVERIFY(changeAround(middle, bare, window.view().grabFramebuffer()) < 0.02);

        // Scrubbing has kept the future.
        QTest::mouseClick(strip, Qt::LeftButton, {}, {strip->width() - 1, 40});
        QVERIFY(
            eventually([&] { return window.frame().play.tick == end && window.inspected("stage") == u"finished"; }));
    }

    void aGhostSaysWhyItIsRefusedAndUndoFreesTheSite()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        const std::optional<Area> site = window.place("homes", "cottage");
        QVERIFY(site);
        QVERIFY(window.click("homes") && window.click("cottage"));
        QVERIFY(window.hover(site->min + Cell{2, 2}));
        const auto* hint = window.part<QLabel>("hint");
        QVERIFY(eventually([&] { return hint->text() == refusalText({refusals::occupied}); }));

        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return hint->text().startsWith("Cottage"); }));
        window.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(eventually([&] { return hint->text() == refusalText({refusals::occupied}); }));
        QCOMPARE(window.frame().play.tick, Tick{});
    }

    void theConsoleCompletesAndRunsALine()
    {
        DrivenWindow window(DrivenWindow::pausedIn("test"));
        QVERIFY(window.open());
        emit window.context().reveal("console");
        auto* input = window.part<QLineEdit>("consoleInput");
        QTest::keyClicks(input, "wai\t");
        QVERIFY(eventually([&] { return input->text() == u"wait "; }));
        QTest::keyClicks(input, "25");
        QTest::keyClick(input, Qt::Key_Return);
        QVERIFY(eventually([&] { return window.frame().play.tick == Tick{25}; }));
    }

    void layoutsAreRememberedBetweenStartsAndCanBeReset()
    {
        {
            DrivenWindow window(DrivenWindow::pausedIn("play"));
            QVERIFY(window.open());
            QVERIFY(!window.report<protocol::TimelineReport>() && !window.report<protocol::EntityListReport>());
            window.key(Qt::Key_F4);
            QVERIFY(eventually([&] {
                return window.report<protocol::TimelineReport>() && window.report<protocol::EntityListReport>();
            }));
            window.part<QDockWidget>("inspector")->close();
            QVERIFY(eventually([&] { return !window.report<protocol::EntityListReport>(); }));
            window.close();
            QVERIFY(eventually([&] { return window.isHidden(); }));
        }
        DrivenWindow window(DrivenWindow::pausedIn(""));
        QVERIFY(window.open());
        QVERIFY(window.part<QDockWidget>("timeline")->isVisible());
        QVERIFY(window.part<QDockWidget>("inspector")->isHidden());
        const QList<QAction*> actions = window.actions();
        (*std::ranges::find(actions, "Reset layout", &QAction::text))->trigger();
        QVERIFY(window.part<QDockWidget>("inspector")->isVisible());
    }

    void aQuickSaveHasAThumbnailAndQuittingAsksOnlyAfterMorePlay()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        QVERIFY(window.run("wait 20"));
        window.key(Qt::Key_F5);
        QVERIFY(eventually([] { return !play::listSaves(Saving::folder()).empty(); }));
        const protocol::SavedGame save = play::listSaves(Saving::folder()).front();
        const QImage thumbnail = QImage::fromData(save.thumbnail.data(), static_cast<int>(save.thumbnail.size()));
        QVERIFY(!thumbnail.isNull() && !thumbnail.allGray());

        QVERIFY(window.run("wait 20"));
        window.close();
        QMessageBox* box = question(window);
        QVERIFY(box);
        QTest::mouseClick(box->button(QMessageBox::Cancel), Qt::LeftButton);
        QVERIFY(window.open());

        window.key(Qt::Key_F9);
        QVERIFY(eventually([&] { return window.frame().play.tick == save.tick && !window.frame().play.unsaved; }));
        window.close();
        QVERIFY(eventually([&] { return window.isHidden(); }));
    }

    void theLastAutosaveIsOfferedAfterACrash()
    {
        const QString lock = toQString((Saving::folder().parent_path() / "running.lock").string());
        {
            DrivenWindow window(DrivenWindow::pausedIn("play"));
            QVERIFY(window.open());
            QVERIFY(window.run("wait 33"));
            window.context().send(protocol::SaveGame{protocol::SaveSlot::Auto});
        }
        QVERIFY(play::lastAutosave(Saving::folder()));
        QProcess other;
        other.start(qEnvironmentVariable("STEADING_PROGRAM"),
                    {"--load", toQString(play::lastAutosave(Saving::folder())->file), "--paused"});
        QVERIFY(eventually([&] { return QFileInfo(lock).size() > 0; }));
        other.kill();
        QVERIFY(other.waitForFinished());

        DrivenWindow window(DrivenWindow::pausedIn("play"));
        window.show();
        QMessageBox* box = question(window);
        QVERIFY(box);
        QTest::mouseClick(box->button(QMessageBox::Yes), Qt::LeftButton);
        QVERIFY(eventually([&] { return window.frame().play.tick == Tick{33}; }));
    }

    void aStrangerFoundsATownMeetsAGoalSavesAndContinues()
    {
        const play::WindowOptions noArguments{.quality = "low"};
        {
            DrivenWindow window(noArguments);
            window.show();
            QVERIFY(window.click("newTown"));
            auto* dialog = window.findChild<QDialog*>();
            QTest::keyClicks(dialog->findChild<QLineEdit*>("name"), "<i>Ash/by");
            dialog->findChild<QLineEdit*>("seed")->setText("1");
            QTest::keyClick(dialog, Qt::Key_Return);
            QVERIFY(window.open());
            window.key(Qt::Key_Space);
            QVERIFY(eventually([&] { return window.part("firstSteps")->isVisible(); }));
            QVERIFY(window.place("food", "gatherer"));
            QVERIFY(eventually([&] { return !window.part("goal_gatherer")->isEnabled(); }));
            window.key(Qt::Key_F5);
            QVERIFY(eventually([&] { return !window.frame().play.unsaved; }));
            window.key(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(eventually([&] { return window.isHidden(); }));
        }
        DrivenWindow window(noArguments);
        window.show();
        QVERIFY(window.click("continue"));
        QVERIFY(window.open());
        QCOMPARE(window.frame().play.townName, "<i>Ash/by");
        QVERIFY(eventually([&] { return !window.part("goal_gatherer")->isEnabled(); }));
    }

    void aMachineThatCannotShowTheWindowIsToldWhy_data()
    {
        QTest::addColumn<QString>("platform");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("no display") << "xcb" << QByteArray("no display");
        QTest::newRow("no OpenGL") << "offscreen" << QByteArray("OpenGL 3.3");
    }

    void aMachineThatCannotShowTheWindowIsToldWhy()
    {
        QFETCH(QString, platform);
        QFETCH(QByteArray, cause);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("QT_QPA_PLATFORM", platform);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("STEADING_PROGRAM"), {"--seed", "1"});
        QVERIFY(program.waitForFinished(-1));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 3);
        QVERIFY(program.readAllStandardError().contains(cause));
    }
};
STEADING_SUITE(WindowTest);

} // namespace steading::desktop::window_test

#include "window_test.moc"
