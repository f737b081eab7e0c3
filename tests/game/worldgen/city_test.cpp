#include "game/sim/tick.h"
#include "game/world/invariants.h"
#include "game/world/summary.h"
#include "game/world/town/progress.h"
#include "game/worldgen/start.h"
#include "game/worldgen/towns/city_plan.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::city_test {

using enum DistrictKind;

/// Counts what is taken up in one kind of district and put down in another, by watching people's hands.
class Traffic {
public:
    explicit Traffic(const World& world)
        : m_world(world), m_plan(planCity(world.rules->ground, world.state.seed, population(world)))
    {
    }

    void watch()
    {
        for (const Citizen& citizen : m_world.state.citizens) {
            Carried& carried = m_hands[m_world.state.citizens.idOf(citizen)];
            if (citizen.load.good == carried.load.good)
                continue;
            const DistrictKind here = m_plan.boroughs.front().districtAt(presentCell(m_world, citizen)).kind;
            if (carried.load.good)
                m_moved[{carried.from, here, carried.load.good}] += carried.load.amount;
            carried = {citizen.load, here};
        }
    }

    int moved(GoodKind good, DistrictKind from, DistrictKind to) { return m_moved[{from, to, good}]; }

    int moved(Use use, DistrictKind from, DistrictKind to)
    {
        int total = 0;
        for (const GoodKind good : m_world.rules->goodsFor(use))
            total += moved(good, from, to);
        return total;
    }

private:
    struct Carried {
        Load load;
        DistrictKind from = Centre;
    };

    const World& m_world;
    CityPlan m_plan;
    std::map<CitizenId, Carried> m_hands;
    std::map<std::tuple<DistrictKind, DistrictKind, GoodKind>, int> m_moved;
};

class CityTest : public QObject {
    Q_OBJECT

    static void play(World& world, Ticks length)
    {
        for (; length > 0; --length) {
            runTick(world);
            world.events.clear();
        }
    }

private slots:
    void everyoneIsHousedAndEveryDoorIsInOneRegion_data()
    {
        QTest::addColumn<TownSize>("size");
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("people");
        QTest::addColumn<int>("entities");
        for (int seed = 0; seed < 8; ++seed)
            QTest::addRow("large %d", seed) << TownSize::Large << seed << 1024 << 28'000;
        QTest::newRow("huge") << TownSize::Huge << 8 << 10'240 << 200'000;
        QTest::newRow("vast") << TownSize::Vast << 9 << 102'400 << 300'000;
    }

    void everyoneIsHousedAndEveryDoorIsInOneRegion()
    {
        QFETCH(const TownSize, size);
        QFETCH(const int, seed);
        QFETCH(const int, people);
        QFETCH(const int, entities);
        const World world = *foundWorld({.seed = static_cast<std::uint64_t>(seed), .town = size});
        QVERIFY(checkInvariants(world));
        const TownSummary town = summarise(world);
        QCOMPARE(town.population, people);
        QCOMPARE(town.homeless, 0);
        QCOMPARE_GE(town.entities, entities);
        for (const Building& building : world.state.buildings) {
            QVERIFY(connected(world, building.door, world.state.town.centre));
            QCOMPARE_LE(std::ssize(tallyOf(world, world.state.buildings.idOf(building)).residents),
                        (*world.rules)[building.kind].beds);
        }
        int fieldCells = 0;
        for (const BuildingId id : buildingsOf(world, world.rules->buildings.find("field")))
            fieldCells += world.state.buildings[id].footprint.cellCount();
        QCOMPARE_GE(fieldCells / people, size == TownSize::Vast ? 11 : 12);
        // The mix of work is the same at every size.
        for (const auto& [key, each] : {std::pair("field", 96),
                                        {"bakery", 8},
                                        {"woodcutter", 8},
                                        {"forester", 10},
                                        {"mansion", 20},
                                        {"potter", 6},
                                        {"glassworks", 2}})
            QCOMPARE_GE(std::ssize(buildingsOf(world, world.rules->buildings.find(key))),
                        people / boroughPeople * each * 85 / 100);
    }

    void everyHouseholdThatWantsAWellHasOneInReach()
    {
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            const World world = *foundWorld({.seed = seed, .town = TownSize::Large});
            const WantRule& well = (*world.rules)[world.rules->wants.find("well")];
            for (const BuildingId home : world.state.buildingParts.household.owners)
                QVERIFY(tallyOf(world, home).level < 2 || well.mechanism.isMet(world, home, well));
        }
    }

    void goodsMoveBetweenUnlikeDistricts()
    {
        World world = *foundWorld({.town = TownSize::Large});
        Traffic traffic(world);
        for (Ticks played = 0; played < 2 * ticksPerYear; played += seconds(1)) {
            play(world, seconds(1));
            traffic.watch();
        }
        const GoodKind log = world.rules->goods.find("log");
        QCOMPARE_GE(traffic.moved(Use::Food, Farmland, Centre), 10'000);
        QCOMPARE_GE(traffic.moved(Use::Food, Farmland, Workshops), 20'000);
        QCOMPARE_GE(traffic.moved(log, Woodland, Workshops), 1500);
        for (const DistrictKind to : {Centre, Farmland}) {
            QCOMPARE_GE(traffic.moved(Use::Fuel, Workshops, to), 1500);
            QCOMPARE_GE(traffic.moved(Use::Tool, Workshops, to), 20);
            QCOMPARE_GE(traffic.moved(Use::Coat, Workshops, to), 20);
        }
    }

    void aCityIsAtWorkAndThrivesWhenLeftAlone()
    {
        World world = *foundWorld({.seed = 2, .disasters = false, .town = TownSize::Large});
        int adults = 0;
        int busy = 0;
        for (int month = 0; month < monthsPerYear; ++month) {
            play(world, months(1));
            const TownSummary town = summarise(world);
            adults += town.adults;
            busy += town.activity[indexOf(Activity::Walking)] + town.activity[indexOf(Activity::Working)];
        }
        QCOMPARE_GE(busy * 100 / adults, 75);

        play(world, 7 * ticksPerYear);
        QCOMPARE_GE(population(world), 1024);
        QCOMPARE(rankOf(world)->key, "city");
        QCOMPARE_GT(world.state.town.region.voyages, 0U);
        QCOMPARE(world.state.town.census.deaths[indexOf(DeathCause::Starvation)], 0U);
        QCOMPARE(world.state.town.census.deaths[indexOf(DeathCause::Cold)], 0U);
    }

    void aVastMapIsSound()
    {
        const World world = *foundWorld({.map = MapSize::Vast, .terrain = Relief::Mountains});
        QCOMPARE(mapArea(world).width(), 2048);
        QVERIFY(checkGround(world.rules->ground));
        QVERIFY(checkInvariants(world));
        // It leaves room in the table of features, whose ids have 21 bits for the slot.
        QCOMPARE_LE(world.state.features.slotCount(), 1U << 20U);
    }
};
STEADING_SUITE(CityTest);

} // namespace steading::city_test

#include "city_test.moc"
