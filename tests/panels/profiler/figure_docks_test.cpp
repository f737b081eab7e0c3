// Counters, memory and the comparing of profiles.
#include "game/profile_files/memory_account.h"
#include "panels/profiler/compare/compare_dock.h"
#include "panels/profiler/phase_colour.h"
#include "panels/profiler/phases/phases_dock.h"
#include "panels/profiler/widgets/graph.h"
#include "tests/game/profile/made_up_profile.h"
#include "tests/panels/fake_game.h"
#include "tests/panels/profiler/dock_handling.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>
#include <QTest>

namespace steading::figure_docks_test {

using namespace profile;

namespace {

/// Fifty seconds of updates, of which the one at tick 2,800 takes 500 steps, and the next 40 ms.
struct Docks : FakeGame {
    Docks()
    {
        addUpdates(*recording, 2800);
        addUpdates(*recording, 1, {.steps = 500});
        addUpdates(*recording, 1, {.walkingUs = 40'000});
        addUpdates(*recording, 198);
        context.publish(std::make_shared<protocol::Frame>());
    }

    void turnTo(PhasePanel::Page page)
    {
        showDock(phases, {840, 300});
        phases.findChild<QTabWidget*>()->setCurrentIndex(page);
        context.presentNow();
    }

    std::shared_ptr<Recording> recording = std::make_shared<Recording>();
    std::shared_ptr<ProfilerState> profiler = std::make_shared<ProfilerState>(recording, context.timeRange());
    PhasePanel phases{context, profiler, view};
    ComparePanel compare{context, profiler};
};

double peakOf(const Graph& graph, std::size_t series)
{
    return std::ranges::max(graph.content().series.at(series).values);
}

} // namespace

class FigureDocksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void aPhaseHasItsColourWhateverWasShownBefore()
    {
        QCOMPARE(phaseColour("walking"), theme::seriesColour(15));
        QCOMPARE(phaseColour("routes"), theme::seriesColour(3));
        QCOMPARE(phaseColour("citizens"), theme::seriesColour(0));
    }

