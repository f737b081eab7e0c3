#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/sim/orders/siting.h"
#include "game/sim/tick.h"
#include "game/steward/land/plots.h"
#include "game/steward/steward.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/random_orders.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::site_search_test {

using Work = std::map<std::string, std::int64_t>;

Work workOf(const std::function<void()>& task)
{
    profile::Recording recording;
    profile::Recorder recorder(recording, "test");
    recorder.begin();
    task();
    recorder.end(profile::IterationKind::Task);
    Work work;
    recording.read([&](const profile::Profile& measured) {
        for (const profile::CountColumn& counter : measured.tasks.counters)
            work[counter.name] = static_cast<std::int64_t>(counter.total);
    });
    return work;
}

QString placeOf(const std::optional<orders::Build>& order)
{
    return order ? QString("%1 %2 facing %3").arg(order->corner.x).arg(order->corner.y).arg(order->angle.degrees)
                 : "nowhere";
}

QString nearestOf(const World& world, BuildingKind kind)
{
    const Result<orders::Build, Refusal> site = nearestSite(world, kind);
    return placeOf(site ? std::optional(*site) : std::nullopt);
}

std::optional<orders::Build> plotOf(const World& world, BuildingKind kind)
{
    return findPlot(world, kind, world.state.town.centre, 60);
}

class SiteSearchTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsRememberedChangesNoAnswer()
    {
        for (int seed = 0; seed < roundsToRun(2); ++seed) {
            World world = *foundWorld({.seed = static_cast<std::uint64_t>(seed), .town = TownSize::Small});
            RandomStream random = RandomStream::of(world.state.seed, 1);
            std::vector<BuildingKind> kinds;
            for (const char* key : {"well", "cottage", "field", "gatherer", "hunter", "fisher", "mine"})
                kinds.push_back(world.rules->buildings.find(key));
            for (int round = 0; round < 60; ++round) {
                QVERIFY(giveOrder(world, randomOrder(world, random)));
                const BuildingKind built = kinds[static_cast<std::size_t>(round) % kinds.size()];
                if (const std::optional<orders::Build> plot = plotOf(world, built))
                    QVERIFY(giveOrder(world, *plot));
                QVERIFY(giveOrder(world, *nearestSite(world, kinds[static_cast<std::size_t>(round) % 2])));
                for (int tick = 0; tick < 600; ++tick)
                    runTick(world);
                const World fresh = makeWorld(world.rules, world.state);
                for (const BuildingKind kind : kinds) {
                    QCOMPARE(nearestOf(world, kind), nearestOf(fresh, kind));
                    QCOMPARE(placeOf(plotOf(world, kind)), placeOf(plotOf(fresh, kind)));
                }
            }
        }
    }

    void aBridgeOpensTheFarBank()
    {
        TinyWorld t({.map = {"......~~."}});
        t.town().centre = {2, 10};
        const BuildingKind market = t.kind("market");
        QCOMPARE(nearestOf(t.world, market), "nowhere");
        QVERIFY(!plotOf(t.world, market));

        t.order(orders::LayRoad{t.road("bridge"), {6, 40}, {7, 40}});
        t.put(t.built("stockpile", 0, 30), "log", 2);
        t.person(3, 40);
        QVERIFY(t.runUntil([&] { return connected(t.world, {2, 10}, {20, 10}); }, months(1)));
        QCOMPARE(nearestSite(t.world, market)->corner.x, 8);
        QVERIFY(plotOf(t.world, market));
    }

    void theForestersWoodsAreNotBuiltOver()
    {
        World world = *foundWorld({});
        world.state.valley.lodes.clear();
        const orders::Build lodge = *plotOf(world, world.rules->buildings.find("forester"));
        QVERIFY(giveOrder(world, lodge));
        const Cell middle = placementOf(*world.rules, lodge).area.centre();
        int fields = 0;
        for (; const auto plot = findPlot(world, world.rules->buildings.find("field"), world.state.town.centre, 90);
             ++fields) {
            QVERIFY(giveOrder(world, *plot));
            const Cell heart = placementOf(*world.rules, *plot).area.centre();
            QVERIFY(squaredDistance(heart, middle) > 18 * 18 || world.rules->ground.cells[heart].woodland < 50);
        }
        QCOMPARE_GT(fields, 30);
    }

    void eachOfManyWellsCostsTheSame()
    {
        World world = *foundWorld({});
        const auto sitesForWells = [&](int wells) {
            return workOf([&] {
                       for (int well = 0; well < wells; ++well)
                           QVERIFY(giveOrder(world, *nearestSite(world, world.rules->buildings.find("well"))));
                   })
                .at("sites examined");
        };
        QCOMPARE_LE(sitesForWells(500), 500 * 40);
        QCOMPARE_LE(sitesForWells(1500), 1500 * 40);
    }

    void aSearchThatFailedIsNotMadeAgain()
    {
        World world = *foundWorld({});
        for (const char* key : {"gatherer", "fisher", "mine", "field", "hunter", "cottage"}) {
            const BuildingKind kind = world.rules->buildings.find(key);
            while (const std::optional<orders::Build> plot = plotOf(world, kind))
                QVERIFY(giveOrder(world, *plot));
            Work again = workOf([&] { QVERIFY(!plotOf(world, kind)); });
            QCOMPARE(again["sites examined"], 0);
            QCOMPARE(again["cells rated"], 0);
            // Wildlife comes and goes.
            if ((*world.rules)[kind].worksOn != WorksOn::Wildlife)
                QCOMPARE(again["plots rated"], 0);
        }
    }

    void theStewardOfACityLooksAtLittleLand()
    {
        World world = *foundWorld({.town = TownSize::Large});
        const Work work = workOf([&] {
            for (int tick = 0; tick < months(6); ++tick) {
                for (const Command& order : stewardOrders(world))
                    QVERIFY(giveOrder(world, order));
                runTick(world);
                world.events.clear();
            }
        });
        // About twice the work when these were set.
        QCOMPARE_LE(work.at("sites examined"), 250'000);
        QCOMPARE_LE(work.at("plots rated"), 35'000);
        QCOMPARE_LE(work.at("cells rated"), 1'600'000);
    }
};
STEADING_SUITE(SiteSearchTest);

} // namespace steading::site_search_test

#include "site_search_test.moc"
