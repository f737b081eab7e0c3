#include "game/present/reports/card.h"
#include "game/present/reports/hud.h"
#include "game/present/reports/map_overlay.h"
#include "game/present/reports/town.h"
#include "game/sim/commands/commands.h"
#include "game/sim/commands/siting.h"
#include "game/sim/tick.h"
#include "game/world/queries.h"
#include "game/world/summary.h"
#include "game/worldgen/start.h"

#include <QTest>

using namespace steading;

class TownReportsTest : public QObject {
    Q_OBJECT

private slots:
    void theHudsRunningTotalsEqualACountOfEveryone_data()
    {
        QTest::addColumn<bool>("readyMade");
        QTest::newRow("founders") << false;
        QTest::newRow("a small town") << true;
    }

    void theHudsRunningTotalsEqualACountOfEveryone()
    {
        QFETCH(bool, readyMade);
        World world = *foundWorld({.town = readyMade ? std::optional(TownSize::Small) : std::nullopt});
        for (int tick = 0; tick < 600; ++tick)
            runTick(world);
        const protocol::HudReport hud = present::hudReport(world);
        const TownSummary counted = summarise(world);
        QCOMPARE(hud.population, counted.population);
        QCOMPARE(hud.adults, counted.adults);
        QCOMPARE(hud.homeless, counted.homeless);
    }

    void aCardFollowsItsSiteAndEmptiesWhenThatIsGone()
    {
        World world = *foundWorld({});
        const orders::Build order = *nearestSite(world, world.rules->buildings.find("cottage"));
        QVERIFY(giveOrder(world, order));
        const EntityRef site = EntityRef::of(EntityKind::Building, occupantsOf(world, order.corner).building);
        QVERIFY(giveOrder(world, orders::SetPaused{order.corner}));

        const auto card = std::get<protocol::BuildingCard>(present::cardOf(world, site));
        QVERIFY(card.kind == order.kind && card.paused && !card.finished);
        QVERIFY(giveOrder(world, orders::Demolish{card.area}));
        QVERIFY(std::holds_alternative<std::monostate>(present::cardOf(world, site)));
    }

    void theRegionsOverlayCoversEachOpenCellOnce()
    {
        const World world = *foundWorld({});
        const Area corner = Area::around({10, 10}, 40);
        int covered = 0;
        for (const auto& [area, region] : present::overlayOf(world, protocol::MapOverlay::Regions, corner).patches) {
            for (const Cell cell : area) {
                QCOMPARE(static_cast<int>(world.derived.router->region(cell)), region);
                ++covered;
            }
        }
        for (const Cell cell : corner)
            covered -= passable(world, cell) ? 1 : 0;
        QCOMPARE(covered, 0);
    }

    void onlyWhatIsWatchedIsReported()
    {
        const World world = *foundWorld({});
        const protocol::TownReport report = present::townReport(world, {.town = true, .ledger = true});
        QVERIFY(!report.people);
        QCOMPARE(report.ledger->goods.size(), world.rules->goods.size());
        QVERIFY(!report.ledger->trades.at(world.rules->labourer.index()).adjustable);
    }
};

QTEST_GUILESS_MAIN(TownReportsTest)
#include "town_reports_test.moc"
