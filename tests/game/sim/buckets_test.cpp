#include "game/sim/buckets.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/tick.h"
#include "game/world/edit/people.h"
#include "game/world/edit/places.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::buckets_test {

/// Gives a pool so many slots, as if that many had come and gone, which takes the buckets as long as a city does.
template <class Row>
void addSlots(Pool<Row>& pool, std::uint32_t count)
{
    while (pool.slotCount() < count) {
        pool.freeSlots.push_back(pool.slotCount());
        pool.rows.emplace_back();
        pool.generations.push_back(0);
    }
}

/// What a frost does to one sleeper out of doors, a sapling and a cottage's woodpile, sampled every five seconds.
struct Winter {
    std::vector<int> hunger;
    std::vector<int> chill;
    std::vector<int> firewood;
    int ageMonths = 0;
    int growth = 0;
    Ticks frozenAfter = 0;
};

Winter winterAmong(std::uint32_t citizens)
{
    TinyWorld t({.month = 1, .mod = "[climates.fair]\nsummer = -10\nwinter = -10\nswing = 0"});
    State& state = t.world.state;
    const BuildingId home = t.built("cottage", 4, 4);
    t.put(home, "firewood", 40);
    const CitizenId lodger = t.person(5, 9);
    moveTo(t.world, lodger, home);
    const CitizenId sleeper = t.person(30, 30);
    const FeatureId sapling = addFeature(t.world, {.cell = {40, 40}, .kind = t.rules().features.find("spruce")});
    const int born = t[sleeper].ageMonths;
    addSlots(state.citizens, citizens);
    addSlots(state.buildings, citizens / 2);
    addSlots(state.features, citizens * 8);

    Winter winter;
    const Tick start = state.tick;
    for (Ticks tick = 1; tick <= months(2); ++tick) {
        // Awake, they would go and get warm.
        if (state.citizens.contains(sleeper))
            wakeAt(t.world, sleeper, state.tick + seconds(5));
        runTick(t.world);
        if (!state.citizens.contains(sleeper)) {
            winter.frozenAfter = winter.frozenAfter > 0 ? winter.frozenAfter : state.tick - start;
        } else if (tick % seconds(5) == 0 && tick <= seconds(240)) {
            winter.hunger.push_back(t[sleeper].hunger);
            winter.chill.push_back(t[sleeper].chill);
            winter.firewood.push_back(t.stock(home, "firewood"));
            winter.ageMonths = t[sleeper].ageMonths - born;
        }
    }
    winter.growth = state.features[sapling].growth;
    return winter;
}

int widestGap(const std::vector<int>& some, const std::vector<int>& others)
{
    int gap = 0;
    for (std::size_t sample = 0; sample < some.size(); ++sample)
        gap = std::max(gap, std::abs(some[sample] - others.at(sample)));
    return gap;
}

class BucketsTest : public QObject {
    Q_OBJECT

private slots:
    void quotasAreFloorsThatRiseToKeepARoundShort()
    {
        using enum Bucket;
        const std::map<Bucket, std::uint32_t> floors{
            {Features, 50U}, {Citizens, 15U}, {Buildings, 8U}, {Herds, 5U}, {Paths, 2U}};
        for (const auto& [bucket, floor] : floors)
            QCOMPARE(turnsPerTick(bucket, 100), floor);
        const auto round = [](Bucket bucket, std::uint32_t rows) { return Ticks{rows} / turnsPerTick(bucket, rows); };
        QVERIFY(round(Features, 1'000'000) <= seconds(60));
        QVERIFY(round(Citizens, 102'400) <= seconds(2));
        QVERIFY(round(Buildings, 60'000) <= seconds(5));
        QVERIFY(round(Herds, 6'000) <= seconds(3));
        QVERIFY(round(Paths, 131'072) <= months(1) / 2);
    }

    void hungerColdAndGrowthAreTheSameInATownOfAnySize()
    {
        const Winter village = winterAmong(10);
        const Winter city = winterAmong(100'000);
        QVERIFY(village.hunger.back() > 30 && village.chill.back() == 100 && village.firewood.back() < 35);
        QVERIFY(village.ageMonths >= 3 && village.growth > 0 && village.frozenAfter > 0);
        QVERIFY(widestGap(village.hunger, city.hunger) <= 1);
        QVERIFY(widestGap(village.chill, city.chill) <= 2);
        QVERIFY(widestGap(village.firewood, city.firewood) <= 1);
        QVERIFY(std::abs(village.frozenAfter - city.frozenAfter) <= seconds(2));
        QCOMPARE(city.ageMonths, village.ageMonths);
        QCOMPARE(city.growth, village.growth);
    }
};
STEADING_SUITE(BucketsTest);

} // namespace steading::buckets_test

#include "buckets_test.moc"
