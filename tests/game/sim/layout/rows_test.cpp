#include "game/sim/orders/frontage.h"
#include "game/sim/orders/groups.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/streets.h"
#include "tests/game/sim/layout/laid_out.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::rows_test {

using namespace orders;

constexpr int cell = Point::perCell;

/// From the middle of its front to the road's centre line, and by how many degrees it does not face that.
std::pair<int, int> frontageOf(const World& world, const Footprint& house)
{
    const Point front = house.pointAt({0, house.size.y * cell / 2});
    const Point on = roadNear(world, front, 6).value().on;
    const int miss = (angleFacing({on.x - house.middle.x, on.y - house.middle.y}) - house.angle).degrees;
    return {distanceBetween(front, on), std::min(miss, Angle::full - miss)};
}

class RowsTest : public QObject {
    Q_OBJECT

private slots:
    void aRowSaysWhatItSkipsAndWhy()
    {
        LaidOut t({{"....................~~~~~~~~."}});
        t.built("well", 41, 10);
        const RowOfSites row =
            rowAlong(t.world, t.kind("cottage"), Point::centreOf({4, 10}), Point::centreOf({55, 10}));
        std::vector<std::string_view> reasons;
        reasons.reserve(row.skipped.size());
        for (const MemberPlan& skipped : row.skipped)
            reasons.push_back(skipped.refusal->reason.key());
        QCOMPARE(reasons, (std::vector<std::string_view>{refusals::onWater.text, refusals::onWater.text,
                                                         refusals::occupied.text}));
        QVERIFY(
            rowAlong(t.world, t.kind("cottage"), Point::centreOf({30, 30}), Point::centreOf({55, 30})).skipped.empty());
    }

    void aHouseSnapsToFaceTheRoadFromEitherSideAndSlidesPastItsNeighbour()
    {
        LaidOut t;
        t.order(LayRoad{t.road("dirt_road"), {5, 20}, {50, 20}});
        const Build above = facingRoad(t.world, t.kind("cottage"), Point::centreOf({20, 16})).value();
        QVERIFY(above.angle == Facing::South && above.corner.y == 16 && above.offset == Point{});
        const Build below = facingRoad(t.world, t.kind("cottage"), Point::centreOf({20, 22})).value();
        QVERIFY(below.angle == Facing::North && below.corner.y == 21);
        t.order(above);
        const Build next = facingRoad(t.world, t.kind("cottage"), Point::centreOf({23, 17})).value();
        QVERIFY(next.corner == above.corner + Cell(4, 0));
        QVERIFY(!facingRoad(t.world, t.kind("cottage"), Point::centreOf({20, 5})));
    }

    void aRowOnAStraightStreetHasNoGapsButWhereSomethingStands()
    {
        LaidOut t;
        t.order(LayRoad{t.road("dirt_road"), {5, 20}, {55, 20}});
        t.built("well", 23, 18);
        t.order(BuildRow{t.kind("cottage"), {10, 18}, {41, 18}});
        std::vector<int> lefts;
        for (const BuildingId id : buildingsOf(t.world, t.kind("cottage"))) {
            QVERIFY(t[id].door.y == 20 && t[id].footprint.angle == Facing::South);
            lefts.push_back(t[id].area.min.x);
        }
        QCOMPARE(lefts, (std::vector{11, 15, 19, 25, 29, 33, 37}));
    }

    void rowsFollowABendOnBothSidesAndTouch_data()
    {
        QTest::addColumn<int>("bulge");
        QTest::addColumn<int>("side");
        for (const int bulge : {0, 5, 10, 16})
            for (const int side : {-2, 2})
                QTest::addRow("bulge %d, side %d", bulge, side) << bulge << side;
    }

