// At 1280 x 720, no dock moves or hides anything of the HUD, whatever the language and the size of the text.
#include "app/desktop/hud/wrapping.h"
#include "app/desktop/settings/stored_appearance.h"
#include "app/desktop/view/game_view.h"
#include "game/protocol/reports/lists.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QDockWidget>
#include <QToolButton>

namespace steading::desktop::steady_hud_test {
namespace {

QMap<const QToolButton*, QRect> buttonsOf(const DrivenWindow& window)
{
    // The second round is for plates that show more or less according to the room that the first has given them.
    for (int round = 0; round < 2; ++round) {
        window.context().presentNow();
        settleLayouts(*window.part("homes"));
    }
    QMap<const QToolButton*, QRect> places;
    for (const QToolButton* button : window.view().findChildren<QToolButton*>()) {
        if (button->isVisible()) {
            places[button] = button->visibleRegion().boundingRect().translated(button->mapTo(&window, QPoint()));
        }
    }
    return places;
}

} // namespace

class SteadyHudTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        PrivateHome::wipe();
        applyStoredAppearance();
        applyLanguage(QStringLiteral("en"));
    }

    void rowsAreEvenAndOfOneWidth()
    {
        const Wrapped wrapped = wrapEvenly({{30, 10}, {30, 10}, {30, 10}, {10, 12}, {10, 10}}, 100);
        QCOMPARE(wrapped.rows, 2);
        QCOMPARE(wrapped.size, QSize(60, 22));
        QCOMPARE(wrapped.places.at(3), QRect(33, 10, 13, 12));
        QCOMPARE(wrapEvenly({{30, 10}, {30, 10}}, -5).size, QSize(30, 20));
        QCOMPARE(wrapEvenly({}, 100).rows, 0);
    }

    void noButtonMovesWhenADockOpens_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("textPercent");
        QTest::newRow("English") << "en" << 100;
        QTest::newRow("German") << "de" << 100;
        QTest::newRow("large German") << "de" << 150;
    }

    void noButtonMovesWhenADockOpens()
    {
        QFETCH(QString, language);
        QFETCH(int, textPercent);
        applyLanguage(language);
        storeAppearance({.textPercent = textPercent});
        drawCoarsely();
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.run("rank 5\ngrant wheat 20000\nwait 1"));
        QVERIFY(eventually([&] { return window.frame().reports.find<protocol::IdleReport>() != nullptr; }));
        const auto before = buttonsOf(window);
        QVERIFY(std::ranges::all_of(window.findChildren<QWidget*>("figure.stocks"), &QWidget::isVisible));
        QCOMPARE(window.part<QToolButton>("homes")->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);

        const auto openers = window.findChildren<QToolButton*>(QRegularExpression("^open\\.(?!timeline)"));
        QVERIFY(openers.size() >= 14);
        QStringList inTheWay;
        for (const QToolButton* opener : openers) {
            auto* dock = window.findChild<QDockWidget*>(opener->objectName().section(u'.', 1));
            emit window.context().reveal(dock->objectName());
            QVERIFY(eventually([&] { return window.view().width() < window.width(); }) && window.run(""));
            if (buttonsOf(window) != before) {
                inTheWay << QStringLiteral("%1 (%2 wide)").arg(dock->objectName()).arg(dock->width());
            }
            dock->close();
            QVERIFY(eventually([&] { return window.view().width() == window.width(); }));
        }
        QCOMPARE(inTheWay.join(", "), QString());
    }
};
STEADING_SUITE(SteadyHudTest);

} // namespace steading::desktop::steady_hud_test

#include "steady_hud_test.moc"
