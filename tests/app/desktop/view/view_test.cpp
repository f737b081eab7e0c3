// The view on other people's machines: their keyboards, their desktops and their graphics drivers.
#include "app/desktop/settings/latin_key.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/screen_edges.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/scene/viewer/picking.h"
#include "panels/profiler/view_link.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/game/render/odd_drivers.h"
#include "tests/runner/suite.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QWindow>

namespace steading::desktop::view_test {
namespace {

// Scan codes, by the letter that an American keyboard has there.
constexpr quint32 placeOfQ = 24;
constexpr quint32 placeOfW = 25;
constexpr quint32 placeOfE = 26;
constexpr quint32 placeOfSemicolon = 47;
constexpr quint32 placeOfPeriod = 60;

QKeyEvent keyEvent(QChar sign, quint32 place, QEvent::Type type = QEvent::KeyPress)
{
    return {type, sign.toUpper().unicode(), Qt::NoModifier, place, 0, 0, sign};
}

void send(DrivenWindow& window, QKeyEvent event)
{
    QApplication::sendEvent(window.windowHandle(), &event);
}

QPoint pushOf(QPoint pointer, const WindowPlace& place)
{
    const glm::ivec2 push(pushAtScreenEdge(pointer, place));
    return {push.x, push.y};
}

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void aKeyOfAnotherScriptIsKnownByItsPlace()
    {
        QCOMPARE(latinKeyOf(keyEvent(u'ц', placeOfW)), Qt::Key_W);
        QCOMPARE(latinKeyOf(keyEvent(u'ю', placeOfPeriod)), Qt::Key_Period);
        QCOMPARE(latinKeyOf(keyEvent(u'ς', placeOfW)), Qt::Key_W);
        QCOMPARE(latinKeyOf(keyEvent(u';', placeOfQ)), Qt::Key_Q);
        QCOMPARE(latinKeyOf(keyEvent(u'ק', placeOfE)), Qt::Key_E);
    }

    void aLatinLayoutKeepsItsOwnKeys()
    {
        QCOMPARE(latinKeyOf(keyEvent(u'z', placeOfW)), Qt::Key_Z);
        QCOMPARE(latinKeyOf(keyEvent(u',', placeOfW)), Qt::Key_Comma);
        QCOMPARE(latinKeyOf(keyEvent(u'ö', placeOfSemicolon)), Qt::Key_Odiaeresis);
        QCOMPARE(latinKeyOf(QKeyEvent(QEvent::KeyPress, Qt::Key_Dead_Acute, {}, placeOfSemicolon, 0, 0)),
                 Qt::Key_Dead_Acute);
    }

    void anAlteredPictureHasABannerInEveryLayoutWithAWayOut()
    {
        drawCoarsely();
        DrivenWindow window(DrivenWindow::pausedIn("profile"));
        QVERIFY(window.open());
        ViewLink& link = window.view().link();
        QVERIFY(window.part("debugBanner")->isHidden());
        link.changeSwitches([](scene::DrawSettings& to) {
            to.freezeCulling = true;
            to.inspection.shading = scene::Shading::Overdraw;
        });
        window.key(Qt::Key_F2);
        QVERIFY(eventually([&] { return window.part<QLabel>("debugLegend")->text().contains("Mean"); }));
        QVERIFY(window.click("normalView"));
        QVERIFY(link.switches() == scene::DrawSettings() && window.part("debugBanner")->isHidden());

        link.showPaths({{{10, 10}, {20, 20}}});
        QVERIFY(window.click("normalView"));
        QVERIFY(link.paths().empty());
    }

    void aCyrillicKeyboardMovesTheCameraGivesCommandsAndTypes()
    {
        DrivenWindow window(DrivenWindow::pausedIn("test"));
        QVERIFY(window.open());
        window.view().setFocus();
        const float yaw = window.view().pose().yaw;
        send(window, keyEvent(u'у', placeOfE));
        QVERIFY(eventually([&] { return window.view().pose().yaw > yaw + 5; }));
        send(window, keyEvent(u'у', placeOfE, QEvent::KeyRelease));
        QVERIFY(eventually([&] { return !window.view().control().moving(); }));

        send(window, keyEvent(u'ю', placeOfPeriod));
        QVERIFY(eventually([&] { return window.frame().play.tick == Tick{1}; }));

        emit window.context().reveal("console");
        auto* line = window.part<QDockWidget>("console")->findChild<QLineEdit*>();
        line->setFocus();
        QVERIFY(eventually([&] { return line->hasFocus(); }));
        send(window, keyEvent(u'ю', placeOfPeriod));
        QCOMPARE(line->text(), "ю");
    }

    void aCyrillicKeyThatWasChosenStillWorks()
    {
        storedSettings().setValue("keys/E", "Ц");
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        const float yaw = window.view().pose().yaw;
        send(window, keyEvent(u'ц', placeOfW));
        QVERIFY(eventually([&] { return window.view().pose().yaw > yaw + 5; }));
    }

    void onlyTheScreensEdgePans()
    {
        const WindowPlace inACorner{.screen = {1920, 1080}, .window = {800, 600}, .corner = QPoint(1120, 0)};
        QCOMPARE(pushOf({0, 300}, inACorner), QPoint());
        QCOMPARE(pushOf({400, 599}, inACorner), QPoint());
        QCOMPARE(pushOf({799, 0}, inACorner), QPoint(1, 1));
    }

