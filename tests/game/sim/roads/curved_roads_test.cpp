#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/streets.h"
#include "game/world/walks.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <algorithm>
#include <cstdlib>

namespace steading::curved_roads_test {

using namespace orders;

constexpr Curve bend{{22, 20}, {36, 10}, {52, 18}};
constexpr Curve overTheRiver{{26, 24}, {17, 17}, {8, 6}};
const TinyLand river{.map = {"..............~~~~~~."}};

void buildAtOnce(TinyWorld& t)
{
    for (const Cell cell : mapArea(t.world))
        if (const RoadworkId id = occupantsOf(t.world, cell).roadwork)
            finishRoadwork(t.world, id);
    t.audit();
}

/// The sine of the angle between two ways, in 256ths.
int skew(Point one, Point other)
{
    return std::abs(one.x * other.y - one.y * other.x) / Point::perCell;
}

class CurvedRoadsTest : public QObject {
    Q_OBJECT

private slots:
    void labourersBuildACurveAndItGoesWithItsLastCell()
    {
        TinyWorld t;
        t.provide();
        for (int index = 0; index < 6; ++index)
            t.person(30 + index, 22);
        t.order(LayCurve{t.road("dirt_road"), bend});
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.empty(); }, months(3)));
        for (const Cell cell : cellsOf(bend))
            QVERIFY(t.world.state.surface[cell].road && *curveAt(t.world, cell) == bend);
        QCOMPARE(t.verdict(LayCurve{t.road("dirt_road"), bend}), "a road is in the way");

        t.order(Demolish{{{0, 0}, {51, 25}}});
        buildAtOnce(t);
        QCOMPARE(t.world.state.roadways.curves.size(), 1U);
        t.order(Demolish{{{52, 0}, {63, 25}}});
        buildAtOnce(t);
        QVERIFY(t.world.state.roadways.curves.empty());
    }

    void cancellingOneLeavesAnotherThatItCrosses()
    {
        TinyWorld t;
        constexpr Curve across{{36, 2}, {35, 12}, {40, 24}};
        t.order(LayCurve{t.road("dirt_road"), bend});
        const std::size_t cells = t.world.state.roadworks.size();
        t.order(LayCurve{t.road("dirt_road"), across});
        t.order(CancelCurve{t.road("dirt_road"), across});
        QCOMPARE(t.world.state.roadworks.size(), cells);
        QCOMPARE(t.world.state.roadways.curves.size(), 1U);
    }

    void aPlanWaitsAndFellsNothingUntilItIsReleased()
    {
        TinyWorld t({{"TTTTTTTT"}});
        t.provide();
        t.person(4, 4);
        t.order(LayCurve{t.road("dirt_road"), Curve::straight({0, 0}, {7, 0}), true});
        t.run(months(1));
        QCOMPARE(t.world.state.roadworks.size(), 8U);
        QCOMPARE(t.account("log").made, 0);
        t.order(Release{mapArea(t.world)});
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.empty(); }, months(12)));
        QCOMPARE(t.world.state.surface[Cell::at(3, 0)].road, t.road("dirt_road"));
    }

    void itBridgesWaterAfterItsOwnKind()
    {
        for (const auto& [road, bridge] : {std::pair("dirt_road", "bridge"), {"stone_road", "stone_bridge"}}) {
            TinyWorld t(river);
            t.provide();
            t.put(t.stockpile, "log", 60);
            t.put(t.stockpile, "stone", 90);
            for (int index = 0; index < 8; ++index)
                t.person(24 + index, 26);
            const OrderPlan plan = *check(t.world, LayCurve{t.road(road), overTheRiver});
            t.order(LayCurve{t.road(road), overTheRiver});
            QVERIFY(t.runUntil([&] { return t.world.state.roadworks.empty(); }, months(24)));
            QCOMPARE(t.world.state.surface[overTheRiver.through].road, t.road(bridge));
            QVERIFY(connected(t.world, overTheRiver.from, overTheRiver.to));
            QCOMPARE(plan.cost.size(), 1U);
            QCOMPARE(t.town().accounts[plan.cost.front().good].used, plan.cost.front().amount);
        }
    }

    void itSaysWhyItCannotCross()
    {
        TinyWorld t({.map = river.map, .mod = "[roads.bridge]\nlongest_span = 4"});
        const RoadKind dirt = t.road("dirt_road");
        QCOMPARE(t.verdict(LayCurve{dirt, overTheRiver}), "the water is too wide; this bridge can span %1 cells");
        QCOMPARE(t.verdict(LayCurve{dirt, Curve::straight({26, 9}, {18, 9})}),
                 "it would end in the water; carry it on to the bank");
        QCOMPARE(t.verdict(LayCurve{dirt, {{30, 20}, {40, 0}, {60, 0}}}), "it would swing off the map");
        QCOMPARE(t.verdict(LayCurve{dirt, {{30, 20}, {40, -1}, {60, 0}}}), "that is off the map");
        QCOMPARE(t.verdict(LayCurve{t.road("bridge"), bend}), "a bridge must cross water");
        QCOMPARE(t.verdict(LayCurve{t.road("tunnel"), bend}), "that is neither a road nor a bridge");
    }

    void aSlantingRoadOrBridgeIsWalkedWithNoZigzag()
    {
        for (const Cell end : {Cell{2, 2}, Cell{2, 16}, Cell{12, 1}}) {
            TinyWorld t(river);
            const Cell start{30, 30};
            t.order(LayCurve{t.road("dirt_road"), Curve::straight(start, end)});
            buildAtOnce(t);
            std::vector<Cell> route;
            QVERIFY(t.world.derived.router->findRoute(start, end, route));
            QVERIFY(std::ranges::all_of(route, [&](Cell cell) { return hasRoad(t.world, cell); }));
            QVERIFY(walkBetween(t.world, start, end).value_or(anyWalk) * 100 <= walkingDistance(start, end) * 76);
        }
    }

    void theLineOfACurveIsFoundAndFollowed()
    {
        TinyWorld t;
        t.order(LayCurve{t.road("dirt_road"), bend, true});
        for (int x = 25; x < 50; ++x) {
            const Point beside = Point::centreOf(Cell::at(x, 17));
            const RoadPlace found = roadNear(t.world, beside, 9).value_or(RoadPlace{});
            const RoadPlace exact = nearestOn(bend, found.on);
            QVERIFY(distanceBetween(found.on, exact.on) < 12 && skew(found.along, exact.along) < 14);
            QVERIFY(distanceBetween(beside, found.on) < distanceBetween(beside, nearestOn(bend, beside).on) + 12);
        }
        QVERIFY(!roadNear(t.world, Point::centreOf({36, 30}), 5));
        const std::vector<Point> line = followRoad(t.world, Point::centreOf(bend.to), Point::centreOf(bend.from));
        QVERIFY(line.size() > 30);
        for (std::size_t next = 1; next < line.size(); ++next)
            QVERIFY(line[next].x < line[next - 1].x && distanceBetween(line[next], line[next - 1]) < 384);
    }

    void aStaircaseOfCellsStandsForItsLineAndACornerStaysSquare()
    {
        // The steps of a true diagonal all lie to one side of it, so their middle is a quarter of a diagonal away.
        for (const auto& [end, aside] : {std::pair(Cell{40, 40}, 90), {{50, 27}, 0}, {{50, 17}, 0}}) {
            TinyWorld t;
            const Curve line = Curve::straight({10, 10}, end);
            const std::vector<Cell> cells = cellsOf(line);
            for (const Cell cell : cells)
                setRoad(t.world, cell, t.road("dirt_road"));
            for (std::size_t index = 6; index + 6 < cells.size(); ++index) {
                const RoadPlace guess = middleOfRoad(t.world, cells[index]);
                const RoadPlace exact = nearestOn(line, guess.on);
                QVERIFY(std::abs(distanceBetween(guess.on, exact.on) - aside) < 26);
                QVERIFY(skew(guess.along, exact.along) < 18);
            }
        }
        TinyWorld t;
        t.order(LayRoad{t.road("dirt_road"), {10, 10}, {30, 10}});
        t.order(LayRoad{t.road("dirt_road"), {30, 10}, {30, 30}});
        for (int x = 10; x < 30; ++x) {
            const RoadPlace place = middleOfRoad(t.world, Cell::at(x, 10));
            QVERIFY(place.on == Point::centreOf(Cell::at(x, 10)) && place.along.y == 0);
        }
    }
};
STEADING_SUITE(CurvedRoadsTest);

} // namespace steading::curved_roads_test

#include "curved_roads_test.moc"
