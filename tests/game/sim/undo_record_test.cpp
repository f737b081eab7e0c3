#include "game/sim/orders/undo/undo_record.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/places.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::undo_record_test {

using namespace orders;

constexpr Area everywhere{{0, 0}, {63, 47}};

/// Gives an order, and lets a tick pass.
UndoRecord give(TinyWorld& t, const Command& order)
{
    const PendingUndoRecord pending = beginUndoRecord(t.world, order, *check(t.world, order));
    t.order(order);
    UndoRecord record = finishUndoRecord(pending, t.world);
    t.run(1);
    return record;
}

/// The key of the refusal, or else how many orders it took.
std::string undo(TinyWorld& t, const UndoRecord& record)
{
    const Result<std::vector<Command>, Refusal> orders = ordersThatUndo(t.world, record);
    if (!orders)
        return std::string(orders.error().reason.key());
    for (const Command& order : *orders)
        t.order(order);
    return std::to_string(orders->size());
}

/// The start of the top row: `!` is urgent, `x` marked and `.` neither.
std::string marks(const TinyWorld& t, int length)
{
    std::string row;
    for (int x = 0; x < length; ++x) {
        const Feature* feature = t.world.state.features.find(occupantsOf(t.world, Cell::at(x, 0)).feature);
        row += ".x!"[feature ? indexOf(feature->mark) : 0];
    }
    return row;
}

class UndoRecordTest : public QObject {
    Q_OBJECT

private slots:
    void theMarksOfAnEarlierDragStayWithTheirUrgency()
    {
        TinyWorld t({{"TTTTTT"}});
        t.order(Clear{{{1, 0}, {3, 0}}});
        t.order(Prioritise{{{2, 0}, {2, 0}}});
        for (const Command& order : std::initializer_list<Command>{
                 Clear{everywhere}, Spare{everywhere}, Prioritise{everywhere}, Prioritise{everywhere, Priority::Normal},
                 Build{t.kind("barn"), {0, 0}}, LayRoad{t.road("dirt_road"), {0, 0}, {9, 0}}}) {
            const UndoRecord record = give(t, order);
            QVERIFY(marks(t, 6) != ".x!x..");
            undo(t, record);
            QCOMPARE(marks(t, 6), ".x!x..");
            QVERIFY(t.world.state.buildings.empty() && t.world.state.roadworks.empty());
        }
    }

    void aDragOverTheWholeMapIsUndoneByFewOrders()
    {
        const std::string row = std::string(31, 'T') + "ss" + std::string(31, 'T');
        TinyWorld t({std::vector<std::string_view>(48, row)});
        QCOMPARE(undo(t, give(t, Clear{everywhere})), "1");
        t.order(Clear{{{10, 10}, {20, 20}}});
        QCOMPARE(undo(t, give(t, Clear{everywhere})), "4");
        t.order(Spare{everywhere});
        t.order(Clear{everywhere, Clearable::Stone});
        QCOMPARE(undo(t, give(t, Clear{everywhere})), "1");
        QCOMPARE(undo(t, give(t, LayRoad{t.road("dirt_road"), {0, 0}, {25, 40}})), "1");
    }

