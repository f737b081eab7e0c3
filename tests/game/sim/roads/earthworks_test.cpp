#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/invariants.h"
#include "tests/game/sim/roads/hills.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::earthworks_test {

using namespace orders;

constexpr Area plot{{29, 9}, {34, 14}};

/// Rising to the north, by half a cell in each.
void generateSlope(TinyWorld& t)
{
    generateHeights(t, [](Cell corner) { return std::max(20 - corner.y, 0) * heightPerCell / 2; });
}

bool isFlatAt(const TinyWorld& t, Area area, int height)
{
    for (const Cell corner : Area{area.min, area.max + Cell{1, 1}})
        if (heightAt(t.world, corner) != height)
            return false;
    return true;
}

class EarthworksTest : public QObject {
    Q_OBJECT

private slots:
    void levellingTakesLabourAndStoneAndMakesASlopeBuildable()
    {
        TinyWorld t;
        generateSlope(t);
        settle(t, 8);
        const Build cottage{t.kind("cottage"), {30, 10}};
        const int mean = heightAt(t.world, {30, 12});
        QCOMPARE(t.verdict(cottage), "the ground is too steep; try flatter land");
        const OrderPlan plan = *check(t.world, ShapeGround{plot});
        t.order(ShapeGround{{plot.max, plot.min}});
        QVERIFY(!finishesRoadworks(t, seconds(20)) && !isFlatAt(t, plot, mean));
        QVERIFY(finishesRoadworks(t) && isFlatAt(t, plot, mean));
        QVERIFY(plan.cost.front().amount > 0);
        QCOMPARE(t.account("stone").used, plan.cost.front().amount);
        QCOMPARE(t.verdict(ShapeGround{plot}), "the ground there has that shape already");
        QVERIFY(t.world.derived.router->cost({30, 8}) > 2 * openGroundCost);

        t.built("cottage", 30, 10);
        t.audit();
    }

    void raisingAndLoweringGoByStepsOnFlatGround()
    {
        TinyWorld t;
        settle(t, 6);
        constexpr Area small{{30, 20}, {32, 22}};
        QCOMPARE(t.verdict(ShapeGround{small, Shaping::Lower}), "ground so low would fill with water");
        t.order(ShapeGround{small, Shaping::Raise});
        QVERIFY(finishesRoadworks(t) && isFlatAt(t, small, heightPerCell));
        QCOMPARE(t.account("stone").used, 9);
        t.order(ShapeGround{small, Shaping::Lower});
        QVERIFY(finishesRoadworks(t) && isFlatAt(t, small, heightPerCell / 2));
        QCOMPARE(t.account("stone").used, 9);
        QCOMPARE(t.world.state.shaped.corners.patches.size(), 2U);
    }

    void aRampOpensACliffAndARewindShutsIt()
    {
        TinyWorld t({{"..............^^^."}});
        generateHeights(t, [](Cell corner) { return std::clamp(17 - corner.x, 0, 3) * heightPerCell * 3 / 2; });
        settle(t, 6);
        const State before = t.world.state;
        QVERIFY(!connected(t.world, {30, 20}, {5, 20}));
        QCOMPARE(t.verdict(ShapeGround{{{13, 20}, {17, 21}}, Shaping::Ramp}),
                 "a ramp there would be too steep; make it longer");
        t.order(ShapeGround{{{11, 20}, {19, 21}}, Shaping::Ramp});
        QVERIFY(finishesRoadworks(t) && connected(t.world, {30, 20}, {5, 20}));
        QCOMPARE(check(t.world, LayRoad{t.road("dirt_road"), {22, 20}, {8, 20}})->cells.size(), 15U);
        QVERIFY(!passable(t.world, {15, 19}));

        restoreState(t.world, before);
        t.audit();
        QVERIFY(!connected(t.world, {30, 20}, {5, 20}));
    }

    void theDeepestPitWallsNobodyIn()
    {
        TinyWorld t;
        generateHeights(t, [](Cell corner) { return corner.y < 24 ? 6 * heightPerCell : 0; });
        settle(t, 6);
        constexpr Area pit{{30, 16}, {31, 17}};
        const auto floorAt = [](int cells) { return Grade{static_cast<Height>(cells * heightPerCell + 128)}; };
        QCOMPARE(t.verdict(ShapeGround{pit, Shaping::Exact, floorAt(1)}),
                 "ground cannot be cut or filled by more than %1 cells; shape a smaller area");
        t.order(ShapeGround{pit, Shaping::Exact, floorAt(2)});
        QVERIFY(finishesRoadworks(t) && isFlatAt(t, pit, floorAt(2).height));
        QVERIFY(connected(t.world, pit.min, {30, 26}));
    }

    void itSparesBuildingsAndShores()
    {
        TinyWorld t({{"..............~~~."}});
        settle(t, 6);
        const Area cottage = t[t.built("cottage", 30, 10)].area;
        const Area beside{cottage.min - Cell{2, 0}, cottage.min - Cell{1, 0}};
        t.order(ShapeGround{cottage.grown(2), Shaping::Raise});
        QVERIFY(finishesRoadworks(t) && isFlatAt(t, cottage, heightPerCell / 2));
        QCOMPARE(heightAt(t.world, beside.min), heightPerCell);
        QCOMPARE(t.verdict(ShapeGround{cottage, Shaping::Raise}), "another building is in the way");
        QCOMPARE(t.verdict(ShapeGround{{{14, 4}, {16, 6}}, Shaping::Raise}), "that is in the water");
        QCOMPARE(t.verdict(ShapeGround{{{60, 4}, {64, 6}}, Shaping::Raise}), "that is off the map");

        t.order(ShapeGround{{{16, 20}, {18, 21}}, Shaping::Raise});
        t.order(ShapeGround{{{40, 20}, {41, 21}}, Shaping::Raise});
        const Area later = t[t.built("cottage", 42, 20)].area;
        QVERIFY(finishesRoadworks(t) && isFlatAt(t, later, heightPerCell / 2));
        QCOMPARE(heightAt(t.world, {17, 21}), heightPerCell / 2);
        QCOMPARE(heightAt(t.world, {18, 21}), heightPerCell);
    }

    void aFileCannotGiveWaterAFootingOrBreakThePatches()
    {
        TinyWorld t({{"~."}});
        State wet = t.world.state;
        wet.shaped.footing.set({0, 0}, Footing::Gentle);
        QVERIFY(!checkState(t.rules(), wet));
        State torn = t.world.state;
        torn.shaped.corners.patches.emplace_back();
        QVERIFY(!checkState(t.rules(), torn));
    }
};
STEADING_SUITE(EarthworksTest);

} // namespace steading::earthworks_test

#include "earthworks_test.moc"
