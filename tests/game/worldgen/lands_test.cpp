#include "game/rules/waterways.h"
#include "game/sim/orders/frontage.h"
#include "game/sim/orders/siting.h"
#include "game/world/invariants.h"
#include "game/world/town/valley.h"
#include "game/worldgen/noise.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/random_orders.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::lands_test {
namespace {

constexpr std::array newLands{Relief::Coast, Relief::Highlands, Relief::Lakes};

/// The pieces into which the cells that `belongs` accepts fall, joined by their sides.
template <class Belongs>
std::vector<std::vector<Cell>> piecesOf(const Ground& ground, const Belongs& belongs)
{
    std::vector<std::vector<Cell>> pieces;
    auto seen = Grid<std::uint8_t>::filled(ground.cells.width, ground.cells.height);
    const auto isNew = [&](Cell cell) {
        return seen.contains(cell) && belongs(cell) && std::exchange(seen[cell], 1) == 0;
    };
    for (const Cell first : seen.area()) {
        if (!isNew(first))
            continue;
        std::vector<Cell>& piece = pieces.emplace_back(1, first);
        for (std::size_t next = 0; next < piece.size(); ++next)
            for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}})
                if (isNew(piece[next] + step))
                    piece.push_back(piece[next] + step);
    }
    return pieces;
}

int countOf(const Ground& ground, Terrain terrain)
{
    return static_cast<int>(std::ranges::count(ground.cells.cells, terrain, &Land::terrain));
}

std::set<Height> levelsOf(const Ground& ground, Terrain terrain)
{
    std::set<Height> levels;
    for (const Cell cell : ground.cells.area())
        if (ground.cells[cell].terrain == terrain)
            levels.insert(waterLevelAt(ground, cell));
    return levels;
}

/// Cells that can be walked to, and are even enough for a house.
int levelLandNear(const World& world, int reach)
{
    const Cell centre = world.state.town.centre;
    int level = 0;
    for (const Cell cell : Area::around(centre, reach).within(mapArea(world))) {
        const int rise = std::abs(heightAt(world, cell + Cell{1, 0}) - heightAt(world, cell)) +
                         std::abs(heightAt(world, cell + Cell{0, 1}) - heightAt(world, cell));
        level += rise * 100 <= world.rules->town.steepestSite * heightPerCell && connected(world, centre, cell) ? 1 : 0;
    }
    return level;
}

/// Whether there is a place for a kind within `reach` of the centre, whatever else it may need.
bool hasPlaceFor(const World& world, std::string_view key, int reach)
{
    const BuildingKind kind = world.rules->buildings.find(key);
    const auto fits = [&](Cell cell, int degrees) {
        const Footprint footprint =
            footprintOf(*world.rules, buildAt(*world.rules, kind, Point::centreOf(cell), Angle{degrees}));
        const auto place = checkPlace(world, (*world.rules)[kind], footprint, {});
        return place && connected(world, world.state.town.centre, place->door);
    };
    for (const Cell cell : Area::around(world.state.town.centre, reach).within(mapArea(world))) {
        const bool byWater = std::ranges::any_of(neighbourSteps, [&](Cell step) {
            const Cell beside = cell + Cell::at(4 * step.x, 4 * step.y);
            return onMap(world, beside) && isWater(world.rules->ground.cells[beside].terrain);
        });
        for (int degrees = 0; degrees < 360 && byWater; degrees += 45)
            if (fits(cell, degrees))
                return true;
    }
    return false;
}

/// What a start lacks, in words; nothing if it can be lived in.
std::string lackOf(const World& world)
{
    const Cell centre = world.state.town.centre;
    std::array<int, enumSize<FeatureClass>> near{};
    for (const Feature& feature : world.state.features)
        if (walkingDistance(centre, feature.cell) < 600 && connected(world, centre, feature.cell))
            ++near[indexOf((*world.rules)[feature.kind].type)];
    std::string lack;
    const auto need = [&](const char* what, int found, int least) {
        lack += found < least ? std::string(what) + ": " + std::to_string(found) + "; " : "";
    };
    // The same bounds as a valley keeps.
    need("trees", near[indexOf(FeatureClass::Tree)], 301);
    need("wild food", near[indexOf(FeatureClass::Forage)], 101);
    need("stone", near[indexOf(FeatureClass::Stone)], 41);
    need("iron", near[indexOf(FeatureClass::Iron)], 16);
    need("level land at hand", levelLandNear(world, 10), 400);
    need("level land", levelLandNear(world, 50), 3000);
    for (const auto& [key, furthest] : {std::pair("fisher", 40), {"trading_dock", 60}, {"mine", 110}}) {
        const auto site = nearestSite(world, world.rules->buildings.find(key));
        need(key, site ? furthest - walkingDistance(site->corner, centre) / 10 : -1000, 0);
    }
    need("harbour", !world.rules->ground.hasSea || hasPlaceFor(world, "harbour", 70) ? 1 : 0, 1);
    need("sawmill", hasPlaceFor(world, "sawmill", 100) ? 1 : 0, 1);
    need("great bridge", hasPlaceFor(world, "great_bridge", 110) ? 1 : 0, 1);
    return lack;
}