    void aWindowWhosePlaceIsUnknownPansOnlyWhereItSpansTheScreen()
    {
        const WindowPlace floating{.screen = {1920, 1080}, .window = {1920, 600}};
        QCOMPARE(pushOf({0, 0}, floating), QPoint());
        const WindowPlace underABar{.screen = {1920, 1080}, .window = {1920, 1020}, .fitted = true};
        QCOMPARE(pushOf({0, 0}, underABar), QPoint(-1, 0));
        QCOMPARE(pushOf({1919, 1019}, underABar), QPoint(1, 0));
        const WindowPlace fullScreen{.screen = {1920, 1080}, .window = {1920, 1080}, .fitted = true};
        QCOMPARE(pushOf({1919, 1079}, fullScreen), QPoint(1, -1));
        QCOMPARE(pushOf({960, 540}, fullScreen), QPoint());
    }

    void itAsksForDesktopOpenGl()
    {
        QCOMPARE(QSurfaceFormat::defaultFormat().renderableType(), QSurfaceFormat::OpenGL);
    }

    void theLastPictureIsTheRightWayUp()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        const QImage drawn = window.view().grabFramebuffer().convertToFormat(QImage::Format_RGB32);
        QCOMPARE(window.view().lastPicture().convertToFormat(QImage::Format_RGB32), drawn);
    }

    void aJumpWhilePausedShowsThePictureOfTheWholeWorld()
    {
        play::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start.town = "large";
        const auto pictureAfterAJump = [&] {
            DrivenWindow window(options);
            if (!window.open())
                return QImage();
            window.view().jumpTo({.x = 30, .y = 480});
            const bool caughtUp = eventually([&] { return window.view().catchUpWithCamera(); });
            return caughtUp ? window.view().grabFramebuffer() : QImage();
        };
        const QImage followed = pictureAfterAJump();
        options.cull = false;
        QVERIFY(!followed.isNull());
        QCOMPARE(followed, pictureAfterAJump());
    }

    void untilTheSceneComesThePictureStaysWhereItWas()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        window.view().jumpTo({.x = 10, .y = 10});
        QVERIFY(eventually([&] { return window.view().catchUpWithCamera(); }));
        const QImage before = window.view().grabFramebuffer();
        // No frame can arrive in between, since no event is handled.
        window.view().jumpTo({.x = 250, .y = 250});
        QCOMPARE(window.view().grabFramebuffer(), before);
        QVERIFY(eventually([&] { return window.view().grabFramebuffer() != before; }));
    }

    void theCameraGoesToWhatItFollowsOutOfSight()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        const EntityRef someone = window.frame().scene->movers.owners.front();
        const glm::vec3 place = *locate(*window.frame().scene, someone);
        window.view().jumpTo({.x = -1, .y = -1, .zoom = 4, .yaw = -45});
        QVERIFY(eventually([&] { return !locate(*window.frame().scene, someone); }));
        window.view().control().follow(someone);
        window.view().wake();
        QVERIFY(eventually([&] { return std::abs(window.view().pose().x - place.x) < 0.5F; }));
    }

    void aDriverShortOfMemoryGetsLowerSettingsAndThePlayerIsTold()
    {
        const render::SmallGpu gpu(1280 * 720);
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        QSignalSpy notices(&window.context(), &PanelContext::notify);
        window.view().chooseQuality(scene::Quality::High);
        window.view().chooseRenderScale(2);
        QVERIFY(eventually([&] { return !notices.isEmpty(); }));
        QVERIFY(notices.first().first().toString().contains("has been lowered"));
        QVERIFY(window.view().settings().quality == scene::Quality::Low);
        QCOMPARE(window.view().settings().renderScale, 1.0F);
        QCOMPARE(storedSettings().value("view/quality"), "high");
    }

    void aDriverThatCanDrawNothingIsReportedOnceAndTheGameGoesOn()
    {
        const render::SmallGpu gpu(0);
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QSignalSpy notices(&window.context(), &PanelContext::notify);
        QVERIFY(window.open() && window.run("wait 30"));
        QCOMPARE(std::ranges::count_if(notices,
                                       [](const auto& notice) { return notice[0].toString().contains("cannot draw"); }),
                 1);
    }

    void aCoveredViewDrawsNothingWhenWhatLiesOverItIsPainted()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && eventually([&] { return window.view().showsGame(); }));
        const auto framesForAPainting = [&] {
            const auto before = profile::currentFrame();
            QSignalSpy composed(&window.view(), &QOpenGLWidget::frameSwapped);
            window.part("homes")->update();
            return composed.wait(60'000) ? std::optional(profile::currentFrame() - before) : std::nullopt;
        };
        QVERIFY(framesForAPainting() > 0U);
        window.view().setCovered(true);
        QVERIFY(framesForAPainting() == 0U);
    }

    void theGpuTimeOfTheLastFrameArrivesThoughNoneFollows()
    {
        const render::LaggingGpu gpu(1'000'000);
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        window.view().setCovered(true);
        const auto lastFrameIsTimed = [] {
            return profile::currentRecording()->read([](const profile::Profile& timings) {
                return timings.frames.gpuPhases.size() == 3 && timings.frames.gpuPhases.back().values.back() > 0;
            });
        };
        QVERIFY(eventually([] { return profile::currentFrame() > 0; }) && !lastFrameIsTimed());
        render::LaggingGpu::catchUp();
        QVERIFY(eventually(lastFrameIsTimed));
    }
};
STEADING_SUITE(ViewTest);

} // namespace steading::desktop::view_test

#include "view_test.moc"
