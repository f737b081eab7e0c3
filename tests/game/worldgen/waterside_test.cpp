// How the rules work beside water that lies at several heights, on the lands that have it.
#include "game/rules/waterways.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/tick.h"
#include "game/world/hardships/flood.h"
#include "game/world/invariants.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::waterside_test {
namespace {

World landOf(Relief terrain)
{
    World world = *foundWorld({.seed = 4, .terrain = terrain, .difficulty = "easy", .disasters = false});
    (void)giveOrder(world, orders::GrantRank{3});
    return world;
}

/// The legal site that is nearest to a cell, of those within fourteen cells whose water is at that cell's level.
std::optional<orders::Build> siteNear(const World& world, std::string_view key, Cell near)
{
    std::optional<orders::Build> best;
    for (const Cell corner : Area::around(near, 14))
        for (const int degrees : {0, 90, 180, 270}) {
            const orders::Build order{world.rules->buildings.find(key), corner, Angle{degrees}};
            const auto site = checkSite(world, order);
            if (site && waterLevelAt(world.rules->ground, corner) == waterLevelAt(world.rules->ground, near) &&
                (!best || squaredDistance(corner, near) < squaredDistance(best->corner, near)))
                best = order;
        }
    return best;
}

BuildingId raise(World& world, const orders::Build& order)
{
    return placeFinished(world, order.kind, *checkSite(world, order));
}

/// Of the river, so many cells below its lowest fall; above it if negative.
Cell belowLowestFall(const Ground& ground, int cells)
{
    return *(std::ranges::find_if(ground.river, [&](Cell cell) { return boatsReach(ground, cell); }) + cells);
}

bool runUntil(World& world, const std::function<bool()>& done, Ticks limit)
{
    for (; limit > 0 && !done(); --limit)
        runTick(world);
    return done();
}

} // namespace

class WatersideTest : public QObject {
    Q_OBJECT

private slots:
    void aboveAFallThereMayBeAMillButNoDock()
    {
        World world = landOf(Relief::Highlands);
        const Cell above = belowLowestFall(world.rules->ground, -18);
        QVERIFY(!siteNear(world, "trading_dock", above) && !siteNear(world, "boatyard", above));
        QVERIFY(siteNear(world, "fisher", above));
        const BuildingId mill = raise(world, siteNear(world, "sawmill", above).value());
        QVERIFY(world.state.buildings[mill].floor > waterLevelAt(world.rules->ground, above));
        QVERIFY(siteNear(world, "trading_dock", belowLowestFall(world.rules->ground, 24)));
        QCOMPARE(nearestSite(world, world.rules->buildings.find("harbour")).error().reason.key(), refusals::noSea.text);
    }

    void aMillBesideAFallWorksHalfAsFastAgain()
    {
        World world = landOf(Relief::Highlands);
        const Ground& ground = world.rules->ground;
        const BuildingId near = raise(world, siteNear(world, "sawmill", belowLowestFall(ground, 6)).value());
        const BuildingId far = raise(world, siteNear(world, "sawmill", belowLowestFall(ground, 40)).value());
        const BuildingRule& rule = (*world.rules)[world.state.buildings[near].kind];
        Citizen sawyer = *world.state.citizens.begin();
        sawyer.profession = rule.profession;
        sawyer.job.task = (*world.rules)[rule.work].task;
        sawyer.workplace = far;
        const int usual = paceOf(world, sawyer);
        sawyer.workplace = near;
        QCOMPARE(paceOf(world, sawyer), usual * 3 / 2);
    }

    void aBridgeCrossesHighWaterButNotAFall()
    {
        World world = landOf(Relief::Highlands);
        const Ground& ground = world.rules->ground;
        const RoadKind bridge = world.rules->roads.find("bridge");
        const Cell above = belowLowestFall(ground, -18);
        QVERIFY(giveOrder(world, orders::LayRoad{bridge, above, above}));
        const Cell face = *std::ranges::find_if(ground.river, [&](Cell cell) { return isWaterfall(ground, cell); });
        QVERIFY(!giveOrder(world, orders::LayRoad{bridge, face, face}));
        QVERIFY(!passable(world, face));
    }

    void aFloodRisesFromTheLevelOfEachReach()
    {
        const World world = landOf(Relief::Highlands);
        const Ground& ground = world.rules->ground;
        const int below = floodDepthAt(world, belowLowestFall(ground, 30), 100, 100);
        QVERIFY(below > 0);
        QCOMPARE(floodDepthAt(world, belowLowestFall(ground, -18), 100, 100), below);
        QCOMPARE(floodDepthAt(world, belowLowestFall(ground, -1), 100, 100), 0);
        QCOMPARE(floodDepthAt(world, world.state.town.centre, 40, 100), 0);
    }

    void aMerchantComesAndGoesByWaterThatBoatsReach_data()
    {
        QTest::addColumn<Relief>("terrain");
        QTest::addColumn<QByteArray>("dock");
        QTest::newRow("coast") << Relief::Coast << QByteArray("harbour");
        QTest::newRow("highlands") << Relief::Highlands << QByteArray("trading_dock");
        QTest::newRow("lakes") << Relief::Lakes << QByteArray("trading_dock");
    }

    void aMerchantComesAndGoesByWaterThatBoatsReach()
    {
        QFETCH(const Relief, terrain);
        QFETCH(const QByteArray, dock);
        World world = landOf(terrain);
        const Ground& ground = world.rules->ground;
        const BuildingId id = raise(world, *nearestSite(world, world.rules->buildings.find(dock.constData())));
        const Cell quay = world.state.buildings[id].footprint.middleCell();
        QVERIFY(giveOrder(world, orders::CallMerchant{quay}));
        const auto boat = [&] { return boatPosition(world, world.state.tick).value().cell(); };
        const Cell entered = boat();
        QVERIFY(!mapArea(world).grown(-1).contains(entered));
        QCOMPARE(ground.cells[entered].terrain == Terrain::Sea, terrain == Relief::Coast);

        bool afloat = true;
        const auto reaches = [&](Voyage voyage) {
            const auto arrived = [&] {
                const bool sailing = world.state.town.merchant.voyage != Voyage::Away;
                afloat = afloat &&
                         (!sailing || (isWater(ground.cells[boat()].terrain) && waterLevelAt(ground, boat()) == 0));
                return world.state.town.merchant.voyage == voyage;
            };
            return runUntil(world, arrived, months(4));
        };
        QVERIFY(reaches(Voyage::Moored));
        QVERIFY(walkingDistance(boat(), quay) < 140);
        QVERIFY(reaches(Voyage::Away) && afloat && checkInvariants(world));
    }

    void aHarboursMarinersFishTheSeaAndStockItForTrade()
    {
        World world = landOf(Relief::Coast);
        const Rules& rules = *world.rules;
        const BuildingId harbour = raise(world, *nearestSite(world, rules.buildings.find("harbour")));
        raise(world, *nearestSite(world, rules.buildings.find("barn")));
        const GoodKind firewood = rules.goods.find("firewood");
        QVERIFY(giveOrder(world, orders::SetOffer{firewood, 10}));
        const auto busy = [&] {
            return world.state.town.accounts[rules.goods.find("fish")].made >= 80 &&
                   stockOf(world, harbour)[firewood] >= 10;
        };
        QVERIFY(runUntil(world, busy, months(3)) && checkInvariants(world));
        for (const Herd& herd : world.state.herds)
            QVERIFY(!rules[herd.kind].marine || rules.ground.cells[herd.cell].terrain == Terrain::Sea);
    }
};
STEADING_SUITE(WatersideTest);

} // namespace steading::waterside_test

#include "waterside_test.moc"