/// Water that lies in a slope or over lower dry land, in words.
std::string spillOf(const Ground& ground)
{
    for (const Cell cell : ground.cells.area()) {
        for (const Cell corner : Area{cell, cell + Cell{1, 1}})
            if (isWater(ground.cells[cell].terrain) && waterLevelAt(ground, corner) != waterLevelAt(ground, cell))
                return "sloping water at " + std::to_string(cell.x) + ", " + std::to_string(cell.y);
    }
    std::vector<std::vector<Cell>> courses = ground.streams;
    courses.push_back(ground.river);
    for (const std::vector<Cell>& course : courses) {
        const auto uphill = std::ranges::adjacent_find(course, [&](Cell a, Cell b) {
            return isWater(ground.cells[b].terrain) && waterLevelAt(ground, b) > waterLevelAt(ground, a) &&
                   isWater(ground.cells[a].terrain);
        });
        if (uphill != course.end())
            return "water runs uphill at " + std::to_string(uphill->x) + ", " + std::to_string(uphill->y);
    }
    return {};
}

Heightmap pictureOf(int width, int height, const std::function<int(Cell)>& brightness)
{
    Heightmap picture = Heightmap::filled(width, height);
    for (const Cell at : picture.area())
        picture[at] = 100 * std::int64_t{brightness(at)};
    return picture;
}

} // namespace

class LandsTest : public QObject {
    Q_OBJECT

private slots:
    /// The digests are those of release 0.1.
    void valleysAndMountainsKeepTheirGround()
    {
        const auto digest = [](const Start& start) { return foundWorld(start)->state.groundDigest; };
        QCOMPARE(digest({.seed = 1}), 11542482195297287889U);
        QCOMPARE(digest({.seed = 7, .map = MapSize::Medium}), 5825738278315986824U);
        QCOMPARE(digest({.seed = 2, .terrain = Relief::Mountains}), 5309967381024061115U);
        QCOMPARE(digest({.seed = 20261231, .map = MapSize::Large, .terrain = Relief::Mountains}), 2908572885408957391U);
    }

    void theNumberOfThreadsChangesNothing()
    {
        for (const Relief terrain : newLands)
            QCOMPARE(foundWorld({.seed = 5, .terrain = terrain}, 1)->state.groundDigest,
                     foundWorld({.seed = 5, .terrain = terrain}, 3)->state.groundDigest);
    }

    void everyStartCanBeLivedIn()
    {
        int faults = 0;
        for (int round = 0; round < roundsToRun(18); ++round) {
            const Start start{.seed = static_cast<std::uint64_t>(round),
                              .map = static_cast<MapSize>(round / 3 % 6 == 5 ? 1 + round / 18 % 2 : 0),
                              .terrain = newLands[static_cast<std::size_t>(round % 3)]};
            const World world = *foundWorld(start);
            QVERIFY(checkGround(world.rules->ground) && checkInvariants(world));
            if (const std::string fault = lackOf(world) + spillOf(world.rules->ground); !fault.empty()) {
                qWarning("%s, seed %d: %s", std::string(enumKey(start.terrain)).c_str(), round, fault.c_str());
                ++faults;
            }
        }
        QCOMPARE(faults, 0);
    }

