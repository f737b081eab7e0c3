#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/steward/advice.h"
#include "game/steward/land/crossings.h"
#include "game/steward/land/plot_check.h"
#include "game/steward/land/plot_costs.h"
#include "game/steward/land/plots.h"
#include "game/world/edit/people.h"
#include "game/world/streets.h"
#include "game/world/town/surroundings.h"
#include "game/worldgen/start.h"
#include "game/worldgen/towns/streets.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::layout_test {

int fromCentre(const World& world, const Footprint& footprint)
{
    return walkingDistance(footprint.middleCell(), world.state.town.centre) / 10;
}

template <class Counts>
std::vector<Footprint> footprintsOf(const World& world, const Counts& counts)
{
    std::vector<Footprint> all;
    for (const Building& building : world.state.buildings)
        if (counts((*world.rules)[building.kind]))
            all.push_back(building.footprint);
    return all;
}

BuildingId raise(World& world, std::string_view key, Cell middle, int reach)
{
    const BuildingKind kind = world.rules->buildings.find(key);
    return placeFinished(world, kind, placementOf(*world.rules, findPlot(world, kind, middle, reach).value()));
}

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void streetsAreJoinedAndKeepToTheLand_data()
    {
        QTest::addColumn<Relief>("land");
        for (std::size_t land = 0; land < enumSize<Relief>; ++land)
            QTest::addRow("land %zu", land) << static_cast<Relief>(land);
    }

    void streetsAreJoinedAndKeepToTheLand()
    {
        QFETCH(const Relief, land);
        const World world = *foundWorld({.seed = 2, .terrain = land});
        const StreetPlan& plan = streetPlanOf(world);
        QCOMPARE_GE(plan.frontages.size(), 100U);
        QCOMPARE_GT(plan.streets.size(), 0U);
        std::set<int> headings;
        std::size_t links = 0;
        for (const Waypoint& waypoint : plan.waypoints) {
            QVERIFY(waypoint.cell == plan.centre || waypoint.homewards.waypoint != noIndex);
            headings.insert(waypoint.heading.degrees % Angle::right / 10);
            links += waypoint.links.size();
        }
        QCOMPARE(headings.size(), 9U);
        // A tree has one link fewer than it has waypoints, and each loop adds one.
        QCOMPARE_GE(links / 2, plan.waypoints.size() + 10);
        for (const Street& street : plan.streets)
            for (const Cell cell : street.cells)
                QVERIFY(street.crossesWater || passable(world, cell));
    }

    void aVillageHasASquareAndItsHousesFaceTheirStreets()
    {
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            const World world = *foundWorld({.seed = seed, .town = TownSize::Medium});
            const auto onlyOf = [&](const char* key) {
                return world.state.buildings[buildingsOf(world, world.rules->buildings.find(key)).front()].footprint;
            };
            QCOMPARE_LE(fromCentre(world, onlyOf("market")), 8);
            QCOMPARE_LE(fromCentre(world, onlyOf("green")), 8);
            QCOMPARE_LE(fromCentre(world, onlyOf("chapel")), 20);

            const std::vector<Footprint> homes = footprintsOf(world, std::mem_fn(&BuildingRule::isFamilyHome));
            const auto facesARoad = [&](const Footprint& home) {
                const std::optional<RoadPlace> road = roadNear(world, Point::centreOf(home.door()), 2);
                return road && home.localOf(road->on).y > home.size.y * Point::perCell / 2;
            };
            const auto isInARow = [&](const Footprint& home) { return standsInARow(world, home); };
            QCOMPARE_GE(std::ranges::count_if(homes, facesARoad) * 100, std::ssize(homes) * 85);
            QCOMPARE_GE(std::ranges::count_if(homes, isInARow) * 100, std::ssize(homes) * 50);

            const auto distance = [&](const Footprint& footprint) { return fromCentre(world, footprint); };
            QCOMPARE_LT(
                distance(std::ranges::max(homes, {}, distance)),
                distance(std::ranges::min(footprintsOf(world, std::mem_fn(&BuildingRule::isFarm)), {}, distance)));
        }
    }

    void whatFoulsTheAirGoesDownwind()
    {
        int along = 0;
        std::ptrdiff_t count = 0;
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            World world = *foundWorld({.seed = seed, .town = TownSize::Large});
            const Cell wind = prevailingWind(world);
            const std::vector<Footprint> foul = footprintsOf(world, [](const BuildingRule& rule) {
                return rule.emits[indexOf(Sense::Smoke)].points + rule.emits[indexOf(Sense::Stench)].points >= 20;
            });
            for (const Footprint& footprint : foul) {
                const Cell way = footprint.middleCell() - world.state.town.centre;
                along += (way.x * wind.x + way.y * wind.y) * 10 / walkingDistance(wind, {});
            }
            count += std::ssize(foul);
        }
        QCOMPARE_GE(along, 12 * count);
        TinyWorld t;
        t.town().centre = {32, 24};
        const Cell way = t[raise(t.world, "smokehouse", t.town().centre, 60)].footprint.middleCell() - t.town().centre;
        QCOMPARE_GT(way.x * prevailingWind(t.world).x + way.y * prevailingWind(t.world).y, 5);
    }

    void aNewStoreGoesToThoseWhoHaveNoneNear()
    {
        World world = *foundWorld({.town = TownSize::Small});
        const Cell centre = world.state.town.centre;
        const Cell far = world.state.buildings[raise(world, "quarry", centre, 70)].door;
        const Cell before =
            placementOf(*world.rules, *findPlot(world, world.rules->buildings.find("barn"), centre, 70)).door;
        for (int house = 0; house < 24; ++house)
            raise(world, "cottage", far, 30);
        const Cell barn = world.state.buildings[raise(world, "barn", centre, 70)].door;
        QCOMPARE_LE(walkingDistance(barn, far), walkingDistance(before, far) - 100);
    }

    void aFieldThatTheTownHasGrownRoundGivesWay()
    {
        World world = *foundWorld({.town = TownSize::Small});
        world.state.tick = Tick::of(months(9));
        QVERIFY(giveOrder(world, orders::GrantGoods{world.rules->goodsFor(Use::Food).front(), 3000}));
        const auto fieldsInTown = [&] {
            return std::ranges::count_if(buildingsOf(world, world.rules->buildings.find("field")), [&](BuildingId id) {
                const Building& field = world.state.buildings[id];
                return !field.condemned && fromCentre(world, field.footprint) < edgeOfTown(world);
            });
        };
        QVERIFY(advice::onOutskirts(world).empty());
        while (fieldsInTown() == 0)
            raise(world, "cottage", world.state.town.centre, 90);
        raise(world, "cottage", world.state.town.centre, 90);
        const auto before = fieldsInTown();
        const advice::Orders orders = advice::onOutskirts(world);
        QCOMPARE(orders.size(), 2U);
        for (const Command& order : orders)
            QVERIFY(giveOrder(world, order));
        QCOMPARE(fieldsInTown(), before - 1);
        const Placement fresh = placementOf(*world.rules, std::get<orders::Build>(orders.front()));
        QCOMPARE_GE(fromCentre(world, fresh.footprint), edgeOfTown(world));
    }

    void aSecondBridgeIsBuiltOnlyWhereItShortensRealWalks()
    {
        World world = *foundWorld({.town = TownSize::Small});
        std::vector<const Street*> crossings;
        for (const Street& street : streetPlanOf(world).streets)
            if (street.crossesWater && !connected(world, street.curve.from, street.curve.to))
                crossings.push_back(&street);
        const auto distance = [&](const Street* street) {
            return walkingDistance(middleOf(*street), world.state.town.centre);
        };
        const Curve near = std::ranges::min(crossings, {}, distance)->curve;
        pave(world, std::ranges::max(crossings, {}, distance)->curve, world.rules->roads.find("dirt_road"));
        const auto isEverWanted = [&] {
            for (std::uint64_t turn = 0; turn < 60; ++turn)
                if (const Street* crossing = crossingWorthABridge(world, turn); crossing && crossing->curve == near)
                    return true;
            return false;
        };
        QVERIFY(!isEverWanted());

        const bool fromIsHere =
            walkingDistance(near.from, world.state.town.centre) < walkingDistance(near.to, world.state.town.centre);
        const BuildingId yard = raise(world, "woodcutter", fromIsHere ? near.to : near.from, 14);
        for (const Citizen& citizen : world.state.citizens)
            if (citizen.profession)
                changeTies(world, world.state.citizens.idOf(citizen),
                           [&](Citizen& worker) { worker.workplace = yard; });
        QVERIFY(isEverWanted());
    }

    void theStewardLaysCurvedStreetsToItsDoors()
    {
        World world = *foundWorld({.town = TownSize::Small});
        const Cell centre = world.state.town.centre;
        Cell door = centre;
        while (roadNear(world, Point::centreOf(door), 2))
            door = world.state.buildings[raise(world, "cottage", centre, 90)].door;
        for (advice::Orders orders; !(orders = advice::onRoads(world)).empty();) {
            QVERIFY(check(world, orders.front()));
            const auto& street = std::get<orders::LayCurve>(orders.front());
            // Stone for old streets comes only once there is no new one to lay.
            if (std::ranges::all_of(cellsOf(street.curve), [&](Cell cell) { return hasRoad(world, cell); }))
                break;
            pave(world, street.curve, street.kind);
        }
        QVERIFY(roadNear(world, Point::centreOf(door), 2));
    }
};
STEADING_SUITE(LayoutTest);

} // namespace steading::layout_test

#include "layout_test.moc"
