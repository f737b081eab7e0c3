#include "game/sim/systems/people/housing.h"
#include "game/steward/advice/chain_advice.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::economy_test {
namespace {

bool names(const std::vector<advice::WantedBuilding>& wanted, BuildingKind kind)
{
    return std::ranges::count(wanted, kind, &advice::WantedBuilding::kind) > 0;
}

struct Hamlet : TinyWorld {
    explicit Hamlet(const std::string& mod = {}) : TinyWorld({.mod = mod})
    {
        provide();
        order(orders::GrantRank{2});
        put(stockpile, "log", 60);
        put(stockpile, "stone", 40);
    }

    advice::Economy economy() const { return {world, Strategy::Mixed}; }
};

} // namespace

class EconomyTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatIsOpenCanBeMade()
    {
        const Hamlet t;
        QVERIFY(t.economy().canMake(t.good("pottery")) && t.economy().canMake(t.good("linen")));
        QVERIFY(!t.economy().canMake(t.good("furniture")) && !t.economy().canMake(t.good("wine")));
    }

    void aNeedIsFollowedDownItsChain()
    {
        const Hamlet t;
        const advice::Economy economy = t.economy();
        // Three households may rise, and each uses three pots a year. The dairy that is yet to be built
        // adds two. Three pots take five clay, and each use of them is rounded up.
        QCOMPARE(economy.yearlyNeed(t.good("pottery")), 11);
        QCOMPARE(economy.yearlyNeed(t.good("clay")), 20);
        QCOMPARE(economy.yearlyNeed(t.good("furniture")), 0);
    }

    void makersAreWantedUntilTheirGoodsAreInStore()
    {
        Hamlet t;
        QVERIFY(names(advice::wantedMakers(t.world, t.economy()), t.kind("potter")));
        t.put(t.barn, "pottery", 40);
        QVERIFY(!names(advice::wantedMakers(t.world, t.economy()), t.kind("potter")));
        QVERIFY(names(advice::wantedMakers(t.world, t.economy()), t.kind("clay_pit")));
    }

    void anotherWorkshopIsWantedNearInputsThatLieBeyondTheFirstOnesReach()
    {
        Hamlet t("schema = 2\nbody.longest_walk = 30");
        t.put(t.stockpile, "clay", 200);
        const BuildingId potter = t.built("potter", 2, 2);
        const auto nearTheClay = [&] {
            const std::vector<advice::WantedBuilding> wanted = advice::wantedMakers(t.world, t.economy());
            const auto found = std::ranges::find(wanted, t.kind("potter"), &advice::WantedBuilding::kind);
            return found != wanted.end() && found->within && found->within->centre == t[t.stockpile].door;
        };
        QVERIFY(!nearTheClay());
        t.person(4, 8);
        QVERIFY(t.runUntil([&] { return t[potter].stall == Reason::NoMaterials; }, months(1)));
        QVERIFY(nearTheClay());
    }

    void aWellIsWantedNearTheHomeThatLacksOne()
    {
        Hamlet t;
        const BuildingId home = t.built("cottage", 20, 20);
        moveTo(t.world, t.person(21, 28), home);
        t.run(months(1) + seconds(10));
        const std::vector<advice::WantedBuilding> wanted = advice::wantedServices(t.world);
        const auto well = std::ranges::find(wanted, t.kind("well"), &advice::WantedBuilding::kind);
        QVERIFY(well != wanted.end());
        QCOMPARE(well->within.value_or(Circle{}).centre, t[home].door);
        t.site("well", 27, 22);
        QVERIFY(!names(advice::wantedServices(t.world), t.kind("well")));
    }
};
STEADING_SUITE(EconomyTest);

} // namespace steading::economy_test

#include "economy_test.moc"