    void whatIsLeftOfTheWorkIsCalledOff()
    {
        TinyWorld t({{"TTTT"}});
        t.provide();
        t.person(5, 2);
        const UndoRecord felling = give(t, Clear{everywhere});
        QVERIFY(t.runUntil([&] { return t.account("log").made > 0; }, months(1)));
        QCOMPARE(undo(t, felling), "1");
        QCOMPARE(marks(t, 4), "....");
        QCOMPARE(undo(t, felling), refusals::alreadyDone.text);

        const UndoRecord paving = give(t, LayRoad{t.road("dirt_road"), {5, 5}, {14, 5}});
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.size() == 7; }, months(1)));
        QCOMPARE(undo(t, paving), "1");
        QVERIFY(t.world.state.roadworks.empty());
        QCOMPARE(std::ranges::count(t.world.state.surface.cells, t.road("dirt_road"), &Surface::road), 3);
    }

    void aReprieveIsUndoneOnlyForWhatItReprieved()
    {
        TinyWorld t;
        const BuildingId doomed = t.built("cottage", 10, 10);
        const BuildingId safe = t.built("cottage", 20, 10);
        const BuildingId site = t.site("barn", 30, 10);
        for (int x = 0; x < 4; ++x)
            setRoad(t.world, Cell::at(x, 0), t.road("dirt_road"));
        t.order(Demolish{{{2, 0}, {12, 12}}});
        undo(t, give(t, Reprieve{everywhere}));
        QVERIFY(t[doomed].condemned && !t[safe].condemned && t.world.state.buildings.contains(site));
        QCOMPARE(t.world.state.roadworks.size(), 2U);
        QVERIFY(roadworkAt(t.world, {2, 0}) && roadworkAt(t.world, {3, 0}));
    }

    void aDemolitionIsUndoneForEverythingUnderTheDrag()
    {
        TinyWorld t({{"TT"}});
        const BuildingId yard = t.built("woodcutter", 10, 10);
        const BuildingId doomed = t.built("cottage", 20, 10);
        t.order(Demolish{t[doomed].area});
        t.order(SetPaused{{10, 10}});
        t.site("smithy", 0, 0, Facing::East);
        t.order(SetPosts{{0, 0}, 2});
        t.order(SetRecipe{{0, 0}, t.rules().recipes.find("iron_tool")});
        t.order(Build{t.kind("pasture"), {30, 10}, Facing::West, {8, 6}});
        t.order(SetLivestock{{30, 10}, t.rules().livestock.find("sheep")});
        t.order(SetPaused{{30, 10}});
        setRoad(t.world, {5, 30}, t.road("dirt_road"));
        t.order(LayRoad{t.road("stone_road"), {5, 30}, {9, 30}});
        t.order(Prioritise{{{0, 0}, {6, 30}}});

        undo(t, give(t, Demolish{{everywhere.max, everywhere.min}}));
        QVERIFY(t[yard].inUse() && t[yard].paused && t[doomed].condemned);
        QCOMPARE(t.world.state.buildings.size(), 4U);
        const Building& smithy = *buildingAt(t.world, {0, 0});
        QVERIFY(smithy.footprint.angle == Facing::East && smithy.posts == 2 && smithy.priority == Priority::Urgent);
        QVERIFY(smithy.recipe == t.rules().recipes.find("iron_tool"));
        const Building& pasture = *buildingAt(t.world, {30, 10});
        QVERIFY(pasture.area.max == Cell::at(35, 17) && pasture.paused && farmOf(t.world, pasture).chosenLivestock);
        QCOMPARE(marks(t, 2), "!!");
        QCOMPARE(t.world.state.roadworks.size(), 5U);
        for (const Roadwork& work : t.world.state.roadworks)
            QVERIFY(work.kind == t.road("stone_road") && (work.priority == Priority::Urgent) == (work.cell.x <= 6));
    }

    void aSiteThatCannotComeBackIsRefusedWithTheReason()
    {
        TinyWorld t;
        t.site("barn", 10, 10);
        const UndoRecord removal = give(t, Demolish{everywhere});
        t.site("well", 11, 11);
        QCOMPARE(undo(t, removal), refusals::occupied.text);
    }

    void aSuccessorOnTheSameCellIsNeverTouched()
    {
        TinyWorld t;
        const UndoRecord placing = give(t, Build{t.kind("smithy"), {10, 10}});
        const UndoRecord halting = give(t, SetPaused{{10, 10}});
        const UndoRecord paving = give(t, LayRoad{t.road("dirt_road"), {0, 0}, {9, 0}});
        t.order(Demolish{everywhere});
        for (const UndoRecord& again : {placing, halting, paving})
            t.order(again.order);
        QCOMPARE(undo(t, placing), refusals::gone.text);
        QCOMPARE(undo(t, halting), refusals::gone.text);
        QCOMPARE(undo(t, paving), refusals::changedSince.text);
    }

    void anEarlierOrderStillKnowsWhatAnUndoPutBack()
    {
        TinyWorld t;
        std::vector<UndoRecord> stack;
        for (const Command& order : std::initializer_list<Command>{Build{t.kind("smithy"), {10, 10}},
                                                                   LayRoad{t.road("dirt_road"), {0, 0}, {9, 0}},
                                                                   SetPaused{{10, 10}}, Demolish{everywhere}})
            stack.push_back(give(t, order));
        for (const std::string_view orders : {"3", "1", "1", "1"}) {
            const UndoRecord last = stack.back();
            stack.pop_back();
            QCOMPARE(undo(t, last), orders);
            for (UndoRecord& earlier : stack)
                followRestoredIds(earlier, last, t.world);
        }
        QVERIFY(t.world.state.buildings.empty() && t.world.state.roadworks.empty());
    }

    void aSettingGoesBackUnlessItHasBeenChangedSince()
    {
        TinyWorld t;
        const UndoRecord lowering = give(t, SetTarget{t.good("log"), 1, TargetBasis::PerHead});
        QCOMPARE(undo(t, lowering), "1");
        QCOMPARE(t.town().policies[t.good("log")].target, 200);
        QCOMPARE(undo(t, lowering), "0");
        t.order(SetTarget{t.good("log"), 7});
        QCOMPARE(undo(t, lowering), refusals::changedSince.text);
    }

    void noFarmIsPloughedOrEmptiedByAnUndo()
    {
        TinyWorld t;
        const CropKind apple = t.rules().crops.find("apple");
        const CropKind pear = t.rules().crops.find("pear");
        t.town().seeds[apple] = t.town().seeds[pear] = {true};
        const BuildingId orchard = t.built("orchard", 10, 10);
        t.order(SetCrop{{10, 10}, pear});
        const UndoRecord choosing = give(t, SetCrop{{10, 10}, apple});
        t.farm(orchard) = {.sown = 9, .chosenCrop = apple, .crop = apple, .soil = 100};
        QCOMPARE(undo(t, choosing), refusals::alreadyDone.text);
        QCOMPARE(undo(t, give(t, SetCrop{{10, 10}, pear})), "what grew there has been ploughed under");

        const BuildingId pasture = t.built("pasture", 30, 10);
        t.farm(pasture) = {.animals = 5, .livestock = LivestockKind::of(0), .soil = 100};
        QCOMPARE(undo(t, give(t, SetLivestock{{30, 10}, LivestockKind::of(0)})), "1");
        QCOMPARE(t.farm(pasture).animals, 5);
        QCOMPARE(undo(t, give(t, SetLivestock{{30, 10}, LivestockKind::of(1)})),
                 "the animals have been turned out of the pasture");
    }

    void whatCannotBeRestoredIsRefusedWithItsReason()
    {
        TinyWorld t;
        const UndoRecord placing = give(t, Build{t.kind("cottage"), {10, 10}});
        QCOMPARE(undo(t, give(t, FinishBuilding{{10, 10}})), refusals::staged.text);
        QCOMPARE(undo(t, placing), refusals::alreadyBuilt.text);
        t.provide();
        t.put(t.stockpile, "stone", 100);
        t.put(t.stockpile, "log", 50);
        t.put(t.stockpile, "iron", 10);
        t.person(12, 20);
        t.order(SetWorkers{t.rules().builder, 1});
        t.run(seconds(2));
        QCOMPARE(undo(t, give(t, Upgrade{{10, 10}})), "the old building has been pulled down");
        t.town().newcomers = {.waiting = 3, .until = lastTick};
        QCOMPARE(undo(t, give(t, AnswerNewcomers{})), "the newcomers have had their answer");
        QCOMPARE(undo(t, finishUndoRecord(beginUndoRecord(t.world, BuyGoods{t.good("log"), 1}, {}), t.world)),
                 refusals::alreadyBought.text);

        const BuildingId well = t.built("well", 30, 10);
        const UndoRecord condemning = give(t, Demolish{t[well].area});
        dismantle(t.world, well);
        QCOMPARE(undo(t, condemning), refusals::alreadyDone.text);
    }
};
STEADING_SUITE(UndoRecordTest);

} // namespace steading::undo_record_test

#include "undo_record_test.moc"
