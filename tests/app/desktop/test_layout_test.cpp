// The Test layout on a small screen, and what every layout but Play has around its docks.
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QOpenGLWidget>
#include <QTabBar>

namespace steading::desktop::test_layout_test {

class TestLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void itFitsASmallScreenShowsTheTickAndStepsByDrawnFrame()
    {
        PrivateHome::wipe();
        drawCoarsely();
        DrivenWindow window(DrivenWindow::pausedIn("test"));
        QVERIFY(window.open());
        QVERIFY(window.minimumSizeHint().width() <= 1280 && window.minimumSizeHint().height() <= 720);
        for (const QTabBar* tabs : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            QVERIFY(!tabs->isVisible() || tabs->elideMode() == Qt::ElideNone);

        std::vector<Tick> drawn{Tick{}};
        const QObject listener;
        connect(window.findChild<QOpenGLWidget*>(), &QOpenGLWidget::frameSwapped, &listener, [&] {
            if (window.frame().play.tick != drawn.back())
                drawn.push_back(window.frame().play.tick);
        });
        window.key(Qt::Key_3);
        QVERIFY(eventually([&] { return drawn.size() > 3; }));
        window.key(Qt::Key_Space);
        QVERIFY(eventually([&] { return window.frame().play.paused && drawn.back() == window.frame().play.tick; }));
        const Tick before = drawn[drawn.size() - 2];
        window.key(Qt::Key_Comma, Qt::AltModifier);
        QVERIFY(eventually([&] { return window.frame().play.inThePast && !window.frame().play.seekProgress; }));
        QCOMPARE(window.frame().play.tick, before);

        window.key(Qt::Key_F3);
        const QWidget* tick = window.part("tickDisplay");
        QVERIFY(
            eventually([&] { return tick->accessibleName() == QString("Tick %L1, in the past").arg(before.value); }));
        QVERIFY(tick->isVisible() && window.menuBar()->rect().contains(tick->geometry()));

        auto* dock = window.part<QDockWidget>("timeline");
        dock->setFloating(true);
        dock->show();
        QCOMPARE(dock->grab().toImage().pixelColor(0, dock->height() / 2), theme::colour(theme::Role::Faint));
    }
};
STEADING_SUITE(TestLayoutTest);

} // namespace steading::desktop::test_layout_test

#include "test_layout_test.moc"
