// Crowds a small land with buildings at every angle, by every order that can place one, and checks with a flood fill of
// its own that all open ground stays joined.
#include "game/sim/orders/frontage.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/moving.h"
#include "game/sim/systems/buildings/upgrades.h"
#include "game/world/edit/people.h"
#include "tests/game/sim/layout/laid_out.h"
#include "tests/game/sim/random_orders.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <map>

namespace steading::walling_in_test {

using namespace orders;

constexpr Area crowded{{0, 0}, {27, 23}};
constexpr Cell outside{60, 44};

/// The first citizen or door that cannot be walked to from outside. Ground that has been left behind may be enclosed.
std::string firstWalledIn(const World& world)
{
    auto reached = Grid<std::uint8_t>::filled(mapArea(world).width(), mapArea(world).height());
    std::vector<Cell> frontier{outside};
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Cell step : sideSteps)
            if (passable(world, cell + step) && std::exchange(reached[cell + step], 1) == 0)
                frontier.push_back(cell + step);
    }
    const auto spelt = [](std::string_view what, Cell cell) {
        return std::string(what) + ' ' + std::to_string(cell.x) + ',' + std::to_string(cell.y);
    };
    for (const Citizen& citizen : world.state.citizens)
        if (const Cell cell = presentCell(world, citizen); reached[cell] == 0)
            return spelt("citizen", cell);
    for (const Building& building : world.state.buildings)
        if (!(*world.rules)[building.kind].isOrnament() &&
            (reached[building.door] == 0 || !connected(world, outside, building.door)))
            return spelt("door", building.door);
    return "nobody";
}

class Crowder {
public:
    Crowder(LaidOut& town, std::uint64_t seed) : m_town(town), m_random(RandomStream::of(seed, 1)) {}

    /// Most orders in a crowded land fail for want of room, and test nothing.
    Command anyOrderWithRoom()
    {
        for (;;) {
            Command order = anyOrder();
            if (const CheckedOrder plan = check(m_town.world, order); plan || plan.error().reason == refusals::cutsOff)
                return order;
        }
    }

    Command anyOrder()
    {
        const Cell building = anyCell();
        const Build build = anyBuild(anyCell());
        const Cell near = building + Cell::at(m_random.between(-6, 2), 0) + Cell::at(0, m_random.between(-6, 2));
        switch (m_random.below(12)) {
        case 0:
            return BuildGroup{{build, anyBuild(build.corner + Cell{4, 1}), anyBuild(build.corner + Cell{1, 4})}};
        case 1:
            return BuildRow{build.kind, building, near, build.planned};
        case 2:
        case 3:
        case 4:
            return Move{building, near, build.angle, build.offset};
        case 5:
            return Release{Area::around(building, 4), m_random.chance(3, 4)};
        case 6:
            return m_random.chance(1, 8) ? Command(Demolish{{building, building}}) : Upgrade{building};
        default:
            return build;
        }
    }

    /// Does at once what would take labourers and builders months, so that things are finished in any order.
    /// False if it found nothing to do.
    bool finishOne()
    {
        World& world = m_town.world;
        const BuildingId id = m_town.at(anyCell());
        if (!id || (!m_town[id].isSite() && !destinationOf(world, id) && !awaitsUpgrade(world, id)))
            return false;
        if (m_town[id].condemned) {
            dismantle(world, id);
        } else if (destinationOf(world, id)) {
            addMovingWork(world, id, months(12));
            advanceMove(world, id);
        } else if (awaitsUpgrade(world, id)) {
            beginUpgrade(world, id);
        } else if (m_town[id].stage != Stage::Clearing) {
            completeSite(world, id);
        }
        return true;
    }

    /// In the tightest places, where they are likeliest to be shut in.
    void scatterPeople()
    {
        for (const Citizen& citizen : m_town.world.state.citizens)
            if (const Cell cell = anyCell(); passable(m_town.world, cell) && connected(m_town.world, outside, cell))
                placeAt(m_town.world, m_town.world.state.citizens.idOf(citizen), cell);
    }

private:
    Cell anyCell()
    {
        const int x = m_random.between(crowded.min.x, crowded.max.x);
        return Cell::at(x, m_random.between(crowded.min.y, crowded.max.y));
    }

    Build anyBuild(Cell corner)
    {
        constexpr std::array kinds{"cottage",  "cottage", "well",      "well",  "smokehouse",
                                   "gatherer", "barn",    "stockpile", "hedge", "hedge"};
        return {.kind = m_town.kind(kinds.at(static_cast<std::size_t>(m_random.below(kinds.size())))),
                .corner = corner,
                .angle = Angle(m_random.below(Angle::full)),
                .offset = {m_random.below(Point::perCell), m_random.below(Point::perCell)},
                .planned = m_random.chance(1, 5)};
    }

    LaidOut& m_town;
    RandomStream m_random;
};

class WallingInTest : public QObject {
    Q_OBJECT

private slots:
    void noOrderAtAnyAngleShutsInAPersonOrADoor()
    {
        std::map<std::size_t, int> accepted;
        int refusedForThat = 0;
        for (int round = 0; round < roundsToRun(3); ++round) {
            LaidOut t({{"......~~............^^^.", "......~~............^^^.", "......~~.", "."}});
            for (int x = 0; x < 40; ++x)
                t.person(x, 40);
            Crowder crowder(t, static_cast<std::uint64_t>(round));
            for (int step = 0; step < 300; ++step) {
                const Command order = crowder.anyOrderWithRoom();
                const Result<void, Refusal> given = giveOrder(t.world, order);
                accepted[order.index()] += given ? 1 : 0;
                refusedForThat += !given && given.error().reason == refusals::cutsOff ? 1 : 0;
                if (!crowder.finishOne() && !given)
                    continue;
                if (const std::string shut = firstWalledIn(t.world); shut != "nobody")
                    QFAIL(qPrintable(QString("round %1, step %2: %3").arg(round).arg(step).arg(shut.c_str())));
                crowder.scatterPeople();
            }
            t.audit();
        }
        QVERIFY2(refusedForThat > 30, qPrintable(QString::number(refusedForThat)));
        for (const auto& [order, count] : accepted)
            QVERIFY2(count >= 3, qPrintable(QString("%1 of order %2").arg(count).arg(order)));
    }

    void aTurnedHouseMayNotPlugTheMouthOfAYard()
    {
        LaidOut t({{".........^.", ".........^.", ".........^.", ".........^.", ".........^.", ".........^.",
                    "^^^^..^^^^.", "."}});
        t.person(2, 2);
        QCOMPARE(t.verdict(buildAt(t.rules(), t.kind("cottage"), {5 * 256, 9 * 256 + 40}, Angle(10))),
                 refusals::cutsOff.text);
        QCOMPARE(t.verdict(buildAt(t.rules(), t.kind("cottage"), {5 * 256, 11 * 256}, Angle(10))), "allowed");
    }
};
STEADING_SUITE(WallingInTest);

} // namespace steading::walling_in_test

#include "walling_in_test.moc"