    void aCoastHasASeaWithBeachesCliffsAndIslands()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const World world = *foundWorld({.seed = seed, .terrain = Relief::Coast});
            const Ground& ground = world.rules->ground;
            QVERIFY(countOf(ground, Terrain::Sea) > ground.cells.area().cellCount() / 5);
            QVERIFY(countOf(ground, Terrain::Sand) > 500 && countOf(ground, Terrain::Cliff) > 100);
            QCOMPARE(ground.cells[ground.river.back()].terrain, Terrain::Sea);
            QVERIFY(piecesOf(ground, [&](Cell cell) { return ground.cells[cell].terrain != Terrain::Sea; }).size() > 3);
            QVERIFY(valleyAllows(world, world.rules->buildings.find("harbour")));
        }
    }

    void aHighlandRiverFallsFromLevelToLevel()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const World world = *foundWorld({.seed = seed, .terrain = Relief::Highlands});
            const Ground& ground = world.rules->ground;
            QVERIFY(waterLevelAt(ground, ground.river.front()) > 8 * heightPerCell);
            QVERIFY(boatsReach(ground, ground.river.back()) && !boatsReach(ground, ground.river.front()));
            QVERIFY(levelsOf(ground, Terrain::Lake).size() >= 3);
            QVERIFY(std::ranges::any_of(ground.falls, [&](const Waterfall& fall) {
                return fall.drop > 4 * heightPerCell && walkingDistance(fall.foot, world.state.town.centre) < 600;
            }));
            QVERIFY(!valleyAllows(world, world.rules->buildings.find("harbour")));
        }
    }

    void lakesAreManyAndAllJoined()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const World world = *foundWorld({.seed = seed, .terrain = Relief::Lakes});
            const Ground& ground = world.rules->ground;
            QVERIFY(ground.streams.size() >= 8 && levelsOf(ground, Terrain::Lake).size() >= 5);
            const auto waters =
                piecesOf(ground, [&](Cell cell) { return ground.corners[cell] < waterLevelAt(ground, cell); });
            const std::vector<Cell>& joined = *std::ranges::max_element(waters, {}, &std::vector<Cell>::size);
            for (const std::vector<Cell>& stream : ground.streams)
                QVERIFY(std::ranges::count(joined, stream.front()) == 1);
            QVERIFY(std::ranges::count(joined, ground.river.back()) == 1);
        }
    }

    void aPictureKeepsItsProportions()
    {
        // A round hill in the middle of a picture twice as wide as it is high.
        const Heightmap hill = pictureOf(81, 41, [](Cell at) { return squaredDistance(at, {40, 20}) < 100 ? 9 : 0; });
        const Grid<int> relief = reliefOfPicture(hill, 161, Margin::Sunken);
        int across = 0;
        int down = 0;
        for (int i = 0; i < relief.width; ++i) {
            across += relief[Cell::at(i, 80)] > unit / 2 ? 1 : 0;
            down += relief[Cell::at(80, i)] > unit / 2 ? 1 : 0;
        }
        QCOMPARE(across, down);
        QCOMPARE(across, 37);
        QCOMPARE((relief[{80, 0}]), 0);
        QCOMPARE((reliefOfPicture(hill, 161, Margin::Mirrored)[{80, 0}]), unit);
    }

    void onACoastAPicturesLowGroundIsSea()
    {
        const Heightmap slope = pictureOf(64, 64, [](Cell at) { return at.x; });
        const World world = *foundWorld({.terrain = Relief::Coast, .heightmap = slope});
        for (const int row : {10, 128, 240}) {
            QCOMPARE(world.rules->ground.cells[Cell::at(50, row)].terrain, Terrain::Sea);
            QVERIFY(world.rules->ground.cells[Cell::at(80, row)].terrain != Terrain::Sea);
        }
    }

    void anyPictureCanBeLivedIn_data()
    {
        QTest::addColumn<Relief>("terrain");
        QTest::addColumn<Heightmap>("picture");
        for (const Relief terrain : newLands) {
            const auto add = [&](const char* name, const Heightmap& picture) {
                QTest::addRow("%s %s", name, std::string(enumKey(terrain)).c_str()) << terrain << picture;
            };
            add("one pixel", pictureOf(1, 1, [](Cell) { return 5; }));
            add("a strip", pictureOf(200, 3, [](Cell at) { return at.x % 50; }));
            add("a crater", pictureOf(64, 64, [](Cell at) { return squaredDistance(at, {32, 32}); }));
            add("islets", pictureOf(64, 64, [](Cell at) { return std::max(noise(3, at, 9), 200); }));
        }
    }

    void anyPictureCanBeLivedIn()
    {
        QFETCH(const Relief, terrain);
        QFETCH(const Heightmap, picture);
        const World world = *foundWorld({.terrain = terrain, .heightmap = picture});
        QVERIFY(checkGround(world.rules->ground) && checkInvariants(world));
        const std::string fault = lackOf(world) + spillOf(world.rules->ground);
        QVERIFY2(fault.empty(), fault.c_str());
    }

    void aFileCannotHoldWatersThatAreOffTheMap()
    {
        const Ground sound = foundWorld({.terrain = Relief::Highlands})->rules->ground;
        const auto refused = [&](const std::function<void(Ground&)>& damage) {
            Ground ground = sound;
            damage(ground);
            return !checkGround(ground) && digestOf(ground) != digestOf(sound);
        };
        QVERIFY(refused([](Ground& ground) { ground.waterLevels.cells.pop_back(); }));
        QVERIFY(refused([](Ground& ground) { ground.outbound.cells.pop_back(); }));
        QVERIFY(refused([](Ground& ground) { ground.falls.front().foot = {-1, 0}; }));
        QVERIFY(refused([](Ground& ground) { ground.streams.back().back() = {0, 300}; }));

        Ground circling = sound;
        circling.outbound[{5, 5}] = 0;
        circling.outbound[{6, 5}] = 4;
        const BoatWay way(circling, static_cast<Berth>(circling.outbound.offset({5, 5})));
        QVERIFY(circling.cells.contains(way.after(0)));
    }
};
STEADING_SUITE(LandsTest);

} // namespace steading::lands_test

#include "lands_test.moc"
