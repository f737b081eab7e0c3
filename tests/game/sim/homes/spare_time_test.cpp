#include "game/sim/systems/people/housing.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::spare_time_test {
namespace {

/// The most who were at the quarry at one time, as its own people and as hands.
std::pair<int, int> mostAtTheQuarry(int posts, bool paused)
{
    TinyWorld t;
    t.provide();
    const BuildingId quarry = t.built("quarry", 20, 14);
    t.order(orders::SetPosts{t.cellOf(quarry), posts});
    t.order(orders::SetPaused{t.cellOf(quarry), paused});
    for (int index = 0; index < 6; ++index)
        t.person(20 + index, 28);
    std::pair most(0, 0);
    for (int second = 0; second < 300; ++second) {
        t.run(seconds(1));
        const auto at = [&](std::string_view task) {
            int count = 0;
            for (const Citizen& citizen : t.world.state.citizens)
                count += citizen.job.task == t.task(task) ? 1 : 0;
            return count;
        };
        most = {std::max(most.first, at("craft")), std::max(most.second, at("lend_a_hand"))};
    }
    return most;
}

} // namespace

class SpareTimeTest : public QObject {
    Q_OBJECT

private slots:
    void eachWorkerKeepsOneHandBusy() { QCOMPARE(mostAtTheQuarry(2, false), std::pair(2, 2)); }

    void nobodyLendsAHandWhereThePlayerWantsNoWork()
    {
        QCOMPARE(mostAtTheQuarry(0, false), std::pair(0, 0));
        QCOMPARE(mostAtTheQuarry(2, true), std::pair(0, 0));
    }

    void theIdleSpinAtHomeUpToTheTarget()
    {
        TinyWorld t;
        t.provide();
        moveTo(t.world, t.person(20, 28), t.built("cottage", 20, 20));
        t.put(t.barn, "flax", 100);
        t.order(orders::SetTarget{t.good("yarn"), 10});
        t.run(months(5));
        QCOMPARE(t.account("yarn").made, 10);
        QCOMPARE(t.account("flax").used, 20);
    }
};
STEADING_SUITE(SpareTimeTest);

} // namespace steading::spare_time_test

#include "spare_time_test.moc"
