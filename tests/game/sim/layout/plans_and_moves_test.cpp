#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/moving.h"
#include "tests/game/sim/layout/laid_out.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::plans_and_moves_test {

using namespace orders;

constexpr Area everywhere{{0, 0}, {63, 47}};

TinyLand withAGrove()
{
    return {{"TTTTTT.", "TTTTTT.", "TTTTTT.", "TTTTTT.", "."}};
}

class PlansAndMovesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanHoldsItsGroundAndNothingHappensUntilItIsReleased()
    {
        LaidOut t(withAGrove());
        t.hireBuilders();
        t.order(Build{.kind = t.kind("cottage"), .corner = {1, 1}, .planned = true});
        t.order(Build{.kind = t.kind("field"), .corner = {20, 1}, .planned = true});
        const BuildingId home = t.at({2, 2});
        const BuildingId field = t.at({22, 2});
        t.run(months(1));
        QVERIFY(t.marks() == 0 && stockOf(t.world, home).empty() && t[home].stall == Reason::Planned);
        QVERIFY(passable(t.world, {2, 2}) && !t[field].inUse() && t.world.state.levellings.size() == 3);
        QCOMPARE(t.verdict(Build{t.kind("well"), {2, 2}}), refusals::occupied.text);
        t.order(Release{everywhere});
        QVERIFY(t.marks() == 12 && t[field].inUse());
        QVERIFY(t.runUntil([&] { return t[home].inUse(); }, months(6)));
        QCOMPARE(t.verdict(Release{everywhere}), refusals::nothingThere.text);
    }

    void aReleaseIsUndoneUntilBuildingBegins()
    {
        LaidOut t(withAGrove());
        t.hireBuilders();
        t.order(BuildRow{t.kind("cottage"), {1, 2}, {12, 2}, true});
        t.order(Build{.kind = t.kind("field"), .corner = {20, 1}, .planned = true});
        const auto plans = [&] { return std::ranges::count(t.world.state.buildings.rows, true, &Building::planned); };
        QCOMPARE(plans(), 4);
        QCOMPARE(t.undo(t.give(Release{everywhere})), "undone");
        QVERIFY(plans() == 4 && t.marks() == 0 && passable(t.world, {10, 2}));
        const UndoRecord one = t.give(Release{{{10, 2}, {10, 2}}});
        QVERIFY(t.runUntil([&] { return t[t.at({10, 2})].stage == Stage::Raising; }, months(4)));
        QCOMPARE(t.undo(one), refusals::alreadyDone.text);
    }

    void aSiteMovesAtOnceWithItsMaterialsAndItsMarks()
    {
        LaidOut t(withAGrove());
        const BuildingId uncleared = t.site("cottage", 1, 1);
        const UndoRecord record = t.give(Move{{2, 2}, {20, 20}, Angle(30)});
        QVERIFY(t[uncleared].area.min == Cell(20, 20) && t.marks() == 0 && !t.at({2, 2}));
        QCOMPARE(t.undo(record), "undone");
        QVERIFY(t[uncleared].area.min == Cell(1, 1) && t.marks() == 12 && !t.at({22, 22}));

        const BuildingId supplied = t.site("cottage", 40, 10);
        t.put(supplied, "log", 5);
        t.order(Move{{40, 10}, {41, 11}, Facing::West});
        QVERIFY(t[supplied].area.min == Cell(41, 11) && t.stock(supplied, "log") == 5);
        QVERIFY(passable(t.world, {40, 10}) && !passable(t.world, {44, 14}));
    }

    void aHomeIsLivedInWhileBuildersMoveItAndKeepsAllItHas()
    {
        LaidOut t(withAGrove());
        t.hireBuilders();
        t.person(20, 20, 25, Sex::Female);
        const BuildingId home = t.built("cottage", 20, 14);
        QVERIFY(t.runUntil([&] { return !tallyOf(t.world, home).residents.empty(); }, months(3)));
        t.put(home, "pottery", 2);
        const CitizenId owner = t[home].owner;
        const auto used = t.account("log").used;
        t.order(Move{{21, 15}, {1, 1}, Angle(20)});
        QVERIFY(t.marks() > 0 && t[home].area.min == Cell(20, 14));
        QCOMPARE(t.verdict(Build{t.kind("well"), {3, 3}}), refusals::occupied.text);
        bool worked = false;
        QVERIFY(t.runUntil(
            [&] {
                const Relocation* move = destinationOf(t.world, home);
                worked = worked || (move && move->workDone > 0);
                return !move || !t[home].inUse();
            },
            months(6)));
        QVERIFY(worked && t[home].inUse() && t[home].area.min == Cell(1, 1) && t[home].footprint.angle == Angle(20));
        QVERIFY(t[home].owner == owner && t[owner].home == home && t.stock(home, "pottery") > 0);
        QVERIFY(t.account("log").used == used && passable(t.world, {21, 15}) && !t.at({21, 15}));
    }

    void aWorkshopTurnsOnTheSpotWithItsStaffAndSettings()
    {
        LaidOut t;
        t.hireBuilders();
        const BuildingId shop = t.built("woodcutter", 20, 20);
        t.order(SetPosts{{20, 20}, 2});
        t.run(seconds(30));
        const std::vector<CitizenId> staff = tallyOf(t.world, shop).staff;
        QVERIFY(!staff.empty());
        const Footprint stood = t[shop].footprint;
        const UndoRecord record = t.give(Move{{20, 20}, {20, 20}, Facing::North});
        QVERIFY(t.runUntil([&] { return t[shop].door.y == 19; }, months(3)));
        QVERIFY(t[shop].posts == 2 && tallyOf(t.world, shop).staff == staff);
        QCOMPARE(t.undo(record), "undone");
        QVERIFY(t.runUntil([&] { return t[shop].footprint == stood; }, months(3)));
        QVERIFY(t[shop].posts == 2 && tallyOf(t.world, shop).staff == staff);
    }

    void aMoveWaitsForBuildersAndCanBeCalledOffInThreeWays()
    {
        LaidOut t(withAGrove());
        const BuildingId barn = t.built("barn", 20, 20);
        const Move away{{20, 20}, {0, 0}};
        const auto isCalledOff = [&] { return !destinationOf(t.world, barn) && t.marks() == 0 && !t.at({1, 1}); };
        const UndoRecord record = t.give(away);
        t.run(seconds(20));
        QVERIFY(delayOfMove(t.world, barn) == Reason::NoBuilders && t[barn].area.min == Cell(20, 20));
        QCOMPARE(t.undo(record), "undone");
        QVERIFY(isCalledOff());
        t.order(away);
        t.order(Move{{20, 20}, {20, 20}});
        QVERIFY(isCalledOff());
        QCOMPARE(t.verdict(Move{{20, 20}, {20, 20}}), "it stands there already");
        t.order(away);
        const UndoRecord pulledUp = t.give(Demolish{{{0, 0}, {9, 9}}});
        QVERIFY(isCalledOff() && !t[barn].condemned);
        QCOMPARE(t.undo(pulledUp), "undone");
        QVERIFY(t.at({1, 1}) == barn);
    }

    void aStockpileNeedsBuildersOnlyIfItHoldsSomething()
    {
        LaidOut t;
        const BuildingId pile = t.built("stockpile", 10, 10);
        const UndoRecord record = t.give(Move{{10, 10}, {20, 20}});
        QVERIFY(t.at({20, 20}) == pile && !t.at({10, 10}));
        QCOMPARE(t.undo(record), "undone");
        t.put(pile, "log", 10);
        t.order(Move{{10, 10}, {20, 20}});
        t.run(seconds(20));
        QVERIFY(t[pile].area.min == Cell(10, 10) && delayOfMove(t.world, pile) == Reason::NoBuilders);
    }

    void whatIsTiedToItsGroundStays()
    {
        LaidOut t;
        t.built("quarry", 2, 2);
        QCOMPARE(t.verdict(Move{{3, 3}, {20, 20}}), "it is dug into the ground, and cannot be moved");
        const BuildingId field = t.built("field", 30, 2);
        t.order(Move{{31, 3}, {32, 2}, Angle(15)});
        QVERIFY(t[field].footprint.angle == Angle(15));
        t.farm(field) = {.sown = 4, .phase = FarmPhase::Growing, .crop = CropKind::of(0), .soil = t.farm(field).soil};
        QCOMPARE(t.verdict(Move{t.cellOf(field), {20, 20}}), "a crop is in the ground; move it after the harvest");
        QCOMPARE(t.verdict(Move{{60, 40}, {20, 20}}), refusals::noBuilding.text);
    }
};
STEADING_SUITE(PlansAndMovesTest);

} // namespace steading::plans_and_moves_test

#include "plans_and_moves_test.moc"
