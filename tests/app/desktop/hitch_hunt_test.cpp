#include "app/desktop/view/game_view.h"
#include "panels/profiler/again/run_again_dock.h"
#include "panels/profiler/hitches/hitches_dock.h"
#include "panels/profiler/widgets/figure_table.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace steading::desktop::hitch_hunt_test {
namespace {

constexpr Tick burstTick = Tick::of(200);

/// Marks and unmarks everything on the map, over and over.
void giveBurstOfOrders(DrivenWindow& window)
{
    constexpr Area wholeMap{{0, 0}, {255, 255}};
    for (int round = 0; round < 40; ++round) {
        window.context().send(protocol::GiveOrder{orders::Clear{wholeMap}});
        window.context().send(protocol::GiveOrder{orders::Spare{wholeMap}});
    }
}

/// Clicks the longest update at a tick whose first cause is `phase`. A busy machine may list other hitches too.
bool clickHitch(const DrivenWindow& window, Tick tick, const QString& phase)
{
    auto* table = window.part<FigureTable>("hitchTable");
    table->sortBy(2);
    const auto row = std::ranges::find_if(table->rows(), [&](const FigureRow& hitch) {
        return hitch.figures[0].value == tick.value && hitch.figures[4].text.startsWith(phase);
    });
    if (row == table->rows().end())
        return false;
    auto* view = table->findChild<QTreeView*>();
    const QModelIndex index = view->model()->index(static_cast<int>(row - table->rows().begin()), 0);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    return true;
}

bool press(const HitchPanel& panel, const QString& name)
{
    const QList<QToolButton*> buttons = panel.findChildren<QToolButton*>();
    QToolButton* button = *std::ranges::find(buttons, name, &QToolButton::text);
    if (!eventually([&] { return button->isEnabled(); }))
        return false;
    QTest::mouseClick(button, Qt::LeftButton);
    return true;
}

} // namespace

class HitchHuntTest : public QObject {
    Q_OBJECT

private slots:
    void aBurstOfOrdersIsTracedToItsTickAndPhase()
    {
        DrivenWindow window(DrivenWindow::pausedIn("profile"));
        QVERIFY(window.open());
        auto* panel = window.findChild<HitchPanel*>();
        window.part<QDoubleSpinBox>("hitchMilliseconds")->setValue(1);
        window.view().jumpTo({.x = 100, .y = 90, .zoom = 2});
        QVERIFY(window.run("wait 200"));
        QVERIFY(eventually([&] {
            return panel->profiler().read([](const profile::Profile& live) {
                return !live.frames.iterations.empty() && live.frames.iterations.back().moment.camera.x == 100;
            });
        }));
        giveBurstOfOrders(window);
        QVERIFY(window.run("wait 100"));
        window.view().jumpTo({.x = 140, .y = 140});

        QVERIFY(eventually([&] { return clickHitch(window, burstTick, "apply order"); }));
        QVERIFY(press(*panel, "Go there"));
        QVERIFY(eventually([&] { return window.frame().play.tick == burstTick; }));
        QCOMPARE(window.view().pose().x, 100.0F);
        QCOMPARE(window.view().pose().zoom, 2.0F);

        QVERIFY(press(*panel, "Run again"));
        const auto& result = window.findChild<RunAgainPanel*>()->shownResult();
        QVERIFY(eventually([&] { return result.has_value(); }));
        QCOMPARE(result->subject.firstTick, burstTick.value);
        QCOMPARE(result->phases.at(0).name, "apply order");
        QCOMPARE(std::ranges::count(result->phases, "scene building", &profile::Cost::name), 1);
        QVERIFY(window.part<QLabel>("verdict")->isVisible());
    }

    void aFrameIsRunAgainByDrawingIt()
    {
        DrivenWindow window(DrivenWindow::pausedIn("profile"));
        QVERIFY(window.open() && window.run("wait 30"));
        auto* panel = window.findChild<HitchPanel*>();
        QVERIFY(eventually([&] {
            panel->profiler().pickWorst({0, INT64_MAX}, {profile::IterationKind::Frame});
            return panel->profiler().picked().has_value();
        }));
        QVERIFY(press(*panel, "Run again"));
        const auto& result = window.findChild<RunAgainPanel*>()->shownResult();
        QVERIFY(eventually([&] { return result.has_value(); }));
        QCOMPARE(result->runs.size(), 5U);
        QVERIFY(eventually([&] { return window.frame().play.tick == Tick::of(30); }));
        QCOMPARE(std::ranges::count(result->phases, "scene pass", &profile::Cost::name), 1);
        QVERIFY(sampleCount(stacksInPhase(result->stacks, "scene pass")) > 0);
    }
};
STEADING_SUITE(HitchHuntTest);

} // namespace steading::desktop::hitch_hunt_test

#include "hitch_hunt_test.moc"
