#include "game/sim/orders/siting.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::upgrade_test {

class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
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
