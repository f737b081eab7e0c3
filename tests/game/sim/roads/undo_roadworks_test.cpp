#include "game/sim/orders/undo/undo_record.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/streets.h"
#include "tests/game/sim/roads/hills.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>
#include <fmt/ranges.h>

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
            text += fmt::format("{} {}: {} {} {} {} {} {}\n", cell.x, cell.y, work->kind.value, enumKey(work->priority),
                                work->planned, work->stints, fmt::join(work->aims, " "), curve ? curve->to.x : -1);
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
                 ShapeGround{{{30, 16}, {33, 22}}, Shaping::Raise}, LayCurve{dirt, Curve::straight({28, 5}, {44, 5})},
                 Demolish{{{20, 28}, {40, 10}}, Angle(30)}, DigTunnel{{17, 5}, {8, 9}}}) {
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

    void shapedGroundGoesBackToItsVeryHeights_data()
    {
        QTest::addColumn<int>("percentDone");
        QTest::newRow("half done") << 50;
        QTest::newRow("finished") << 100;
    }

    void shapedGroundGoesBackToItsVeryHeights()
    {
        QFETCH(const int, percentDone);
        TinyWorld t;
        generateHeights(t, [](Cell corner) { return corner.y < 24 ? (corner.x * 37 + corner.y * 91) % 150 : 0; });
        settle(t, 8);
        const Grid<Height> heights = t.world.derived.heights;
        const Grid<std::uint8_t> costs = stepCosts(t.rules(), t.world.state);
        const UndoRecord raising = give(t, ShapeGround{{{28, 16}, {32, 21}}, Shaping::Raise, {}, Angle(20)});
        const auto left = t.world.state.roadworks.size() * static_cast<std::size_t>(100 - percentDone) / 100;
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.size() <= left; }, months(12)));
        QVERIFY(t.world.derived.heights != heights);
        undo(t, raising);
        QVERIFY(finishesRoadworks(t));
        QVERIFY(t.world.derived.heights == heights && stepCosts(t.rules(), t.world.state) == costs);
    }

    void twoRaisingsComeDownInTurn()
    {
        TinyWorld t;
        settle(t, 6);
        const ShapeGround raise{{{30, 20}, {31, 21}}, Shaping::Raise};
        const UndoRecord first = give(t, raise);
        QVERIFY(finishesRoadworks(t));
        const UndoRecord second = give(t, raise);
        QVERIFY(finishesRoadworks(t));
        QCOMPARE(undo(t, second), "1");
        QCOMPARE(undo(t, first), "the ground there is being shaped again; let that be done first");
        QVERIFY(finishesRoadworks(t));
        QCOMPARE(undo(t, first), "1");
        QVERIFY(finishesRoadworks(t));
        QCOMPARE(heightAt(t.world, {31, 21}), heightPerCell / 2);
    }

    void groundThatIsBuiltOnStays()
    {
        TinyWorld t;
        settle(t, 6);
        const UndoRecord raising = give(t, ShapeGround{{{30, 18}, {33, 21}}, Shaping::Raise});
        QVERIFY(finishesRoadworks(t));
        t.built("cottage", 30, 18);
        QCOMPARE(undo(t, raising), refusals::occupied.text);
    }

    void aTunnelThatWasCalledOffCarriesOnWhereItStopped()
    {
        TinyWorld t(ridgeLand);
        generateRidge(t);
        settle(t, 4);
        t.order(tunnel);
        const Roadways& roadways = t.world.state.roadways;
        QVERIFY(t.runUntil([&] { return roadways.tunnels.front().stintsDone > 2; }, months(4)));
        const Tunnel half = roadways.tunnels.front();
        const UndoRecord callingOff = give(t, Demolish{{tunnel.from, tunnel.from}});
        QCOMPARE(check(t.world, DigTunnel{tunnel.to, tunnel.from})->cost.front().amount, int{half.stintsLeft});
        QCOMPARE(undo(t, callingOff), "1");
        QVERIFY(roadways.abandoned.empty());
        QCOMPARE(roadways.tunnels.front().stintsDone, half.stintsDone);
        QCOMPARE(roadways.tunnels.front().stintsLeft, half.stintsLeft);
    }

    void aRoadAcrossAPlanIsBuiltWithNoGap()
    {
        TinyWorld t;
        settle(t, 6);
        t.order(LayRoad{t.road("dirt_road"), {30, 14}, {30, 24}, true});
        t.order(LayCurve{t.road("dirt_road"), Curve::straight({24, 20}, {36, 20})});
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.size() == 10; }, months(3)));
        for (const Cell cell : Area{{24, 20}, {36, 20}})
            QVERIFY(t.world.state.surface[cell].road);
    }
};
STEADING_SUITE(UndoRoadworksTest);

} // namespace steading::undo_roadworks_test

#include "undo_roadworks_test.moc"
