#include "game/reports/card.h"
#include "game/reports/hud.h"
#include "game/reports/ledger.h"
#include "game/reports/map_overlay.h"
#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/tick.h"
#include "game/world/queries.h"
#include "game/world/summary.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::town_reports_test {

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
        const protocol::HudReport hud = reports::hudReport(world);
        const TownSummary counted = summarise(world);
        QCOMPARE(hud.population, counted.population);
        QCOMPARE(hud.adults, counted.adults);
        QCOMPARE(hud.homeless, counted.homeless);
    }

    void theBoatHasACardForAsLongAsItIsOnTheRiver()
    {
        World world = *foundWorld({});
        const EntityRef boat{EntityKind::Merchant, 0, 1};
        QVERIFY(std::holds_alternative<std::monostate>(reports::cardOf(world, boat)));
        const GoodKind logs = world.rules->goods.find("log");
        world.state.town.merchant.voyage = Voyage::Moored;
        world.state.town.merchant.wares[logs] = 40;
        const auto card = std::get<protocol::BoatCard>(reports::cardOf(world, boat));
        QVERIFY(card.voyage == "moored" && card.forSale.size() == 1 && card.forSale[0].amount == 40);
    }

    void aHalfGrownTreePromisesHalfItsLogs()
    {
        World world = *foundWorld({});
        FeatureId id;
        for (const Feature& feature : world.state.features)
            if ((*world.rules)[feature.kind].type == FeatureClass::Tree)
                id = world.state.features.idOf(feature);
        world.state.features[id].growth = fullGrowth / 2;
        const auto card = std::get<protocol::LandCard>(reports::cardOf(world, EntityRef::of(EntityKind::Feature, id)));
        QCOMPARE(card.yield.amount, static_cast<int>(harvest(world, id).amount));
    }

    void aCardFollowsItsSiteAndEmptiesWhenThatIsGone()
    {
        World world = *foundWorld({});
        const orders::Build order = *nearestSite(world, world.rules->buildings.find("cottage"));
        QVERIFY(giveOrder(world, order));
        const EntityRef site = EntityRef::of(EntityKind::Building, occupantsOf(world, order.corner).building);
        QVERIFY(giveOrder(world, orders::SetPaused{order.corner}));

        const auto card = std::get<protocol::BuildingCard>(reports::cardOf(world, site));
        QVERIFY(card.kind == order.kind && card.paused && !card.finished);
        QVERIFY(giveOrder(world, orders::Demolish{card.area}));
        QVERIFY(std::holds_alternative<std::monostate>(reports::cardOf(world, site)));
    }

    void theRegionsOverlayCoversEachOpenCellOnce()
    {
        const World world = *foundWorld({});
        const Area corner = Area::around({10, 10}, 40);
        int covered = 0;
        for (const auto& [area, region] : reports::overlayOf(world, protocol::MapOverlay::Regions, corner).patches) {
            for (const Cell cell : area) {
                QCOMPARE(static_cast<int>(world.derived.router->region(cell)), region);
                ++covered;
            }
        }
        for (const Cell cell : corner)
            covered -= passable(world, cell) ? 1 : 0;
        QCOMPARE(covered, 0);
    }

    void walkingTimeGrowsWithTheWayFromTheSelectedDoor()
    {
        const World world = *foundWorld({});
        const Building& cart = *world.state.buildings.begin();
        const Area area = Area::around(cart.door, 30);
        const EntityRef selected = EntityRef::of(EntityKind::Building, world.state.buildings.idOf(cart));
        int checked = 0;
        std::vector<Cell> route;
        for (const auto& [run, band] :
             reports::overlayOf(world, protocol::MapOverlay::WalkingTime, area, selected).patches) {
            QVERIFY(world.derived.router->findRoute(cart.door, run.min, route));
            const double seconds = static_cast<double>(path::costOf(world.derived.router->map(), route)) /
                                   (2 * path::straightLength) * world.rules->body.ticksPerStepCost / ticksPerSecond;
            // The router's way may be a little longer than the best.
            QVERIFY(seconds >= (band - 1) * protocol::secondsPerWalkingBand &&
                    seconds < 1.2 * band * protocol::secondsPerWalkingBand);
            checked += band > 2 ? 1 : 0;
        }
        QVERIFY(checked > 10);
    }

    void aWellCoversTheHomesNearIt()
    {
        World world = *foundWorld({});
        const auto finish = [&](std::string_view key) {
            const orders::Build order = *nearestSite(world, world.rules->buildings.find(key));
            return giveOrder(world, order) && giveOrder(world, orders::FinishBuilding{order.corner}) ? order.corner
                                                                                                     : Cell{};
        };
        const Cell home = finish("cottage");
        const auto cover = [&] {
            int top = 0;
            for (const auto& [area, value] :
                 reports::overlayOf(world, protocol::MapOverlay::FireCover, mapArea(world)).patches)
                top = area.contains(home) ? value : top;
            return static_cast<protocol::FireCover>(top);
        };
        QCOMPARE(cover(), protocol::FireCover::Uncovered);
        finish("well");
        QCOMPARE(cover(), protocol::FireCover::Covered);
    }

    void theLedgerHasEveryGoodAndLabourersCannotBeSet()
    {
        const World world = *foundWorld({});
        const protocol::Ledger ledger = reports::ledgerOf(world);
        QCOMPARE(ledger.goods.size(), world.rules->goods.size());
        QVERIFY(!ledger.trades.at(world.rules->labourer.index()).adjustable);
    }
};
STEADING_SUITE(TownReportsTest);

} // namespace steading::town_reports_test

#include "town_reports_test.moc"
