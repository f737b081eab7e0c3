// What a dock with its own report costs: the three parts below, which the game and the window know nothing of.
#include "app/desktop/window/game_link.h"
#include "app/desktop/window/layouts.h"
#include "game/reports/world_report.h"
#include "panels/profiler/view_link.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QDockWidget>
#include <QLabel>

namespace steading::desktop::new_dock_test {
namespace {

// The report, as in game/protocol/reports.

struct CountdownReport {
    Ticks ticksLeft = 0;

    struct Parameters {
        Tick until;

        bool operator==(const Parameters&) const = default;
    };
    static protocol::ReportMaker<CountdownReport> maker(const Parameters& parameters);
};

// Its maker, as in game/reports.

protocol::ReportMaker<CountdownReport> CountdownReport::maker(const Parameters& parameters)
{
    return reports::fromWorld(
        [parameters](const World& world) { return CountdownReport{parameters.until - world.state.tick}; });
}

// The dock, as in panels/town/countdown_dock.cpp.

class CountdownPanel : public Panel {
public:
    explicit CountdownPanel(PanelContext& context) : Panel(context, "countdown panel") {}

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<CountdownReport>({Tick{100}}); }

    void present(const protocol::Frame& frame) override
    {
        if (const auto report = frame.reports.find<CountdownReport>())
            m_label->setNum(static_cast<int>(report->ticksLeft));
    }

    QLabel* m_label = new QLabel(this);
};

Dock countdownDock(const DockServices& services)
{
    return {.id = QStringLiteral("countdown"),
            .title = QStringLiteral("Countdown"),
            .icon = "clock",
            .position = {Layout::Test, 10, DockArea::BottomLeft},
            .panel = new CountdownPanel(services.context)};
}

} // namespace

class NewDockTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void itIsPlacedAndFollowsTheGameOnlyWhileItIsOpen()
    {
        const QTemporaryDir saves;
        GameLink game(DrivenWindow::pausedIn("test"), saves.path().toStdString());
        PanelContext& context = game.context();
        ViewLink view;
        QMainWindow window;
        Layouts layouts(window);
        layouts.add({countdownDock({context, view, nullptr})});
        layouts.switchTo(Layout::Test);
        window.show();
        auto* dock = window.findChild<QDockWidget*>("countdown");
        QCOMPARE(window.dockWidgetArea(dock), Qt::BottomDockWidgetArea);
        QCOMPARE(layouts.dockActions(Layout::Test).at(0)->text(), "Countdown");

        const QLabel* label = dock->widget()->findChild<QLabel*>();
        QVERIFY(eventually([&] { return label->text() == u"100"; }));
        context.send(protocol::Step{protocol::StepUnit::Second});
        QVERIFY(eventually([&] { return label->text() == u"40"; }));
        dock->close();
        QVERIFY(eventually([&] { return context.frame()->reports.empty(); }));
    }

    void theWindowHasEveryDockThatSavedLayoutsName()
    {
        const DrivenWindow window(DrivenWindow::pausedIn("play"));
        for (const char* id :
             {"trades",      "stocks",  "merchant", "region",  "people",          "town",     "standing",
              "guide",       "notices", "phases",   "hitches", "culling",         "compare",  "inspector",
              "differences", "buckets", "timeline", "events",  "orders",          "branches", "jobs",
              "console",     "staging", "watch",    "plots",   "branchComparison"})
            QVERIFY2(window.findChildren<QDockWidget*>(id).size() == 1, id);
    }
};
STEADING_SUITE(NewDockTest);

} // namespace steading::desktop::new_dock_test

#include "new_dock_test.moc"