    void processorTimeStandsUnderWallTime()
    {
        Docks docks;
        Profile profile = excerpt(profileOf(*docks.recording), 0, 1'000'000'000);
        for (Iteration& update : profile.updates.iterations)
            update.processorUs = 12;
        docks.profiler->open("a file", std::move(profile));
        docks.turnTo(PhasePanel::Phases);
        QCOMPARE(rowText(docks.phases, "phaseTable", 1), "Processor time|12.0 µs|12.0 µs|12.0 µs|80.0 %");
    }

    void aSelectedCounterHasAGraphAndAHistogram()
    {
        Docks docks;
        docks.turnTo(PhasePanel::Counters);
        clickRow(docks.phases, "counterTable", 1);
        docks.context.presentNow();
        Graph& graph = *docks.phases.findChild<Graph*>();
        QCOMPARE(graph.content().series.at(0).name, "steps");
        QCOMPARE(peakOf(graph, 0), 500.0);
        emit graph.clicked(46.6, 46.8);
        QCOMPARE(docks.profiler->picked()->iteration.moment.firstTick, 2800);

        docks.turnTo(PhasePanel::Histogram);
        const Graph::Content& histogram = docks.phases.findChild<Graph*>("histogram")->content();
        QCOMPARE(histogram.markers.at(0).label, "median 3");
        QCOMPARE(histogram.markers.at(1).label, "worst 500");
        docks.turnTo(PhasePanel::Phases);
        QCOMPARE(graph.content().series.at(0).name, "walking");
    }

    void aComparisonKeepsItsSpikesAndCanBeDivided()
    {
        Docks docks;
        Recording larger;
        addUpdates(larger, 3000, {.walkingUs = 295, .steps = 60, .population = 300});
        showDock(docks.compare, {840, 300});
        docks.compare.takeShown(ComparePanel::Before);
        docks.compare.setProfile(ComparePanel::After, "larger", profileOf(larger));
        const Graph& graph = *docks.compare.findChild<Graph*>();
        QCOMPARE(peakOf(graph, 0), 40'005.0);
        const auto* table = docks.compare.findChild<FigureTable*>("phaseChanges")->findChild<QTreeView*>();
        QCOMPARE(table->model()->headerData(4, Qt::Horizontal).toString(), "Change");

        auto* divisor = docks.compare.findChild<QComboBox*>("divisor");
        divisor->setCurrentText("Per citizen and tick");
        QCOMPARE(rowText(docks.compare, "phaseChanges", 2), "growing|167 ns|16.7 ns|-150 ns|-90.0 %");
        QCOMPARE(rowText(docks.compare, "counterChanges", 0), "steps|0.106|0.200|+0.0945|+89.5 %");
        divisor->setCurrentText("Per count of: steps");
        QCOMPARE(peakOf(graph, 1), 5.0);
    }

    void profilesWithNoTickInCommonAreComparedWhole()
    {
        Docks docks;
        const Profile all = profileOf(*docks.recording);
        docks.compare.setProfile(ComparePanel::Before, "early", excerpt(all, 0, 1'000'000'000));
        docks.compare.setProfile(ComparePanel::After, "late", excerpt(all, 2'000'000'000, 3'000'000'000));
        QVERIFY(docks.compare.findChild<QLabel*>("proof")->text().contains("no tick in common"));
        QCOMPARE(rowText(docks.compare, "phaseChanges", 0), "All|15.0 µs|15.0 µs|0|0.0 %");
    }

    void memoryAddsUpToWhatIsResident()
    {
        Docks docks;
        docks.recording->setMemory("state", 1 << 20);
        docks.turnTo(PhasePanel::Memory);
        const auto* table = docks.phases.findChild<FigureTable*>("memoryTable");
        QVERIFY(eventually([&] { return !table->rows().empty(); }));
        QVERIFY(rowText(docks.phases, "memoryTable", 0).startsWith("All that is resident"));
        double sum = 0;
        for (const FigureRow& row : table->rows())
            sum += row.id == "total" ? -row.figures[1].value : row.figures[1].value;
        QVERIFY(sum == 0 && table->rows().size() > ProcessMemory::uses);
    }

    void graphicsAreInTheHeapOnlyUnderASoftwareRenderer()
    {
        ProcessMemory process;
        process[MemoryUse::HeapInUse] = 1000;
        process[MemoryUse::Stacks] = 50;
        const auto bytesOf = [&](const char* gpu, std::int64_t graphics, const char* key) {
            const Profile profile{.machine = {.gpu = gpu}, .memoryBytes = {{"graphics", graphics}, {"state", 100}}};
            const MemoryAccount account = withTheRest(namedMemoryOf(profile), process);
            return std::pair(std::ranges::find(account.lines, key, &MemoryLine::key)->bytes, account.total());
        };
        using Bytes = std::pair<std::int64_t, std::int64_t>;
        QCOMPARE(bytesOf("llvmpipe", 300, "heap_rest"), Bytes(600, 1050));
        QCOMPARE(bytesOf("A made-up GPU", 300, "heap_rest"), Bytes(900, 1050));
        QCOMPARE(bytesOf("llvmpipe", 1000, "not_resident"), Bytes(-100, 1050));
    }

    void aFirstClickOnFiguresSortsTheGreatestFirst()
    {
        FigureTable table({"Draw", "Pixels"}, {});
        table.setRows({{"few", {{"few"}, {"1", 1}}}, {"many", {{"many"}, {"9", 9}}}});
        showDock(table, {300, 100});
        QHeaderView* header = table.findChild<QHeaderView*>();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionPosition(1) + header->sectionSize(1) / 2, 5});
        QCOMPARE(table.rows().front().id, "many");
    }

    void aNarrowTableScrollsBeforeItCutsAName()
    {
        FigureTable table({"Phase", "A long heading", "Another long heading", "And a third"}, {});
        table.setRows({{"id", {{"Routentabellen bauen"}, {"1"}, {"2"}, {"3"}}, Qt::red}});
        showDock(table, {300, 100});
        const auto* view = table.findChild<QTreeView*>();
        QCOMPARE_GE(view->columnWidth(0), view->sizeHintForIndex(view->model()->index(0, 0)).width());
    }
};
STEADING_SUITE(FigureDocksTest);

} // namespace steading::figure_docks_test

#include "figure_docks_test.moc"
