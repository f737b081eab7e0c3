#include "game/sim/systems/buildings/roads/roadworks.h"
#include "tests/game/sim/layout/laid_out.h"
#include "tests/game/sim/roads/hills.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::turned_areas_test {

using namespace orders;

class TurnedAreasTest : public QObject {
    Q_OBJECT

private slots:
    void itsCornersAreTheTwoCellsAtEveryAngle()
    {
        for (int degrees = 0; degrees < Angle::full; ++degrees) {
            const Footprint area = rectangleBetween({30, 12}, {41, 35}, Angle(degrees));
            QVERIFY2(area.covers({30, 12}) && area.covers({41, 35}), qPrintable(QString::number(degrees)));
            QVERIFY(area == rectangleBetween({41, 35}, {30, 12}, Angle(degrees)));
        }
    }

    void aSlantingStripIsClearedAndNothingBesideIt()
    {
        const std::string wood = std::string(40, 'T') + '.';
        LaidOut t({std::vector<std::string_view>(40, wood)});
        const UndoRecord record = t.give(Clear{{{10, 10}, {30, 30}}, Clearable::All, Angle(45)});
        QCOMPARE(t.marks(), 21);
        QCOMPARE(t.undo(record), "undone");
        QCOMPARE(t.marks(), 0);
        QCOMPARE(t.verdict(Clear{{{10, 10}, {64, 30}}, Clearable::All, Angle(45)}), refusals::offMap.text);
        QCOMPARE(t.verdict(Clear{{{10, 10}, {30, 30}}, Clearable::All, Angle(360)}), refusals::badAmount.text);
    }

    void demolishingASlantingStreetSparesItsNeighbours()
    {
        LaidOut t;
        const BuildingId inside = t.built("cottage", 18, 18);
        const BuildingId beside = t.built("cottage", 26, 10);
        t.order(Demolish{{{11, 9}, {29, 31}}, Angle(45)});
        QVERIFY(t[inside].condemned && !t[beside].condemned);
    }

    void aRampRunsAlongATurnedArea()
    {
        LaidOut t;
        generateHeights(t, [](Cell corner) { return corner.x + corner.y < 40 ? 2 * heightPerCell : 0; });
        settle(t, 8);
        t.order(ShapeGround{{{17, 15}, {23, 25}}, Shaping::Ramp, {}, Angle(45)});
        QVERIFY(!earthworkAt(t.world, {23, 15}));
        QVERIFY(finishesRoadworks(t));
        const int fall = heightAt(t.world, {18, 18}) - heightAt(t.world, {19, 19});
        QVERIFY(fall > 50 && fall < 70);
        for (int along = 17; along < 23; ++along) {
            const Cell corner = Cell::at(along, along);
            QCOMPARE(heightAt(t.world, corner) - heightAt(t.world, corner + Cell{1, 1}), fall);
            QCOMPARE(heightAt(t.world, corner + Cell{1, 0}), heightAt(t.world, corner + Cell{0, 1}));
        }
    }
};
STEADING_SUITE(TurnedAreasTest);

} // namespace steading::turned_areas_test

#include "turned_areas_test.moc"
