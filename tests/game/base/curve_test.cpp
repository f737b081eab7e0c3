#include "game/base/geometry/curve.h"
#include "game/base/random.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <algorithm>
#include <cstdlib>

namespace steading::curve_test {

Curve anyCurve(RandomStream& random, int reach)
{
    Curve curve;
    for (Cell* cell : {&curve.from, &curve.through, &curve.to})
        for (std::int16_t* axis : {&cell->x, &cell->y})
            *axis = static_cast<std::int16_t>(random.between(0, reach));
    return curve;
}

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    void itsCellsJoinItsThreeSideBySide()
    {
        RandomStream random = RandomStream::of(1, 1);
        for (int round = 0; round < 600; ++round) {
            const Curve curve = anyCurve(random, round % 3 == 0 ? 4 : round % 50 == 1 ? 2047 : 60);
            const std::vector<Cell> cells = cellsOf(curve);
            QVERIFY(cells.front() == curve.from && cells.back() == curve.to);
            QVERIFY(std::ranges::count(cells, curve.through) > 0);
            for (std::size_t next = 1; next < cells.size(); ++next)
                QCOMPARE(squaredDistance(cells[next - 1], cells[next]), 1);
        }
    }

    void noCellStraysFromTheLine()
    {
        const Curve curve{{100, 90}, {120, 80}, {140, 95}};
        for (const Cell cell : cellsOf(curve))
            QVERIFY(distanceBetween(Point::centreOf(cell), nearestOn(curve, Point::centreOf(cell)).on) <= 184);
    }

    void aSymmetricCurveRunsLevelAtItsCrown()
    {
        const RoadPlace crown = nearestOn({{10, 30}, {30, 10}, {50, 30}}, Point::centreOf({30, 2}));
        QVERIFY(distanceBetween(crown.on, Point::centreOf({30, 10})) < 24);
        QVERIFY(crown.along.x >= 255 && std::abs(crown.along.y) <= 3);
    }

    void aStraightOneKeepsToItsLine()
    {
        for (const Point point : pointsOf(Curve::straight({0, 0}, {30, 10})))
            QVERIFY(std::abs((point.x - 128) - 3 * (point.y - 128)) <= 3);
        QCOMPARE(cellsOf(Curve::straight({4, 4}, {4, 4})).size(), 1U);
    }

    void distancesAreRoundedDown()
    {
        QCOMPARE(distanceBetween({0, 0}, {0, 0}), 0);
        QCOMPARE(distanceBetween({0, 0}, {1, 1}), 1);
        QCOMPARE(distanceBetween({-300'000, 0}, {0, 400'000}), 500'000);
        QCOMPARE(distanceBetween({-300'000, 0}, {0, 399'999}), 499'999);
    }
};
STEADING_SUITE(CurveTest);

} // namespace steading::curve_test

#include "curve_test.moc"
