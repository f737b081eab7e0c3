#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/farms/soil.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/worked_land.h"
#include "game/world/invariants.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::land_memory_test {
namespace {

/// A 9 x 9 field at 10 10, as an edit would leave it.
BuildingId tiredField(TinyWorld& t, Percent soil)
{
    const BuildingId field = t.built("field", 10, 10);
    t.farm(field).soil = soil;
    fitToRules(t.world.state, t.rules());
    return field;
}

/// Returns how many batches it gave.
int workOut(TinyWorld& t, BuildingId quarry)
{
    int batches = 0;
    for (; !isWorkedOut(t.world, t[quarry]); ++batches)
        digBatch(t.rules(), t.world.state, quarry);
    t.audit();
    return batches;
}

} // namespace

class LandMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void anyFarmHasTheSoilOfItsCells_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<int>("x");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("soil");
        QTest::newRow("the same") << QByteArray("field") << 10 << 9 << 10;
        QTest::newRow("shifted") << QByteArray("field") << 11 << 9 << 20;
        QTest::newRow("wider") << QByteArray("field") << 10 << 10 << 19;
        QTest::newRow("an orchard") << QByteArray("orchard") << 10 << 9 << 10;
        QTest::newRow("beside it") << QByteArray("field") << 19 << 9 << 100;
    }

    void anyFarmHasTheSoilOfItsCells()
    {
        QFETCH(QByteArray, kind);
        QFETCH(int, x);
        QFETCH(int, width);
        TinyWorld t;
        t.order(orders::Demolish{t[tiredField(t, 10)].area});
        t.order(orders::Build{t.kind(kind.data()), Cell::at(x, 10), Facing::South, Cell::at(width, 9)});
        QTEST(int{t.farm(occupantsOf(t.world, Cell::at(x, 10)).building).soil}, "soil");
    }

    void aNewFieldIsNoChangeOfCrop()
    {
        TinyWorld t;
        const auto reapWheat = [&] {
            const BuildingId field = t.built("field", 10, 10);
            for (const Cell cell : t[field].area)
                takeHarvest(t.world, cell, t.rules().crops.find("wheat"));
            dismantle(t.world, field);
            return meanSoil(t.rules(), t.world.state, Footprint::over({{10, 10}, {18, 18}}));
        };
        QCOMPARE(reapWheat(), 100);
        QCOMPARE(reapWheat(), 90);
    }

    void openLandMendsNoFasterThanFallow()
    {
        TinyWorld t({.month = 1});
        const BuildingId fallow = tiredField(t, 20);
        const BuildingId gone = t.built("field", 30, 10);
        t.farm(gone).soil = 20;
        fitToRules(t.world.state, t.rules());
        dismantle(t.world, gone);
        t.run(months(12));
        QCOMPARE(t.farm(fallow).soil, 25);
        QCOMPARE(t.farm(t.built("field", 30, 10)).soil, 25);
    }

    void aShiftedQuarryGivesOnlyWhatIsUnderItsNewCells()
    {
        TinyWorld t({.mod = "[buildings.quarry]\ndeposit = 90"});
        const BuildingId first = t.built("quarry", 10, 10);
        QCOMPARE(workOut(t, first), 90);
        dismantle(t.world, first);
        QCOMPARE(t.verdict(orders::Build{t.kind("quarry"), {10, 10}, Facing::North}), refusals::workedOut.text);
        const BuildingId shifted = t.built("quarry", 11, 10);
        QCOMPARE(workOut(t, shifted), 10);
        dismantle(t.world, shifted);
        QCOMPARE(t.verdict(orders::Build{t.kind("quarry"), {11, 10}}), refusals::workedOut.text);
    }

    void landThatWasNeverWorkedTakesNoRoom()
    {
        TinyWorld t;
        t.built("field", 10, 10);
        const BuildingId quarry = t.built("quarry", 24, 8);
        t.run(months(6));
        const State& state = t.world.state;
        QVERIFY(state.soil.cells.empty() && state.dug.cells.empty());
        workOut(t, quarry);
        QCOMPARE(state.dug.patches.size(), 4U);
    }

    void damagedPatchesAreRefused()
    {
        TinyWorld t;
        tiredField(t, 20);
        using Damage = void (*)(SparseGrid<FarmedCell>&);
        for (const Damage damage : std::initializer_list<Damage>{
                 [](auto& soil) { soil.cells.pop_back(); }, [](auto& soil) { soil.patches[0].slot = 99; },
                 [](auto& soil) { soil.patches[0].slot = soil.patches[1].slot; },
                 [](auto& soil) { ++soil.patches[0].corner.x; },
                 [](auto& soil) { std::swap(soil.patches[0], soil.patches[1]); }}) {
            State state = t.world.state;
            damage(state.soil);
            fitToRules(state, t.rules());
            QVERIFY(!checkState(t.rules(), state, Rigour::Loadable));
        }
    }
};
STEADING_SUITE(LandMemoryTest);

} // namespace steading::land_memory_test

#include "land_memory_test.moc"
