// Marking and naming districts.
#include "game/steward/advice/district_advice.h"
#include "game/world/logistics/district_finder.h"
#include "game/world/logistics/districts.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::districts_test {

using namespace orders;

class DistrictsTest : public QObject {
    Q_OBJECT

private slots:
    void theLandIsWhoeverMarkedItLast()
    {
        TinyWorld t;
        RandomStream random = RandomStream::of(1, 1);
        auto painted = Grid<int>::filled(64, 48, noDistrict);
        const auto anyCell = [&] {
            const int x = random.between(-4, 63);
            return Cell::at(x, random.between(0, 47));
        };
        for (int stroke = 0; stroke < 60; ++stroke) {
            const Cell from = anyCell();
            const DistrictPatch mark{{from, Cell::at(random.below(64), from.y + 7)}, random.below(4)};
            t.order(MarkDistrict{{mark}});
            for (const Cell cell : Area::between(mark.area.min, mark.area.max).within(painted.area()))
                painted[cell] = mark.district;
            const DistrictFinder districts(t.world);
            for (const Cell cell : painted.area())
                QCOMPARE(districts.at(cell), painted[cell]);
        }
    }

    void theSameLandIsTheSameStateHoweverItWasMarked()
    {
        TinyWorld t;
        for (const Area part : {Area{{0, 0}, {4, 9}}, Area{{5, 5}, {9, 9}}, Area{{3, 0}, {9, 6}}})
            t.order(MarkDistrict{{{part, 2}}});
        QCOMPARE(t.town().districts.land, (std::vector<DistrictPatch>{{{{0, 0}, {9, 9}}, 2}}));
    }

    void whatCannotBeMarkedOrNamedIsRefused()
    {
        TinyWorld t;
        QCOMPARE(t.verdict(MarkDistrict{}), refusals::badAmount.text);
        QCOMPARE(t.verdict(MarkDistrict{{{{{0, 0}, {5, 5}}, 1000}}}), refusals::badAmount.text);
        QCOMPARE(t.verdict(MarkDistrict{{{{{70, 0}, {90, 5}}, 1}}}), refusals::offMap.text);
        QCOMPARE(t.verdict(NameDistrict{0, "None"}), refusals::badAmount.text);
        QCOMPARE(t.verdict(NameDistrict{1, "Two\nlines"}), refusals::badName.text);
        MarkDistrict chequers;
        for (const Cell cell : mapArea(t.world))
            chequers.patches.push_back({{cell, cell}, 1 + (cell.x + cell.y) % 2});
        QCOMPARE(t.verdict(chequers), "the districts would be in too many pieces");
    }

    void aReadyMadeTownsLandGoesToTheNearestMiddle()
    {
        TinyWorld t;
        for (const Command& order : advice::toMarkDistricts(t.world, std::vector<Cell>{{15, 20}, {45, 24}}, 20))
            t.order(order);
        const DistrictFinder districts(t.world);
        QCOMPARE(districts.at({-1, 900}), noDistrict);
        QCOMPARE(districts.at({26, 22}), 1);
        QCOMPARE(districts.at({34, 22}), 2);
        QCOMPARE(districts.at({2, 46}), noDistrict);
        QVERIFY(!districtName(t.town().districts, 2).empty());
        QVERIFY(districtName(t.town().districts, 1) != districtName(t.town().districts, 2));
    }
};
STEADING_SUITE(DistrictsTest);

} // namespace steading::districts_test

#include "districts_test.moc"
