#include "game/profile/analysis/statistics.h"
#include "game/stacks/allocation_report.h"
#include "panels/profiler/memory/allocations_dock.h"
#include "panels/profiler/stacks/stack_view.h"
#include "tests/panels/fake_game.h"
#include "tests/panels/profiler/dock_handling.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QComboBox>
#include <QTest>

#include <thread>

namespace steading::allocations_test {

using namespace stacks;

namespace {

/// Each allocates its bins once, in the game's own code.
std::vector<profile::Histogram> histograms(std::size_t count, std::size_t bins)
{
    const std::vector<float> values{1};
    std::vector<profile::Histogram> made(count);
    for (profile::Histogram& histogram : made)
        histogram = profile::histogramOf(values, bins);
    return made;
}

AllocationReport::Row rowOfHistograms(const AllocationSampler& sampler)
{
    const std::vector<AllocatingStack> sampled = sampler.stacks();
    const AllocationSampler::Unsampled unsampled;
    const AllocationReport report(sampled);
    const auto row = std::ranges::find(report.rows(), "game/profile/analysis/statistics.cpp",
                                       [](const AllocationReport::Row& one) { return one.site.function.file; });
    return row != report.rows().end() ? *row : AllocationReport::Row();
}

} // namespace

class AllocationsTest : public QObject {
    Q_OBJECT

private slots:
    void takingEveryAllocationIsExactWhicheverThreadFreesIt()
    {
        auto earlier = histograms(5, 25);
        const auto sampler = *AllocationSampler::start(0);
        QVERIFY(!AllocationSampler::start(0));
        auto held = histograms(30, 25);
        earlier.clear();
        std::jthread([&] { held.resize(20); }).join();
        const auto [site, figures] = rowOfHistograms(*sampler);
        QVERIFY(site.line > 0);
        QCOMPARE(figures.count, 30.0);
        QCOMPARE(figures.bytes, 3000.0);
        QCOMPARE(figures.heldBytes, 2000.0);
    }

    void samplesStandForAllThatWasAllocated()
    {
        // About 4,800 samples, so a tenth is seven deviations.
        const auto sampler = *AllocationSampler::start(4096);
        auto held = histograms(200'000, 25);
        const AllocationFigures figures = rowOfHistograms(*sampler).figures;
        QVERIFY(std::abs(figures.count / 200'000 - 1) < 0.1 && std::abs(figures.heldBytes / 20e6 - 1) < 0.1);
        held.clear();
        QCOMPARE(rowOfHistograms(*sampler).figures.heldBytes, 0.0);
    }

    void theDockLeadsFromACallSiteToItsFunction()
    {
        FakeGame game;
        AllocationsPanel panel(game.context);
        showDock(panel, {840, 300});
        panel.findChild<QComboBox*>("sampleInterval")->setCurrentText("Every allocation");
        buttonNamed(panel, "Sample").click();
        const auto held = histograms(4, 1 << 20);
        buttonNamed(panel, "Sample").click();
        QVERIFY(AllocationSampler::start(0));
        QVERIFY(eventually([&] { return !panel.findChild<FigureTable*>("siteTable")->rows().empty(); }));
        const QString row = rowText(panel, "siteTable", 1);
        QVERIFY2(row.startsWith("4|16") && row.contains("statistics.cpp:"), qPrintable(row));
        clickRow(panel, "siteTable", 1);
        const QList<StackView*> views = panel.findChildren<StackView*>();
        const auto shown = std::ranges::find_if(views, &QWidget::isVisible);
        QVERIFY(shown != views.end());
        QCOMPARE((*shown)->chosen()->file, "game/profile/analysis/statistics.cpp");
    }
};
STEADING_SUITE(AllocationsTest);

} // namespace steading::allocations_test

#include "allocations_test.moc"
