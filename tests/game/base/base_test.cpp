#include "game/base/containers/grid.h"
#include "game/base/containers/pool.h"
#include "game/base/enum_keys.h"
#include "game/base/random.h"
#include "game/base/system/parallel.h"
#include "game/base/text.h"
#include "game/base/time.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <stdexcept>

namespace steading::base_test {

STEADING_ENUM(Ending, OldAge, Cold);

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void aRemovedIdNeverFindsItsSuccessor()
    {
        Pool<int> pool;
        const Id<int> first = pool.add(7);
        pool.remove(first);
        const Id<int> second = pool.add(8);
        QCOMPARE(second.index(), first.index());
        QVERIFY(!pool.find(first));
        QVERIFY(!pool.find(Id<int>{}));
        QCOMPARE(pool[second], 8);
    }

    void generationsWrapWithoutMakingANullId()
    {
        Pool<int> pool;
        for (int i = 0; i < 5000; ++i) {
            const Id<int> id = pool.add(i);
            QVERIFY(id && pool.contains(id));
            pool.remove(id);
            QVERIFY(!pool.contains(Id<int>{}));
        }
    }

    void aPoolVisitsOnlyRowsInUse()
    {
        Pool<int> pool;
        const Id<int> first = pool.add(1);
        pool.add(2);
        pool.add(4);
        pool.remove(first);
        int sum = 0;
        for (const int row : pool)
            sum += row;
        QCOMPARE(sum, 6);
    }

    void anAreaVisitsEachOfItsCells()
    {
        auto visits = Grid<int>::filled(4, 4);
        for (const Cell cell : Area::around({0, 3}, 1).within(visits.area()))
            ++visits[cell];
        for (const Cell cell : Area::around({9, 1}, 1).within(visits.area()))
            ++visits[cell];
        QCOMPARE(visits.cells, (std::vector{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0}));
    }

    void gameTimeDoesNotDrift()
    {
        QCOMPARE(microsecondsAt(Tick::of(ticksPerYear)), 3'600'000'000);
        QCOMPARE(monthOf(Tick::of(ticksPerYear - 1)), 12);
        QCOMPARE(yearOf(Tick::of(ticksPerYear)), 2);
    }

    void randomNumbersCoverTheirRangeEvenly()
    {
        RandomStream stream = RandomStream::of(1, 0);
        std::array<int, 6> counts{};
        for (int i = 0; i < 6000; ++i)
            ++counts.at(static_cast<std::size_t>(stream.between(0, 5)));
        for (const int count : counts)
            QVERIFY(count > 900 && count < 1100);
    }

    void enumsHaveSnakeCaseKeys()
    {
        QCOMPARE(enumKey(Ending::OldAge), "old_age");
        QCOMPARE(enumFromKey<Ending>("cold"), Ending::Cold);
        QVERIFY(!enumFromKey<Ending>("Cold"));
    }

    void aSlipOfTheFingerGetsASuggestion()
    {
        const std::vector<std::string> known{"barn", "cottage"};
        const Message unknown{"unknown"};
        QCOMPARE(withSuggestion(unknown, suggestion("cotage", known)).english(), "unknown; did you mean 'cottage'?");
        QCOMPARE(withSuggestion(unknown, suggestion("castle", known)).english(), "unknown");
    }

    void parallelWorkKeepsItsOrderAndItsFailures()
    {
        QCOMPARE(parallelMap(4, 3, [](std::size_t i) { return i * i; }), (std::vector<std::size_t>{0, 1, 4, 9}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 parallelFor(4, 3, [](std::size_t) { throw std::runtime_error(""); }));
    }
};
STEADING_SUITE(BaseTest);

} // namespace steading::base_test

#include "base_test.moc"