    void rowsFollowABendOnBothSidesAndTouch()
    {
        QFETCH(const int, bulge);
        QFETCH(const int, side);
        LaidOut t;
        t.order(LayCurve{t.road("dirt_road"), {{8, 36}, Cell::at(31, 30 - bulge), {54, 24}}});
        const BuildGroup row{rowAlong(t.world, t.kind("cottage"), Point::centreOf(Cell::at(8 + side / 2, 36 + side)),
                                      Point::centreOf(Cell::at(54, 24 + side)))
                                 .buildings};
        QVERIFY2(row.buildings.size() >= 9, qPrintable(QString::number(row.buildings.size())));
        t.order(row);
        QCOMPARE(t.world.state.buildings.size(), row.buildings.size());
        std::optional<Point> last;
        for (const Build& order : row.buildings) {
            const Footprint house = footprintOf(t.rules(), order);
            const auto [gap, miss] = frontageOf(t.world, house);
            QVERIFY2(gap < 2 * cell && miss <= 12, qPrintable(QString("%1 off, %2 degrees").arg(gap).arg(miss)));
            const int apart = distanceBetween(house.middle, last.value_or(house.middle));
            QVERIFY2(apart < 53 * cell / 10, qPrintable(QString::number(apart)));
            last = house.middle;
        }
    }

    void withNoStreetARowRunsAlongTheLine()
    {
        LaidOut t;
        const std::vector<Build> row =
            rowAlong(t.world, t.kind("cottage"), Point::centreOf({10, 10}), Point::centreOf({34, 28})).buildings;
        QCOMPARE(row.size(), 8U);
        for (const Build& order : row)
            QVERIFY(std::abs(order.angle.degrees - 37) <= 1);
        QCOMPARE(t.verdict(BuildRow{t.kind("fisher"), {10, 10}, {30, 10}}),
                 "there is no room for any of them along there: %1");
    }

    void aGroupLeavesOutWhatClashesWithTheWorldOrWithItselfAndSaysWhy()
    {
        LaidOut t({{"~~~."}});
        const BuildingKind cottage = t.kind("cottage");
        const BuildGroup group{{{cottage, {10, 10}},
                                {cottage, {12, 11}, Angle(30)},
                                {cottage, {0, 20}},
                                {cottage, {10, 14}},
                                {BuildingKind::of(250), {30, 30}},
                                {cottage, {20, 10}, Angle(30)}},
                               {{t.road("dirt_road"), Curve::straight({5, 12}, {16, 12})}}};
        std::vector<std::string> verdicts;
        for (const MemberPlan& member : membersOf(t.world, group))
            verdicts.emplace_back(member.refusal ? member.refusal->reason.key() : "");
        QCOMPARE(verdicts, (std::vector<std::string>{
                               "", std::string(refusals::occupied.text), std::string(refusals::onWater.text),
                               std::string(refusals::blocksDoor.text), std::string(refusals::unknownKind.text), ""}));
        QCOMPARE(check(t.world, group)->cells.size(), 8U);
        const UndoRecord record = t.give(group);
        QVERIFY(t.world.state.buildings.size() == 2 && t.world.state.roadworks.size() == 8);
        QCOMPARE(t.undo(record), "undone");
        QVERIFY(t.world.state.buildings.empty() && t.world.state.roadworks.empty());
        QCOMPARE(t.verdict(BuildGroup{}), refusals::nothingThere.text);
        QCOMPARE(t.verdict(BuildGroup{std::vector<Build>(mostInAGroup + 1)}),
                 "a group has at most %1 buildings and roads");
    }

    void membersThatTogetherWouldCloseAYardAreNotAllPlaced()
    {
        LaidOut t;
        const BuildingKind cottage = t.kind("cottage");
        const BuildGroup ring{{{cottage, {10, 6}, Facing::North},
                               {cottage, {14, 10}, Facing::East},
                               {cottage, {10, 14}, Facing::South},
                               {cottage, {6, 10}, Facing::West}}};
        QVERIFY(membersOf(t.world, ring).back().refusal.value().reason == refusals::cutsOff);
    }

    void undoingARowCallsOffWhatIsNotBuiltYet()
    {
        LaidOut t;
        const UndoRecord record = t.give(BuildRow{t.kind("cottage"), {10, 10}, {29, 10}});
        const BuildingId first = t.at({11, 10});
        completeSite(t.world, first);
        QCOMPARE(t.undo(record), "undone");
        QVERIFY(t.world.state.buildings.size() == 1 && t[first].inUse());
        QCOMPARE(t.undo(record), refusals::alreadyBuilt.text);
    }
};
STEADING_SUITE(RowsTest);

} // namespace steading::rows_test

#include "rows_test.moc"
