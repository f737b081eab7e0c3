#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/edit/worked_land.h"
#include "game/world/invariants.h"
#include "tests/game/sim/layout/laid_out.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::turned_buildings_test {

using namespace orders;

class TurnedBuildingsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheCellsThatItCoversAreClearedBlockedAndTaken()
    {
        std::vector<std::string_view> map(12, "TTTTTTTTTTTT.");
        map.emplace_back(".");
        LaidOut t({map});
        t.hireBuilders();
        const BuildingId home = t.site("cottage", 3, 3, Angle(40));
        const Footprint footprint = t[home].footprint;
        QCOMPARE(t.marks(), footprint.cellCount());
        QVERIFY(t.runUntil([&] { return t[home].inUse(); }, months(6)));
        for (const Cell cell : t[home].area) {
            QCOMPARE(t.at(cell) == home, footprint.covers(cell));
            QCOMPARE(passable(t.world, cell), !footprint.covers(cell));
            QCOMPARE(!occupantsOf(t.world, cell).feature, footprint.covers(cell));
        }
        t.order(LayRoad{t.road("dirt_road"), t[home].area.min, t[home].area.min});
    }

    void theCornerThatPlacedItNamesIt()
    {
        LaidOut t;
        const BuildingId site = t.site("smithy", 10, 10, Angle(45));
        QVERIFY(!t.at({10, 10}));
        const UndoRecord halted = t.give(SetPaused{{10, 10}});
        QVERIFY(t[site].paused);
        QCOMPARE(t.undo(halted), "undone");
        QVERIFY(!t[site].paused);
        QCOMPARE(t.verdict(SetPaused{{9, 10}}), refusals::noBuilding.text);
    }

    void aTurnedFieldIsSownAndReapedOnItsOwnCellsAlone()
    {
        LaidOut t({.month = 1});
        t.hireBuilders();
        t.town().seeds[t.rules().crops.find("wheat")] = {true};
        t.order(Build{t.kind("field"), {20, 10}, Angle(33), {8, 5}});
        const BuildingId field = buildingsOf(t.world, t.kind("field")).front();
        const Footprint footprint = t[field].footprint;
        QVERIFY(t.runUntil([&] { return t.farm(field).sown == footprint.cellCount(); }, months(4)));
        QVERIFY(t.runUntil([&] { return t.farm(field).phase == FarmPhase::Fallow; }, months(10)));
        for (const Cell cell : t[field].area.grown(1))
            QCOMPARE(static_cast<bool>(t.world.state.soil[cell].lastCrop), footprint.covers(cell));
    }

    void aShoreIsFoundBehindItAtAnyAngle()
    {
        LaidOut t({{"~~~~~~~~~~."}});
        QCOMPARE(t.verdict(Build{t.kind("fisher"), {10, 10}, Angle(280)}), "allowed");
        QCOMPARE(t.verdict(Build{t.kind("fisher"), {10, 10}, Angle(80)}), refusals::needsShore.text);
    }

    void anAngleOrAnOffsetOutOfRangeIsRefused()
    {
        LaidOut t;
        for (const Build& order : {Build{t.kind("well"), {9, 9}, Angle(360)}, Build{t.kind("well"), {9, 9}, Angle(-1)},
                                   Build{.kind = t.kind("well"), .corner = {9, 9}, .offset = {256, 0}}}) {
            QCOMPARE(t.verdict(order), refusals::badAmount.text);
            QCOMPARE(t.verdict(BuildGroup{{order}}), refusals::badAmount.text);
        }
        QCOMPARE(t.verdict(Build{t.kind("well"), {62, 9}, Angle(45)}), refusals::offMap.text);
    }

    void aSiteThatWasPulledUpComesBackAtItsAngle()
    {
        LaidOut t;
        const Build order{t.kind("pasture"), {10, 10}, Angle(217), {7, 11}, {40, 200}, true};
        t.order(order);
        QCOMPARE(t.undo(t.give(Demolish{{{0, 0}, {40, 40}}})), "undone");
        const Building& back = *t.world.state.buildings.begin();
        QVERIFY(back.footprint == footprintOf(t.rules(), order) && back.planned);
    }

    void aStateWhoseFootprintsMakeNoSenseIsRefused()
    {
        LaidOut t;
        const BuildingId home = t.built("cottage", 10, 10, Angle(20));
        t.built("cottage", 30, 10);
        t.order(Move{t.cellOf(home), {20, 20}});
        const auto isAccepted = [&](const std::function<void(Building&, Relocation&)>& spoil) {
            State state = t.world.state;
            spoil(state.buildings[home], state.buildingParts.move[home]);
            return static_cast<bool>(checkState(t.rules(), state, Rigour::Sound));
        };
        QVERIFY(isAccepted([](Building&, Relocation&) {}));
        QVERIFY(!isAccepted([](Building& b, Relocation&) { b.footprint.angle = Angle(-70'000); }));
        QVERIFY(!isAccepted([](Building& b, Relocation&) { b.footprint.middle.x = 0x7FFF'FFFF; }));
        QVERIFY(!isAccepted([](Building& b, Relocation&) { b.footprint.size.x = 0; }));
        QVERIFY(!isAccepted([](Building& b, Relocation&) { b.footprint.middle.y += 600; }));
        QVERIFY(!isAccepted([](Building& b, Relocation&) { b.planned = true; }));
        QVERIFY(!isAccepted([](Building&, Relocation& move) { move.footprint.middle = Point::centreOf({31, 11}); }));
        QVERIFY(!isAccepted([](Building&, Relocation& move) { move.footprint.middle.x = -5; }));
    }
};
STEADING_SUITE(TurnedBuildingsTest);

} // namespace steading::turned_buildings_test

#include "turned_buildings_test.moc"
