// What the game makes of the tools' gestures: snapping, nudging, rows, roads and blueprints.
#include "game/protocol/placing/gesture.h"
#include "game/reports/placing/gestures.h"
#include "game/reports/placing/snapping.h"
#include "game/world/streets.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::gestures_test {
namespace {

using namespace protocol::gestures;
using protocol::Grip;
using protocol::OrderPreview;
using protocol::Snap;
using protocol::Snapping;

Point centreAt(int x, int y)
{
    return Point::centreOf(Cell::at(x, y));
}

OrderPreview answerIn(const TinyWorld& town, protocol::Gesture::Shape shape, Grip grip = {})
{
    return reports::answerTo(town.world,
                             std::make_shared<const protocol::Gesture>(protocol::Gesture{std::move(shape), grip}));
}

int degreesApart(Angle a, Angle b)
{
    return std::min((a - b).degrees, (b - a).degrees);
}

std::vector<Footprint> footprintsIn(const TinyWorld& town)
{
    std::vector<Footprint> all;
    for (const Building& building : town.world.state.buildings)
        all.push_back(building.footprint);
    return all;
}

void laySlantingRoad(TinyWorld& town)
{
    town.order(orders::LayCurve{town.road("dirt_road"), Curve::straight({10, 10}, {50, 30})});
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void aPreviewWarnsOfTheFarBankAndOfABridgeThatStopsShort()
    {
        const TinyWorld town({{"..........~~~~~~."}});
        QVERIFY(answerIn(town, Place{town.kind("cottage"), centreAt(3, 10)}).cutOff);
        QVERIFY(!answerIn(town, Place{town.kind("cottage"), centreAt(30, 10)}).cutOff);
        QVERIFY(answerIn(town, Road{town.road("bridge"), centreAt(18, 10), centreAt(13, 10)}).endsInWater);
        QVERIFY(!answerIn(town, Road{town.road("bridge"), centreAt(18, 10), centreAt(8, 10)}).endsInWater);
    }

    void aBuildingFacesTheRoadFromEitherSide()
    {
        TinyWorld town;
        laySlantingRoad(town);
        const Angle along = angleOf({40, 20});
        for (const auto& [held, wanted] :
             {std::pair(centreAt(31, 17), along), {centreAt(29, 23), along + Angle(180)}}) {
            const OrderPreview preview = answerIn(town, Place{town.kind("cottage"), held});
            QVERIFY(!preview.refusal && preview.snap == Snap::Road);
            QVERIFY(degreesApart(preview.sites.front().footprint.angle, wanted) <= 2);
            QVERIFY(roadNear(town.world, Point::centreOf(preview.sites.front().door), 1));
        }
        QVERIFY(answerIn(town, Place{town.kind("cottage"), centreAt(35, 10)}).snap == Snap::None);
    }

    void thePlayersOwnAngleTheGridAndShiftEachBeatTheRoad()
    {
        TinyWorld town;
        laySlantingRoad(town);
        const Place place{town.kind("cottage"), centreAt(32, 16)};
        const auto footprintWith = [&](Grip grip) { return answerIn(town, place, grip).sites.front().footprint; };
        QCOMPARE(footprintWith({.angle = Angle(70), .keepsAngle = true}).angle.degrees, 70);
        QVERIFY(footprintWith({Snapping::Off, Angle(70)}) == (Footprint{place.middle, {4, 4}, Angle(70)}));
        const Footprint onGrid = footprintWith({Snapping::Grid, Angle(180)});
        QVERIFY(onGrid == Footprint::over(onGrid.bounds(), Angle(0)));
    }

    void aBuildingJoinsItsNeighbourWallToWall()
    {
        TinyWorld town;
        const BuildingKind cottage = town.kind("cottage");
        town.order(*answerIn(town, Place{cottage, centreAt(30, 20)}, {.angle = Angle(25)}).command);
        const Footprint first = footprintsIn(town).front();
        const OrderPreview next = answerIn(town, Place{cottage, first.pointAt({4 * Point::perCell + 150, 120})});
        QVERIFY(!next.refusal && next.snap == Snap::Neighbour);
        QCOMPARE(next.sites.front().footprint.angle.degrees, 25);
        QVERIFY(distanceBetween(next.sites.front().footprint.middle, first.pointAt({4 * Point::perCell, 0})) <= 2);
    }

    void aRefusedSpotIsNudgedButNeverFar()
    {
        TinyWorld town({.map = {"....................~"}});
        const OrderPreview near = answerIn(town, Place{town.kind("cottage"), centreAt(20, 20)});
        QVERIFY(!near.refusal && near.snap == Snap::Nudged);
        QCOMPARE(near.area.max.x, 19);
        const OrderPreview far = answerIn(town, Place{town.kind("cottage"), centreAt(24, 20)});
        QVERIFY(far.refusal && far.refusal->reason == refusals::onWater && far.area.contains({24, 20}));
        town.built("cottage", 8, 8);
        QVERIFY(answerIn(town, Place{town.kind("cottage"), centreAt(10, 10)}).refusal);
    }

    void aHopelessSpotCostsABoundedNumberOfChecks()
    {
        TinyWorld town;
        laySlantingRoad(town);
        town.order(*answerIn(town, Row{town.kind("cottage"), centreAt(16, 10), centreAt(46, 25)}).command);
        for (const auto& [kind, most] : {std::pair("cottage", 50), {"fisher", 29 * 24}}) {
            int checks = 0;
            const auto neverFits = [&](const Footprint&) { return ++checks < 0; };
            reports::settle(town.world, {town.kind(kind), {centreAt(29, 23), {4, 4}}, neverFits}, {});
            QVERIFY(checks > 0 && checks <= most);
        }
    }

    void aHutOnTheShoreTurnsItsBackToTheWater()
    {
        TinyWorld town({.map = {"....................~"}});
        const OrderPreview hut = answerIn(town, Place{town.kind("fisher"), centreAt(16, 20)});
        QVERIFY(!hut.refusal);
        QVERIFY(degreesApart(hut.sites.front().footprint.angle, Facing::West) <= 15);
    }

    void everyAllowedGhostIsJustWhatItsOrderBuilds()
    {
        TinyWorld town(
            {.map = {"..TT..T...", "T...T.....", "......................................................~"}});
        town.order(orders::LayCurve{town.road("dirt_road"), {{4, 30}, {25, 14}, {50, 28}}});
        int placed = 0;
        for (int step = 0; step < 150; ++step) {
            const BuildingKind kind = town.kind(std::array{"cottage", "barn", "field", "fisher", "well"}[step % 5]);
            const Point at{step * 3701 % (64 * Point::perCell), step * 1913 % (48 * Point::perCell)};
            const Grip grip{static_cast<Snapping>(step % 3), Angle::of(step % 3 == 1 ? step * 90 : step * 37)};
            const OrderPreview preview = answerIn(town, Place{kind, at}, grip);
            QCOMPARE(town.verdict(*preview.command) == "allowed", !preview.refusal);
            if (preview.refusal)
                continue;
            town.order(*preview.command);
            const protocol::PreviewedSite& ghost = preview.sites.front();
            const Building* built = buildingAt(town.world, ghost.footprint.middleCell());
            QVERIFY(built && built->footprint == ghost.footprint && built->door == ghost.door);
            QVERIFY(distanceBetween(ghost.footprint.middle, at) <= (reports::longestNudge + 7) * Point::perCell);
            ++placed;
        }
        QVERIFY(placed > 25);
    }

    void theTreesThatWouldFallAreListed()
    {
        TinyWorld town({.map = {".", ".", ".", ".", "....TT..T.", "....b.s..."}});
        const OrderPreview preview = answerIn(town, Place{town.kind("cottage"), centreAt(5, 5)});
        std::vector<Cell> cells;
        cells.reserve(preview.obstacles.size());
        for (const protocol::InTheWay& obstacle : preview.obstacles)
            cells.push_back(obstacle.cell);
        QVERIFY(cells == (std::vector<Cell>{{4, 4}, {5, 4}, {6, 5}}));
    }

    void aFieldIsDraggedInItsOwnFrameAndWithinItsSizes()
    {
        TinyWorld town;
        const BuildingKind field = town.kind("field");
        QVERIFY(answerIn(town, Stretch{field, centreAt(20, 20), centreAt(14, 24)}).area == (Area{{14, 20}, {20, 24}}));
        QVERIFY(answerIn(town, Stretch{field, centreAt(20, 20), centreAt(60, 21)}).area == (Area{{20, 20}, {34, 23}}));
        const Footprint frame{centreAt(20, 20), {1, 1}, Angle(30)};
        const Stretch slanting{field, frame.middle, frame.pointAt({9 * Point::perCell, 5 * Point::perCell})};
        const Footprint turned = answerIn(town, slanting, {.angle = Angle(30)}).sites.front().footprint;
        QVERIFY(turned.size == (Cell{10, 6}) && turned.angle == Angle(30) && turned.covers({20, 20}));
    }

    void aRowOnTheGridIsStraightAndLeavesOutWhatDoesNotFit()
    {
        TinyWorld town;
        town.built("barn", 19, 18);
        const OrderPreview row = answerIn(town, Row{town.kind("cottage"), centreAt(8, 20), centreAt(36, 23)},
                                          {.snapping = Snapping::Grid, .planned = true});
        QCOMPARE(row.sites.size(), 8U);
        QCOMPARE(std::ranges::count_if(row.sites, [](const auto& site) { return site.refusal.has_value(); }), 2);
        QCOMPARE(row.prospect.beds, 6 * 6);
        QVERIFY(row.cost.front() == (protocol::Amount{town.good("log"), 6 * 16}));
        town.order(*row.command);
        QCOMPARE(std::ranges::count_if(town.world.state.buildings.rows, &Building::planned), 6);
    }

    void aRoadSnapsToEndsAndDoorsAndGoesOnSmoothly()
    {
        TinyWorld town;
        const RoadKind dirt = town.road("dirt_road");
        town.order(orders::LayCurve{dirt, Curve::straight({5, 20}, {20, 20})});
        const Cell door = town[town.built("cottage", 38, 26)].door;
        const auto curveOf = [&](const Road& road, Grip grip = {}) {
            return std::get<orders::LayCurve>(*answerIn(town, road, grip).command).curve;
        };
        QVERIFY(curveOf({dirt, centreAt(22, 20), Point::centreOf(door + Cell{1, 1})}) ==
                Curve::straight({20, 20}, door));
        QVERIFY(curveOf({dirt, centreAt(30, 5), centreAt(45, 9)}, {Snapping::Grid}) ==
                Curve::straight({30, 5}, {45, 5}));

        const std::vector<Point> onward = pointsOf(curveOf({dirt, centreAt(20, 20), centreAt(40, 8), {}, Point{1, 0}}));
        QVERIFY(degreesApart(angleOf({onward[2].x - onward[0].x, onward[2].y - onward[0].y}), Angle(0)) <= 8);
        QVERIFY(onward.back() == centreAt(40, 8));
    }

    void aRoadShowsWhereABuildingBreaksItAndOneClickTakesItBack()
    {
        TinyWorld town;
        town.built("cottage", 20, 18);
        const OrderPreview road = answerIn(town, Road{town.road("stone_road"), centreAt(10, 20), centreAt(30, 20)});
        QCOMPARE(road.gaps.size(), 4U);
        QVERIFY(road.cost == (std::vector<protocol::Amount>{{town.good("stone"), 17}}));
        town.order(*road.command);
        town.order(*answerIn(town, Unlay{town.road("stone_road"), {12, 20}, {12, 20}}).command);
        QCOMPARE(town.world.state.roadworks.size(), 0U);
    }

    void aMovedBuildingIsNotInItsOwnWay()
    {
        TinyWorld town;
        town.built("cottage", 20, 20);
        const OrderPreview moved = answerIn(town, Carry{{21, 21}, centreAt(23, 22)});
        QVERIFY(!moved.refusal && moved.snap == Snap::None && moved.area == (Area{{21, 20}, {24, 23}}));
        QVERIFY(answerIn(town, Lift{{40, 40}}).refusal && answerIn(town, Carry{{40, 40}, centreAt(9, 9)}).refusal);
    }

    void aBlueprintComesOutTheSameInAnotherTownAtAnyAngle()
    {
        TinyWorld first;
        first.order(orders::LayCurve{first.road("dirt_road"), {{18, 26}, {30, 22}, {42, 26}}});
        first.order(orders::LayRoad{first.road("stone_road"), {30, 24}, {30, 32}});
        first.order(*answerIn(first, Row{first.kind("cottage"), centreAt(21, 22), centreAt(39, 22)}).command);
        const std::vector<Footprint> before = footprintsIn(first);
        const auto blueprint = answerIn(first, Copy{{centreAt(30, 25), {41, 31}, Angle(10)}}).copied;
        QVERIFY(blueprint && blueprint->buildings.size() == before.size() && before.size() >= 4);
        QCOMPARE(blueprint->roads.size(), 2U);

        for (const int degrees : {0, 15, 33, 45, 60, 90, 135, 200, 255, 310}) {
            TinyWorld second;
            const OrderPreview stamped =
                answerIn(second, Stamp{blueprint, centreAt(32, 24)}, {.angle = Angle(degrees)});
            QVERIFY2(stamped.gaps.empty(), qPrintable(QString::number(degrees)));
            second.order(*stamped.command);
            const std::vector<Footprint> after = footprintsIn(second);
            QCOMPARE(after.size(), before.size());
            for (std::size_t index = 0; index < after.size(); ++index)
                QVERIFY(after[index].angle == blueprint->buildings[index].angle + Angle(degrees));
            QVERIFY(second.world.state.roadworks.size() * 10 >= first.world.state.roadworks.size() * 7);
        }
    }

    void aBlueprintPlacesWhatTheseRulesHaveAndNamesTheRest()
    {
        TinyWorld town;
        const auto blueprint = std::make_shared<const protocol::Blueprint>(protocol::Blueprint{
            "Mixed",
            {{"cottage", {}, {4, 4}}, {"wizard_tower", {2000, 0}, {3, 3}}, {"wizard_tower", {0, 2000}, {3, 3}}}});
        const OrderPreview preview = answerIn(town, Stamp{blueprint, centreAt(30, 20)});
        QVERIFY(!preview.refusal && preview.sites.size() == 1);
        QVERIFY(preview.lacking == std::vector<std::string>{"wizard_tower"});
        QVERIFY(answerIn(town, Copy{Footprint::over({{-5, -5}, {20, 20}})}).refusal);
    }

    void gesturesAtTheEdgeOrOfOtherRulesAreOnlyRefused()
    {
        TinyWorld town;
        QVERIFY(answerIn(town, Place{BuildingKind::of(250), centreAt(9, 9)}).refusal);
        QVERIFY(answerIn(town, Road{RoadKind::of(99), centreAt(9, 9), centreAt(20, 9)}).refusal);
        QVERIFY(answerIn(town, Place{town.kind("market"), centreAt(0, 0)}, {.angle = Angle(45)}).refusal);
        QVERIFY(answerIn(town, Stretch{town.kind("field"), centreAt(1, 1), centreAt(0, 0)}).refusal);
        QVERIFY(answerIn(town, Row{town.kind("cottage"), centreAt(0, 0), centreAt(63, 0)}, {Snapping::Grid}).refusal);
    }
};
STEADING_SUITE(GesturesTest);

} // namespace steading::gestures_test

#include "gestures_test.moc"
