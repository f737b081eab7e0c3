#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/sim/jobs/job.h"
#include "game/sim/orders/orders.h"
#include "game/sim/tick.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::work_budget_test {

using Work = std::map<std::string, double>;

/// Each counter's mean over the second of two spans of ticks. `upset` comes between them.
Work workPerTick(World& world, int ticks, const std::function<void()>& upset = [] {})
{
    profile::Recording recording;
    profile::Recorder recorder(recording, "test");
    const auto record = [&](profile::IterationKind kind) {
        recorder.begin();
        for (int tick = 0; tick < ticks; ++tick) {
            runTick(world);
            world.events.clear();
        }
        recorder.end(kind);
    };
    rebuildDerived(world);
    record(profile::IterationKind::Task);
    upset();
    record(profile::IterationKind::Update);
    Work work;
    recording.read([&](const profile::Profile& measured) {
        // A counter has a column only once it has counted. The first span, with its cold caches, uses them all.
        for (const profile::CountColumn& counter : measured.tasks.counters)
            work[counter.name] = 0;
        for (const profile::CountColumn& counter : measured.updates.counters)
            work[counter.name] = counter.total / ticks;
        if (measured.tasks.iterations.back().allocations > 0)
            work["allocations"] = measured.updates.iterations.back().allocations / static_cast<double>(ticks);
    });
    return work;
}

/// In a hard frost, every good is gone, everybody is cold and hungry, and so nearly every search fails.
void ruin(World& world)
{
    for (const Building& building : world.state.buildings) {
        const BuildingId id = world.state.buildings.idOf(building);
        interruptJobsAt(world, id);
        for (const auto& [good, amount] : Stock(stockOf(world, id)))
            useStock(world, id, {good, amount});
    }
    for (Citizen& citizen : world.state.citizens)
        citizen.hunger = citizen.chill = 60;
    world.state.weather.yearShift = world.state.weather.temperature = -300;
}

/// Every store wants more iron than there is, and refuses stone, so the boards stay full and every match fails.
void setHopelessLimits(World& world)
{
    for (const BuildingId id : std::vector(world.state.buildingParts.store.owners)) {
        const Cell store = world.state.buildings[id].footprint.middleCell();
        if (giveOrder(world, orders::SetStoreLimit{store, world.rules->goods.find("iron"), 200}))
            QVERIFY(giveOrder(world, orders::SetStoreLimit{store, world.rules->goods.find("stone"), 0, 0}));
    }
}

/// Holds exact work under budgets, so that a slowdown fails a test that times nothing. Each budget is about twice the
/// work when it was set: `steading bench --town large --warmup 18000 --ticks 18000` prints today's.
class WorkBudgetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        World large = *foundWorld({.town = TownSize::Large});
        m_work["large"] = workPerTick(large, ticksPerMonth);
        m_work["large, with limits"] = workPerTick(large, ticksPerMonth / 3, [&] { setHopelessLimits(large); });
        World huge = *foundWorld({.town = TownSize::Huge});
        m_work["huge"] = workPerTick(huge, ticksPerMonth / 2);
        m_work["huge, all cleared"] =
            workPerTick(huge, ticksPerMonth / 6, [&] { QVERIFY(giveOrder(huge, orders::Clear{mapArea(huge)})); });
        m_work["huge, ruined"] = workPerTick(huge, ticksPerMonth / 6, [&] { ruin(huge); });
    }

    void aTickStaysWithinItsBudget_data()
    {
        QTest::addColumn<QString>("town");
        QTest::addColumn<QString>("counter");
        QTest::addColumn<double>("budget");
        const auto budgets = [](const char* town, const Work& work) {
            for (const auto& [counter, budget] : work)
                QTest::addRow("%s: %s", town, counter.c_str()) << town << QString::fromStdString(counter) << budget;
        };
        budgets("large", {{"citizens woken", 6},
                          {"jobs matched", 1.8},
                          {"candidates examined", 8.5},
                          {"walks costed", 0.6},
                          {"routes searched", 1.3},
                          {"gates searched", 6},
                          {"cells searched", 5},
                          {"route tables built", 0.01},
                          {"allocations", 0.1}});
        budgets("large, with limits", {{"candidates examined", 38}, {"walks costed", 0.7}});
        budgets("huge", {{"citizens woken", 55},
                         {"candidates examined", 100},
                         {"walks costed", 6.5},
                         {"gates searched", 42},
                         {"cells searched", 36}});
        budgets("huge, all cleared", {{"candidates examined", 160}, {"gates searched", 45}});
        budgets("huge, ruined", {{"candidates examined", 150}, {"gates searched", 220}});
    }

    void aTickStaysWithinItsBudget()
    {
        QFETCH(const QString, town);
        QFETCH(const QString, counter);
        QFETCH(const double, budget);
        const Work& measured = m_work.at(town.toStdString());
        const auto work = measured.find(counter.toStdString());
        QVERIFY2(work != measured.end(), "nothing counts this any more");
        QVERIFY2(work->second <= budget, qPrintable(QString("%1 a tick").arg(work->second)));
    }

private:
    std::map<std::string, Work> m_work;
};
STEADING_SUITE(WorkBudgetTest);

} // namespace steading::work_budget_test

#include "work_budget_test.moc"
