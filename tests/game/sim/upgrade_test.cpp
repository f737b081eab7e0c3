#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/upgrades.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/people/housing.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::upgrade_test {

class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void aFamilyStaysUntilItsHomeCanBeRebuilt()
    {
        TinyWorld t;
        t.provide();
        t.person(30, 20);
        t.person(30, 21);
        const std::array homes{t.built("cottage", 10, 10), t.built("cottage", 20, 10), t.built("cottage", 30, 10)};
        for (const BuildingId home : homes)
            t.order(orders::Upgrade{t.cellOf(home)});
        const auto standing = [&] { return std::ssize(buildingsOf(t.world, t.kind("cottage"))); };
        const auto delay = [&] { return delayOfUpgrade(t.world, homes.back()).reason; };
        t.run(seconds(10));
        QVERIFY(standing() == 3 && delay() == Reason::NoMaterials);
        t.put(t.stockpile, "log", 40);
        t.put(t.stockpile, "stone", 70);
        t.put(t.stockpile, "iron", 12);
        t.run(seconds(10));
        QVERIFY(standing() == 3 && delay() == Reason::NoBuilders);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        t.run(seconds(10));
        QVERIFY(standing() == 2 && delay() == Reason::BuildersBusy);
        t.run(months(7));
        QVERIFY(standing() == 1 && delay() == Reason::NoMaterials && t[homes.back()].inUse());
    }

    void anUpgradeThatWaitsCanBeCalledOff()
    {
        TinyWorld t;
        const BuildingId cottage = t.built("cottage", 10, 10);
        t.order(orders::Upgrade{{10, 10}});
        QVERIFY(awaitsUpgrade(t.world, cottage));
        t.order(orders::Upgrade{{10, 10}, false});
        QVERIFY(!awaitsUpgrade(t.world, cottage));
    }

    void aCondemnedBuildingIsUsedUntilABuilderComes()
    {
        TinyWorld t({.month = 10});
        t.provide();
        t.put(t.stockpile, "log", 60);
        t.order(orders::SetTarget{t.good("firewood"), 1000});
        const BuildingId cottage = t.built("cottage", 20, 20);
        const BuildingId yard = t.built("woodcutter", 30, 20);
        const CitizenId tenant = t.person(22, 26);
        moveTo(t.world, tenant, cottage);
        QVERIFY(t.runUntil([&] { return t[tenant].workplace == yard; }, seconds(20)));
        t.order(orders::Demolish{{{20, 20}, {30, 20}}});
        t.run(months(1));
        QVERIFY(t[tenant].home == cottage && isHeated(t.world, t[cottage]) && t.account("firewood").made > 0);
        t.person(22, 26);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        QVERIFY(t.runUntil([&] { return t[cottage].workDone > 0; }, months(3)));
        QVERIFY(t[tenant].home != cottage);
    }

    void nobodyUpgradesToWhatCannotBeBuilt()
    {
        for (const bool buildable : {true, false}) {
            TinyWorld t({.mod = std::string("[buildings.stone_house]\nbuildable = ") + (buildable ? "true" : "false")});
            const BuildingId cottage = t.built("cottage", 10, 10);
            QCOMPARE(t.verdict(orders::Upgrade{{10, 10}}), buildable ? "allowed" : refusals::notBuildable.text);
            QCOMPARE(static_cast<bool>(upgradeOf(t.world, t[cottage])), buildable);
        }
    }

    void anUpgradeMakesNoSecondOfWhatIsUnique()
    {
        TinyWorld t({.mod = "[buildings.stone_house]\nunique = true\nupgrade = 'stone_house'"});
        t.built("cottage", 10, 10);
        t.built("cottage", 20, 10);
        t.order(orders::Upgrade{{10, 10}});
        QCOMPARE(t.verdict(orders::Upgrade{{20, 10}}), refusals::onlyOne.text);
        t.order(orders::FinishBuilding{{10, 10}});
        QCOMPARE(t.verdict(orders::Upgrade{{10, 10}}), "allowed");
    }

    void anUpgradeNeedsTheSiteThatTheBetterKindDoes()
    {
        TinyWorld t({.map = {"~~."}, .mod = "[buildings.stone_house]\nsiting = 'shore'"});
        t.built("cottage", 2, 10, Facing::East);
        t.built("cottage", 20, 10);
        QCOMPARE(t.verdict(orders::Upgrade{{2, 10}}), "allowed");
        QCOMPARE(t.verdict(orders::Upgrade{{20, 10}}), refusals::needsShore.text);
    }
};
STEADING_SUITE(UpgradeTest);

} // namespace steading::upgrade_test

#include "upgrade_test.moc"
