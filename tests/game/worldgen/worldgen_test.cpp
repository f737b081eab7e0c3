#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"
#include "game/sim/tick.h"
#include "game/steward/steward.h"
#include "game/world/council/decisions.h"
#include "game/world/invariants.h"
#include "game/world/people/skill.h"
#include "game/world/region/neighbours.h"
#include "game/world/summary.h"
#include "game/worldgen/heightmap.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::worldgen_test {

class WorldgenTest : public QObject {
    Q_OBJECT

    static std::uint64_t hashOf(const World& world) { return reflect::hash(reflect::valueOf(world.state)); }

    static void play(World& world, Ticks length, bool steward)
    {
        for (; length > 0; --length) {
            for (const Command& order : steward ? stewardOrders(world) : std::vector<Command>())
                QVERIFY(giveOrder(world, order));
            runTick(world);
        }
    }

    static int wantDeaths(const World& world)
    {
        const auto& deaths = world.state.town.census.deaths;
        return static_cast<int>(deaths[indexOf(DeathCause::Starvation)] + deaths[indexOf(DeathCause::Cold)]);
    }

private slots:
    void aMediumTownHasAllItsFarmsWhereverItStands()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const World world = *foundWorld({.seed = seed, .town = TownSize::Medium});
            for (const auto& [key, count] : {std::pair("field", 11), {"orchard", 2}, {"pasture", 3}})
                QCOMPARE(std::ssize(buildingsOf(world, world.rules->buildings.find(key))), count);
        }
    }

    void theNumberOfThreadsChangesNothing()
    {
        QCOMPARE(hashOf(*foundWorld({.seed = 5}, 1)), hashOf(*foundWorld({.seed = 5}, 3)));
        QVERIFY(hashOf(*foundWorld({.seed = 5})) != hashOf(*foundWorld({.seed = 6})));
    }

    void everyStartHasWaterWoodStoneAndIronWithinReach()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const World world = *foundWorld({.seed = seed, .terrain = static_cast<Relief>(seed % 2)});
            QVERIFY(checkInvariants(world));
            const Cell centre = world.state.town.centre;
            std::array<int, enumSize<FeatureClass>> near{};
            for (const Feature& feature : world.state.features)
                if (walkingDistance(centre, feature.cell) < 600 && connected(world, centre, feature.cell))
                    ++near[indexOf((*world.rules)[feature.kind].type)];
            QVERIFY(near[indexOf(FeatureClass::Tree)] > 300 && near[indexOf(FeatureClass::Forage)] > 100);
            QVERIFY(near[indexOf(FeatureClass::Stone)] > 40 && near[indexOf(FeatureClass::Iron)] > 15);
            const Ground& ground = world.rules->ground;
            QVERIFY(std::ranges::all_of(ground.river,
                                        [&](Cell cell) { return ground.cells[cell].terrain == Terrain::River; }));
            QVERIFY(!mapArea(world).grown(-1).contains(ground.river.back()));
        }
    }

    void aPictureOfAnySizeBecomesHills()
    {
        const Heightmap ramp{3, 1, {1000, 2000, 3000}};
        const Grid<int> levels = reliefOfPicture(ramp, 5, Margin::Mirrored);
        QCOMPARE(std::vector(levels.cells.begin(), levels.cells.begin() + 5), (std::vector{0, 256, 512, 768, 1024}));
        QVERIFY(checkInvariants(*foundWorld({.heightmap = ramp})));
    }

    void readyMadeTownsHaveTheirPeopleHoused()
    {
        for (const auto& [size, people] :
             {std::pair(TownSize::Small, 30), std::pair(TownSize::Medium, 120), std::pair(TownSize::Large, 1024)}) {
            const World world = *foundWorld({.seed = 3, .town = size});
            QVERIFY(checkInvariants(world));
            const TownSummary town = summarise(world);
            QCOMPARE(town.population, people);
            QCOMPARE(town.homeless, 0);
            QVERIFY(size != TownSize::Large || town.entities >= 28'000);
        }
    }

    void aReadyMadeTownHasEarnedItsRank()
    {
        for (const auto& [size, rank] : {std::pair(TownSize::Medium, "village"), {TownSize::Large, "city"}}) {
            const World world = *foundWorld({.seed = 5, .town = size});
            const Rules& rules = *world.rules;
            QCOMPARE(rankOf(world)->key, rank);
            QVERIFY(allHold(world, rankOf(world)->needs));
            for (const StandingRule& standing : rules.standings)
                QCOMPARE(world.derived.households.at(static_cast<std::size_t>(standing.level - 1)) > 0,
                         hasRank(world, standing.rank));
            for (const RankRule& each : rules.ranks)
                QCOMPARE(static_cast<bool>(world.state.town.council.charters[rules.ranks.kindOf(each)].taken),
                         each.level > 1 && each.level <= rankOf(world)->level);
            int masters = 0;
            for (const Citizen& citizen : world.state.citizens) {
                QVERIFY(qualifiesFor(world, citizen, citizen.profession));
                masters += isMaster(rules, citizen) ? 1 : 0;
            }
            QVERIFY(masters > 0 && !docksOf(world).empty() && anyBoatWouldCome(world));
        }
    }

    void aReadyMadeTownSupportsItself()
    {
        World world = *foundWorld({.disasters = false, .town = TownSize::Medium});
        play(world, 10 * ticksPerYear, false);
        QVERIFY(population(world) >= 120);
        QCOMPARE(rankOf(world)->key, "village");
        QCOMPARE(wantDeaths(world), 0);
    }

    void theStewardGrowsAVillageEvenFromAHardStartInAHarshLand()
    {
        for (const Start& start :
             {Start{.seed = 7},
              Start{.seed = 8, .terrain = Relief::Mountains, .climate = "harsh", .difficulty = "hard"}}) {
            World world = *foundWorld(start);
            const int founders = population(world);
            play(world, 4 * ticksPerYear, true);
            QVERIFY(population(world) > founders);
            QCOMPARE(wantDeaths(world), 0);
            QVERIFY(checkInvariants(world));
        }
    }

    void aNeglectedVillageDies()
    {
        World world = *foundWorld({});
        play(world, 2 * ticksPerYear, false);
        QCOMPARE(population(world), 0);
    }

    void derivedDataHasNoMemory()
    {
        World straight = *foundWorld({.town = TownSize::Small});
        World dropped = *foundWorld({.town = TownSize::Small});
        RandomStream random;
        for (int round = 0; round < 30; ++round) {
            const Ticks length = random.between(1, 4000);
            play(straight, length, true);
            const State before = dropped.state;
            play(dropped, 3000, true);
            restoreState(dropped, before);
            QVERIFY(checkInvariants(dropped));
            if (round % 2 == 0)
                rebuildDerived(dropped);
            play(dropped, length, true);
            QCOMPARE(hashOf(dropped), hashOf(straight));
        }
    }

    /// A change that is meant to alter play raises `simulationVersion` and runs `./dev golden`.
    void theGoldenHashesHold()
    {
        QByteArray found = "simulation " + QByteArray::number(simulationVersion) + '\n';
        for (const Start& start : {Start{.seed = 1}, Start{.seed = 2, .town = TownSize::Medium}}) {
            World world = *foundWorld(start);
            play(world, ticksPerYear, true);
            found += QByteArray::number(static_cast<qulonglong>(hashOf(world)), 16) + '\n';
        }
        QFile file(qEnvironmentVariable("STEADING_SOURCE") + "/tests/game/worldgen/golden_hashes.txt");
        const QByteArray pinned = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (!qEnvironmentVariableIsSet("STEADING_RENEW_GOLDEN") || found == pinned) {
            QCOMPARE(found, pinned);
            return;
        }
        QVERIFY2(found.split('\n').front() != pinned.split('\n').front(), "raise simulationVersion first");
        file.close();
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(found) == found.size());
    }
};
STEADING_SUITE(WorldgenTest);

} // namespace steading::worldgen_test

#include "worldgen_test.moc"
