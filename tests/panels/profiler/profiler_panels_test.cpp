#include "panels/dock/source_view.h"
#include "panels/dock/work_status.h"
#include "panels/profiler/again/run_again_dock.h"
#include "panels/profiler/compare/compare_dock.h"
#include "panels/profiler/hitches/hitches_dock.h"
#include "panels/profiler/phase_colour.h"
#include "panels/profiler/phases/phases_dock.h"
#include "panels/profiler/stacks/stack_view.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/figure_table.h"
#include "panels/profiler/widgets/flame_chart.h"
#include "panels/profiler/widgets/graph.h"
#include "tests/game/profile/made_up_profile.h"
#include "tests/game/profile/made_up_stacks.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>
#include <QTreeView>
#include <qcustomplot.h>

namespace steading {
Dock compareDock(const DockServices& services);
Dock cullingDock(const DockServices& services);
Dock hitchesDock(const DockServices& services);
Dock phasesDock(const DockServices& services);
Dock runAgainDock(const DockServices& services);
} // namespace steading

namespace steading::profiler_panels_test {
namespace {

/// The docks over five seconds of made-up updates, with a hitch of 40 ms at tick 120.
struct Docks : FakeGame {
    Docks()
    {
        profile::addUpdates(*recording, 120);
        profile::addUpdates(*recording, 1, {.walkingUs = 40'000, .steps = 500});
        profile::addUpdates(*recording, 179);
        recording->noteHash(300, 7);
        const DockServices services{context, view, std::make_shared<ProfilerState>(recording, context.timeRange())};
        for (const Dock& dock : {phasesDock(services), hitchesDock(services), runAgainDock(services),
                                 cullingDock(services), compareDock(services)})
            panels[dock.id].reset(dock.panel);
        context.publish(std::make_shared<protocol::Frame>());
    }

    template <class Kind>
    Kind& open(const char* id)
    {
        Panel& panel = *panels.at(id);
        panel.resize(900, 360);
        panel.show();
        std::ignore = QTest::qWaitForWindowExposed(&panel);
        context.presentNow();
        return static_cast<Kind&>(panel);
    }

    /// The texts of a table's row, joined by bars.
    QString row(const Panel& panel, const char* table, std::size_t index)
    {
        context.presentNow();
        QStringList texts;
        for (const TableFigure& figure : panel.findChild<FigureTable*>(table)->rows().at(index).figures)
            texts << figure.text;
        return texts.join('|');
    }

    std::shared_ptr<profile::Recording> recording = std::make_shared<profile::Recording>();
    std::map<QString, std::unique_ptr<Panel>> panels;
};

Graph& timeGraphOf(const Panel& panel)
{
    return *panel.findChild<Graph*>();
}

void dragOn(Graph& graph, double fromSeconds, double toSeconds)
{
    QWidget* plot = graph.childAt(graph.rect().center());
    QTest::mousePress(plot, Qt::LeftButton, {}, {graph.xOf(fromSeconds), graph.height() / 2});
    QTest::mouseRelease(plot, Qt::LeftButton, {}, {graph.xOf(toSeconds), graph.height() / 2});
}

void press(const Panel& panel, const QString& name)
{
    const QList<QToolButton*> buttons = panel.findChildren<QToolButton*>();
    QTest::mouseClick(*std::ranges::find(buttons, name, &QToolButton::text), Qt::LeftButton);
}

void clickFirstRow(const Panel& panel, const char* table)
{
    const auto* view = panel.findChild<FigureTable*>(table)->findChild<QTreeView*>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(view->model()->index(0, 0)).center());
}

/// Clicks the hitch and Run again, and answers as the game would.
RunAgainPanel& runHitchAgain(Docks& docks)
{
    auto& again = docks.open<RunAgainPanel>("runAgain");
    const auto& hitches = docks.open<HitchPanel>("hitches");
    clickFirstRow(hitches, "hitchTable");
    docks.context.presentNow();
    press(hitches, "Run again");
    const profile::Cost searching{"routes", 29'000, 1, {{"gates searched", 900}}};
    profile::EntityCost citizen{.cost = searching, .kind = "citizens", .index = 4, .generation = 1, .tick = 123};
    citizen.calls = {{searching, 123, {{"from", 10, 20, true}, {"to", 30, 40, true}}}};
    docks.context.deliver(
        protocol::RunAgainAnswer{std::make_shared<profile::Explanation>(profile::Explanation{
            .subject = docks.last<protocol::RunAgain>().rerun.subject,
            .runs = {{39'000, 39'000}},
            .counts = {{"steps", 500}},
            .phases = {{"walking", 39'000}},
            .entities = {citizen},
            .stacks = profile::madeUpStacks({"29250 walking walking:3 search:20", "9750 walking walking:4 memcpy"})})},
        docks.lastId<protocol::RunAgain>());
    docks.context.presentNow();
    return again;
}

} // namespace

class ProfilerPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void hiddenPanelsDrawNothing()
    {
        Docks docks;
        docks.context.presentNow();
        for (const auto& [id, panel] : docks.panels)
            QVERIFY(id == "runAgain" || timeGraphOf(*panel).content().series.empty());
    }

    void aGraphHasNoPictureUntilItIsShown()
    {
        Graph graph(Graph::Style::Lines, Graph::Unit::Clock, Graph::Unit::Time, {});
        const auto* plot = graph.findChild<QCustomPlot*>();
        QCOMPARE(plot->viewport().size(), QSize(1, 1));
        graph.resize(640, 480);
        graph.show();
        QCOMPARE(plot->viewport().size(), QSize(640, 480));
    }

    void aDraggedRangeNarrowsTheTableAndSelectsItsTicks()
    {
        Docks docks;
        const auto& phases = docks.open<PhasePanel>("phases");
        QVERIFY(docks.row(phases, "phaseTable", 1).startsWith("walking|10.0 µs|10.0 µs|40.0 ms"));
        dragOn(timeGraphOf(phases), 3, 4);
        QCOMPARE(docks.row(phases, "phaseTable", 1), "walking|10.0 µs|10.0 µs|10.0 µs|66.7 %");
        QVERIFY(std::abs(docks.context.timeRange().span()->from - Tick::of(180)) <= 3);
    }

    void ticksSelectedElsewhereSelectTheirWallTime()
    {
        Docks docks;
        const auto& phases = docks.open<PhasePanel>("phases");
        docks.context.timeRange().select(Tick::of(120), Tick::of(121));
        QVERIFY(docks.row(phases, "phaseTable", 1).startsWith("walking|40.0 ms"));
    }

    void aClickOnASpikeShowsItsZonesAndWhatStoodOut()
    {
        Docks docks;
        const auto& hitches = docks.open<HitchPanel>("hitches");
        const auto& phases = docks.open<PhasePanel>("phases");
        dragOn(timeGraphOf(phases), 2.04, 2.04);
        QCOMPARE(docks.row(hitches, "standoutTable", 1), "walking|40.0 ms|10.0 µs|4000×");
        QCOMPARE(docks.row(hitches, "standoutTable", 2), "steps|500|3|167×");
        QCOMPARE(phases.findChild<FlameChart*>()->barCount(), 2U);
        QCOMPARE(timeGraphOf(hitches).content().markers.at(0).colour, phaseColour("walking"));
    }

    void thresholdsDecideWhatIsListed()
    {
        Docks docks;
        const auto& hitches = docks.open<HitchPanel>("hitches");
        QCOMPARE(docks.row(hitches, "hitchTable", 0), "120|Update|40.0 ms||walking");
        hitches.findChild<QDoubleSpinBox*>("hitchMilliseconds")->setValue(50);
        docks.context.presentNow();
        QVERIFY(hitches.findChild<FigureTable*>("hitchTable")->rows().empty());
    }

    void threeClicksLeadFromAHitchToItsLine()
    {
        Docks docks;
        const auto& again = runHitchAgain(docks);
        QCOMPARE(again.findChild<QLabel*>("verdict")->text(),
                 "The work came back: “steps” was 500 again, where 3 is usual. "
                 "The cost came back: 40.0 ms then, 39.0 ms now. 75.0 % of that is in search.");
        QVERIFY(again.findChild<QLabel*>("chosenFunction")->text().startsWith("search, game/search.cpp:20"));
        QCOMPARE(again.findChild<SourceView*>()->currentLine().simplified(), "75.0 % 20");
        QCOMPARE(docks.row(again, "callerTable", 0), "walking|3|29.3 ms|75.0 %");

        const auto* flames = again.findChild<FlameGraph*>();
        QTest::mouseClick(flames->viewport(), Qt::LeftButton, {}, flames->barOf("memcpy").center().toPoint());
        QCOMPARE(again.findChild<StackView*>()->chosen()->name, "memcpy");
    }

    void anEntityLeadsToItsTickAndItsRoute()
    {
        Docks docks;
        const auto& again = runHitchAgain(docks);
        again.findChild<QTabWidget*>()->setCurrentIndex(1);
        const QSignalSpy revealed(&docks.context, &PanelContext::reveal);
        clickFirstRow(again, "entityTable");
        QVERIFY(docks.context.selection().subject() == Subject(EntityRef{EntityKind::Citizen, 4, 1}));
        QCOMPARE(docks.last<protocol::Seek>().tick, Tick::of(123));
        QCOMPARE(revealed.back().front().toString(), "runAgain");
        QCOMPARE(docks.row(again, "workTable", 0), "gates searched||900");
        QVERIFY(docks.view.paths() == (std::vector<CellPath>{{{10, 20}, {30, 40}}}));
    }

    void aResultSurvivesAnotherPickAndGoesIntoTheExport()
    {
        Docks docks;
        const auto& again = runHitchAgain(docks);
        const profile::Hitch hitch = *again.profiler().picked();
        again.profiler().pickWorst({0, hitch.iteration.startNs - 1}, {profile::IterationKind::Update});
        docks.context.presentNow();
        QVERIFY(again.profiler().picked() != hitch);
        QCOMPARE(again.shownResult()->subject.firstTick, 120);

        again.profiler().pick(hitch);
        docks.open<HitchPanel>("hitches").exportTo("hitch.steading");
        QVERIFY(docks.last<protocol::ExportMoment>().timings->explanations == std::vector{*again.shownResult()});
    }

    void aRunThatFailsEndsTheWaiting()
    {
        Docks docks;
        const auto& hitches = docks.open<HitchPanel>("hitches");
        clickFirstRow(hitches, "hitchTable");
        docks.context.presentNow();
        press(hitches, "Run again");
        docks.context.deliver(protocol::Failure{Message::verbatim("a slip")}, docks.lastId<protocol::RunAgain>());
        QVERIFY(hitches.findChild<WorkStatus*>()->text().endsWith("slip"));
    }

    void anExportedHitchOpensPicked()
    {
        Docks sender;
        auto& hitches = sender.open<HitchPanel>("hitches");
        clickFirstRow(hitches, "hitchTable");
        hitches.exportTo("hitch.steading");

        Docks receiver;
        receiver.context.deliver(
            protocol::TimingsLoaded{"hitch.steading", sender.last<protocol::ExportMoment>().timings});
        QVERIFY(receiver.row(receiver.open<HitchPanel>("hitches"), "standoutTable", 0)
                    .startsWith("Update at tick 120|40.0 ms"));
        QCOMPARE(receiver.last<protocol::Seek>().tick, Tick::of(120));
    }

    void anOverrunOfTheBudgetIsMarked()
    {
        Docks docks;
        const auto& phases = docks.open<PhasePanel>("phases");
        phases.profiler().setBudget({{"phases.walking.max", 100}, {"phases.walking.p50", 100}});
        QVERIFY(docks.row(phases, "phaseTable", 1).startsWith("walking|10.0 µs|10.0 µs|▲ 40.0 ms"));
    }

    void aSavedProfileComparesEqualAndBadFilesAreNamed()
    {
        Docks docks;
        const QTemporaryDir folder;
        QSignalSpy notices(&docks.context, &PanelContext::notify);
        auto& phases = docks.open<PhasePanel>("phases");
        phases.exportTo(folder.filePath("é.profile"), ProfileFormat::Profile);
        phases.exportTo(folder.filePath("t.csv"), ProfileFormat::Csv);
        QVERIFY(eventually([&] { return notices.count() == 2; }));

        auto& compare = docks.open<ComparePanel>("compare");
        compare.takeShown(ComparePanel::After);
        compare.openProfile(ComparePanel::Before, folder.filePath("é.profile"));
        QVERIFY(
            eventually([&] { return compare.findChild<QLabel*>("proof")->text().contains("Behaviour is the same"); }));
        compare.openProfile(ComparePanel::Before, folder.filePath("t.csv"));
        QVERIFY(eventually([&] { return notices.count() == 3; }));
        QVERIFY(notices.last().first().toString().endsWith("t.csv: not a Steading profile"));
    }
};
STEADING_SUITE(ProfilerPanelsTest);

} // namespace steading::profiler_panels_test

#include "profiler_panels_test.moc"
