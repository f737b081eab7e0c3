#include "game/sim/orders/undo/undo_record.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/streets.h"
#include "tests/game/sim/roads/hills.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>

namespace steading::undo_roadworks_test {

using namespace orders;

constexpr Area everywhere{{0, 0}, {63, 47}};
constexpr Curve bend{{22, 20}, {36, 10}, {56, 18}};
constexpr Curve across{{36, 2}, {35, 12}, {40, 24}};
const DigTunnel tunnel{{17, 20}, {8, 20}};

/// All that has been ordered on the land, cell by cell.
std::string ordered(const TinyWorld& t)
{
    const Roadways& roadways = t.world.state.roadways;
    std::string text = fmt::format("{} curves, {} tunnels\n", roadways.curves.size(), roadways.tunnels.size());
    for (const Cell cell : everywhere) {
        if (const Feature* feature = t.world.state.features.find(occupantsOf(t.world, cell).feature);
            feature && feature->mark != ClearMark::None)
            text += fmt::format("{} {} {}\n", cell.x, cell.y, enumKey(feature->mark));
        if (const Roadwork* work = roadworkAt(t.world, cell)) {
            const Curve* curve = curveAt(t.world, cell);
            text += fmt::format("{} {}: {} {} {} {} {} {} {} {}\n", cell.x, cell.y, work->kind.value,
                                enumKey(work->priority), work->planned, work->stints, work->grade.height,
                                work->grade.riseX, work->grade.riseY, curve ? curve->to.x : -1);
        }
    }
    return text;
}

UndoRecord give(TinyWorld& t, const Command& order)
{
    const CheckedOrder plan = check(t.world, order);
    const PendingUndoRecord pending = beginUndoRecord(t.world, order, plan ? *plan : OrderPlan{});
    t.order(order);
    return finishUndoRecord(pending, t.world);
}

/// The key of the refusal, or else how many orders it took.
std::string undo(TinyWorld& t, const UndoRecord& record)
{
    t.run(1);
    const Result<std::vector<Command>, Refusal> orders = ordersThatUndo(t.world, record);
    if (!orders)
        return std::string(orders.error().reason.key());
    for (const Command& order : *orders)
        t.order(order);
    return std::to_string(orders->size());
}

class UndoRoadworksTest : public QObject {
    Q_OBJECT

private slots:
    void eachOrderIsTakenBackExactly()
    {
        const std::string row = "..........^^^^^^..............TTTTTTTTTT......~~~~.";
        TinyWorld t({std::vector<std::string_view>(24, row)});
        generateRidge(t);
        const RoadKind dirt = t.road("dirt_road");
        t.order(Clear{{{30, 0}, {34, 23}}});
        t.order(LayCurve{dirt, bend});
        t.order(LayCurve{t.road("stone_road"), across, true});
        t.order(LayRoad{dirt, {20, 2}, {28, 7}});
        t.order(Demolish{{{24, 15}, {26, 20}}});
        t.order(ShapeGround{{{20, 30}, {24, 33}}, Shaping::Raise});
        t.order(ShapeGround{{{14, 36}, {20, 37}}, Shaping::Ramp});
        t.order(tunnel);
        t.order(Prioritise{{{0, 0}, {30, 31}}});
        const std::string before = ordered(t);
        for (const Command& order : std::initializer_list<Command>{
                 LayCurve{dirt, {{20, 12}, {33, 6}, {55, 4}}}, LayCurve{dirt, {{20, 12}, {33, 6}, {55, 4}}, true},
                 CancelCurve{dirt, bend}, CancelRoad{dirt, {20, 2}, {28, 7}}, Demolish{everywhere},
                 Demolish{{{30, 8}, {47, 14}}}, Demolish{{tunnel.to, tunnel.to}}, Release{everywhere},
                 Release{everywhere, false}, CancelShaping{{{16, 31}, {22, 36}}},
                 ShapeGround{{{30, 16}, {33, 22}}, Shaping::Raise}, DigTunnel{{17, 5}, {8, 9}}}) {
            const UndoRecord record = give(t, order);
            QVERIFY(ordered(t) != before);
            undo(t, record);
            QCOMPARE(QString::fromStdString(ordered(t)).split('\n'), QString::fromStdString(before).split('\n'));
        }
    }

    void aWholeDragTakesOneOrder()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        QCOMPARE(undo(t, give(t, LayCurve{t.road("dirt_road"), bend})), "1");
        QCOMPARE(undo(t, give(t, ShapeGround{{{20, 30}, {28, 36}}, Shaping::Raise})), "1");
        QCOMPARE(undo(t, give(t, tunnel)), "1");
        t.order(LayCurve{t.road("dirt_road"), bend});
        QCOMPARE(undo(t, give(t, Demolish{everywhere})), "1");
    }

    void workThatIsDoneStays()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        settle(t, 4);
        const UndoRecord raising = give(t, ShapeGround{{{30, 20}, {31, 21}}, Shaping::Raise});
        QVERIFY(finishesRoadworks(t));
        QCOMPARE(undo(t, raising), "the work has been done already");

        t.order(tunnel);
        QVERIFY(t.runUntil([&] { return t.world.state.roadways.tunnels.front().stintsDone > 0; }, months(2)));
        QCOMPARE(undo(t, give(t, Demolish{{tunnel.from, tunnel.from}})), "the tunnel has fallen in; dig it anew");
    }
};
STEADING_SUITE(UndoRoadworksTest);

} // namespace steading::undo_roadworks_test

#include "undo_roadworks_test.moc"
