// The window under a real Wayland compositor.
#include "app/desktop/view/game_view.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QDockWidget>
#include <QMouseEvent>
#include <QScreen>

#include <algorithm>
#include <span>

namespace steading::desktop::wayland_test {
namespace {

bool pansWithThePointerAt(DrivenWindow& window, QPointF at)
{
    GameView& view = window.view();
    view.control().releaseAll();
    view.jumpTo(view.pose());
    QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QApplication::sendEvent(&view, &move);
    return view.control().moving();
}

} // namespace

class WaylandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(QGuiApplication::platformName(), "wayland"); }
    void init() { PrivateHome::wipe(); }

    void aTownCanBePlayed()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        QVERIFY(window.place("homes", "cottage"));
        QVERIFY(window.run("wait 60"));
        QCOMPARE(window.frame().play.tick.value, 60U);
    }

    void theDesktopShowsThroughNowhere()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        QVERIFY(window.run("weather 5 100 50\nwait 60"));
        const QImage picture = window.view().grabFramebuffer();
        // Qt may hand it over in a format without alpha, but the bytes are the framebuffer's.
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                               static_cast<std::size_t>(picture.sizeInBytes() / 4));
        QVERIFY(std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }));
        QVERIFY(std::ranges::count(pixels, pixels.front()) < std::ssize(pixels) / 2);
    }

    void theEdgeOfAWindowPansOnlyOnTheWholeScreen()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        QVERIFY(!window.isMaximized());
        QVERIFY(!pansWithThePointerAt(window, {0, 300}) && !pansWithThePointerAt(window, {600, 0}));

        window.showFullScreen();
        QVERIFY(eventually([&] { return window.view().size() == window.screen()->size(); }));
        QVERIFY(pansWithThePointerAt(window, {0, 300}) && pansWithThePointerAt(window, {1919, 300}));
        QVERIFY(pansWithThePointerAt(window, {600, 1079}) && !pansWithThePointerAt(window, {600, 300}));
    }

    void aMinimisedWindowPausesItsTown()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        window.context().send(protocol::Play{});
        QVERIFY(eventually([&] { return !window.frame().play.paused && window.frame().play.tick > Tick{30}; }));
        window.windowHandle()->showMinimized();
        QVERIFY(eventually([&] { return !window.windowHandle()->isExposed() && window.frame().play.paused; }));
        QVERIFY(!window.isMinimized());
    }

    void aDockThatFloatsWorksAndCanBePutBack()
    {
        DrivenWindow window(DrivenWindow::pausedIn("test"));
        QVERIFY(window.open());
        auto* dock = window.part<QDockWidget>("inspector");
        dock->setFloating(true);
        QVERIFY(QTest::qWaitForWindowExposed(dock, 120'000));
        window.context().selection().select(std::string("citizens[1]"));
        QVERIFY(eventually([&] { return !window.inspected("hunger").isEmpty(); }));

        const QList<QAction*> actions = window.actions();
        const auto reset = std::ranges::find(actions, "Reset layout", &QAction::text);
        QVERIFY(reset != actions.end());
        (*reset)->trigger();
        QVERIFY(eventually([&] { return !dock->isFloating() && dock->isVisible(); }));
    }
};
STEADING_SUITE(WaylandTest);

} // namespace steading::desktop::wayland_test

#include "wayland_test.moc"
