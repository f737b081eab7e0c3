#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/sim/tick.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::work_budget_test {

/// Holds the large town's exact work under budgets, so that a slowdown fails a test that times nothing. Each budget is
/// about twice the work when it was set: `steading bench --town large --warmup 18000 --ticks 18000` prints today's.
class WorkBudgetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        constexpr int ticks = ticksPerMonth;
        World world = *foundWorld({.town = TownSize::Large});
        profile::Recording recording;
        profile::Recorder recorder(recording, "test");
        for (const profile::IterationKind kind : {profile::IterationKind::Task, profile::IterationKind::Update}) {
            recorder.begin();
            for (int tick = 0; tick < ticks; ++tick) {
                runTick(world);
                world.events.clear();
            }
            recorder.end(kind);
        }
        recording.read([&](const profile::Profile& measured) {
            // A counter has a column only once it has counted. The first month, with its cold caches, uses them all.
            for (const profile::CountColumn& counter : measured.tasks.counters)
                m_workPerTick[counter.name] = 0;
            for (const profile::CountColumn& counter : measured.updates.counters)
                m_workPerTick[counter.name] = counter.total / ticks;
            if (measured.tasks.iterations.back().allocations > 0)
                m_workPerTick["allocations"] = measured.updates.iterations.back().allocations / double{ticks};
        });
    }

    void aTickStaysWithinItsBudget_data()
    {
        QTest::addColumn<double>("budget");
        QTest::newRow("citizens woken") << 22.0;
        QTest::newRow("jobs matched") << 1.2;
        QTest::newRow("routes searched") << 1.1;
        QTest::newRow("gates searched") << 18.0;
        QTest::newRow("cells searched") << 40.0;
        QTest::newRow("route tables built") << 0.05;
        QTest::newRow("allocations") << 0.1;
    }

    void aTickStaysWithinItsBudget()
    {
        QFETCH(const double, budget);
        const auto work = m_workPerTick.find(QTest::currentDataTag());
        QVERIFY2(work != m_workPerTick.end(), "nothing counts this any more");
        QVERIFY2(work->second <= budget, qPrintable(QString("%1 a tick").arg(work->second)));
    }

private:
    std::map<std::string, double> m_workPerTick;
};
STEADING_SUITE(WorkBudgetTest);

} // namespace steading::work_budget_test

#include "work_budget_test.moc"
