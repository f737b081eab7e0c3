#include "game/base/geometry/footprint.h"
#include "game/base/random.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <set>

namespace steading::footprint_test {

Footprint anyFootprint(RandomStream& random, int degrees)
{
    const Point middle{random.between(8000, 9000), random.between(8000, 9000)};
    const int width = random.between(1, 12);
    return {middle, Cell::at(width, random.between(1, 12)), Angle(degrees)};
}

std::set<Cell> cellsIn(const Footprint& footprint)
{
    std::set<Cell> cells;
    for (const Cell cell : footprint.cells())
        cells.insert(cell);
    return cells;
}

/// In cells; negative inside.
double distanceOutside(const Footprint& footprint, Cell cell)
{
    const double radians = footprint.angle.degrees * std::numbers::pi / 180;
    const double x = cell.x + 0.5 - footprint.middle.x / 256.0;
    const double y = cell.y + 0.5 - footprint.middle.y / 256.0;
    return std::max(std::abs(x * std::cos(radians) + y * std::sin(radians)) - footprint.size.x / 2.0,
                    std::abs(y * std::cos(radians) - x * std::sin(radians)) - footprint.size.y / 2.0);
}

class FootprintTest : public QObject {
    Q_OBJECT

private slots:
    void everyDegreeIsFoundAgainFromItsWay()
    {
        for (int degrees = 0; degrees < Angle::full; ++degrees) {
            const Point way = turned({5000, 0}, Angle(degrees));
            QCOMPARE(angleOf(way).degrees, degrees);
            QCOMPARE(angleFacing(turned({0, 5000}, Angle(degrees))).degrees, degrees);
            QVERIFY(std::abs(lengthOf(way) - 5000) <= 1);
            QVERIFY(std::abs(sine(Angle(degrees)) - trigScale * std::sin(degrees * std::numbers::pi / 180)) <= 0.5);
        }
        QCOMPARE(Angle::of(-30).degrees, 330);
        QCOMPARE(angleOf({}).degrees, 0);
    }

    void atARightAngleItIsAnAreaWithTheDoorOfItsFacing()
    {
        const Area area{{10, 20}, {13, 25}};
        const std::array<Cell, 4> doors{{{12, 26}, {9, 23}, {11, 19}, {14, 22}}};
        for (std::size_t turn = 0; turn < doors.size(); ++turn) {
            const Footprint footprint = Footprint::over(area, static_cast<Facing>(turn));
            QVERIFY(footprint.bounds() == area && footprint.middleCell() == area.centre());
            QCOMPARE(std::ssize(cellsIn(footprint)), area.cellCount());
            QVERIFY(footprint.door() == doors.at(turn));
        }
    }

    void itCoversTheCellsWhoseCentresAreInside()
    {
        RandomStream random = RandomStream::of(1, 1);
        for (int degrees = 0; degrees < 4 * Angle::full; ++degrees) {
            const Footprint footprint = anyFootprint(random, degrees % Angle::full);
            int index = 0;
            for (const Cell cell : footprint.bounds().grown(2)) {
                const double outside = distanceOutside(footprint, cell);
                const bool isSure = std::abs(outside) > 0.005 && std::min(footprint.size.x, footprint.size.y) > 1;
                QVERIFY(!isSure || footprint.covers(cell) == (outside < 0));
                if (footprint.covers(cell))
                    QVERIFY(footprint.bounds().contains(cell) && footprint.nthCell(index++) == cell);
            }
            QVERIFY(footprint.covers(footprint.middleCell()));
            QCOMPARE(footprint.cellCount(), index);
            QCOMPARE(std::ssize(cellsIn(footprint)), index);
        }
    }

    void theDoorIsBeforeTheFrontAndSharesASideWithACoveredCell()
    {
        RandomStream random = RandomStream::of(2, 1);
        for (int degrees = 0; degrees < 8 * Angle::full; ++degrees) {
            const Footprint footprint = anyFootprint(random, degrees % Angle::full);
            const Cell door = footprint.door();
            QVERIFY(!footprint.covers(door));
            QVERIFY(std::ranges::any_of(sideSteps, [&](Cell step) { return footprint.covers(door + step); }));
            const Point local = footprint.localOf(Point::centreOf(door));
            QVERIFY(std::min(footprint.size.x, footprint.size.y) == 1 ||
                    (std::abs(local.x) <= Point::perCell && local.y >= footprint.size.y * Point::perCell / 2 - 2));
        }
    }

    void twoThatAbutOnALineOfCentresShareNoCellAndLeaveNone()
    {
        for (const Angle angle : {Facing::South, Facing::West, Facing::North, Facing::East}) {
            const Footprint one{Point::centreOf({20, 20}), {4, 4}, angle};
            const Footprint next{one.pointAt({4 * Point::perCell, 0}), {4, 4}, angle};
            std::set<Cell> both = cellsIn(one);
            both.merge(cellsIn(next));
            QVERIFY(both == cellsIn({one.pointAt({2 * Point::perCell, 0}), {8, 4}, angle}));
            QCOMPARE(both.size(), 32U);
        }
    }
};
STEADING_SUITE(FootprintTest);

} // namespace steading::footprint_test

#include "footprint_test.moc"
