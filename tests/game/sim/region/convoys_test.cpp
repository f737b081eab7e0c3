// The town's own barges: building, loading and sailing them, and all that can go wrong meanwhile.
#include "game/reflect/encoding/codec.h"
#include "game/reflect/hash.h"
#include "game/reflect/type_of.h"
#include "game/sim/jobs/job.h"
#include "game/sim/orders/undo/undo_setting.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/systems/region/neighbours.h"
#include "game/sim/tick.h"
#include "game/world/invariants.h"
#include "game/world/region/convoys.h"
#include "tests/game/sim/region/trading_town.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::convoys_test {
namespace {

template <class Order>
Order potteryForWheat(TradingTown& t, BuildingId yard, int pottery, int wheat)
{
    return {t.cellOf(yard), t.testham, {t.lot("pottery", pottery)}, {t.lot("wheat", wheat)}};
}

bool reaches(TradingTown& t, ConvoyStage stage)
{
    return t.runUntil([&] { return t.convoy().stage == stage; }, months(3));
}

} // namespace

class ConvoysTest : public QObject {
    Q_OBJECT

private slots:
    void aYardSaysWhatItLacksAndThenBuildsABargeOfIt()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(0);
        t.put(t.stockpile, "planks", 45);
        t.put(t.stockpile, "iron", 4);
        QVERIFY(t.runUntil([&] { return t[yard].stallGood == t.good("rope"); }, months(2)));
        t.put(t.barn, "rope", 4);
        QVERIFY(t.runUntil([&] { return t.convoy().vessels == 1; }, months(4)));
        QCOMPARE(t.account("planks").used, 40);
        QCOMPARE(delayOf(t.world, t.convoy()), ConvoyDelay::NoOrders);
    }

    void aConvoyIsLoadedSailsTradesAndIsUnloaded()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(1);
        t.put(t.barn, "pottery", 120);
        t.order(potteryForWheat<orders::SendConvoy>(t, yard, 100, 1000));
        QCOMPARE(delayOf(t.world, t.convoy()), ConvoyDelay::Loading);
        QVERIFY(reaches(t, ConvoyStage::Outward));
        const Tick left = t.world.state.tick;
        QVERIFY(t.stock(t.barn, "pottery") == 20 && t.account("pottery").held() == 120);
        QVERIFY(reaches(t, ConvoyStage::Home));
        QCOMPARE((t.world.state.tick - left + seconds(1)) / months(1), 2);
        QCOMPARE(t.town().region.bought[t.good("wheat")], 1000U);
        const auto unsold = static_cast<int>(t.account("pottery").held());
        QVERIFY(unsold > 50 && unsold < 70);
        QVERIFY(
            t.runUntil([&] { return t.stock(yard, "wheat") == 0 && t.stock(t.barn, "pottery") == unsold; }, months(2)));
        QCOMPARE(t.count(EventKind::ConvoyLeft), 1);
    }

    void itCarriesNoMoreThanItHoldsEitherWay()
    {
        TradingTown t("[goods.pottery]\nvalue = 200");
        const BuildingId yard = t.boatyard(1);
        t.order(potteryForWheat<orders::SendConvoy>(t, yard, 2000, 8000));
        t.put(yard, "pottery", 2000);
        QVERIFY(reaches(t, ConvoyStage::Outward));
        QCOMPARE(t.convoy().cargo[t.good("pottery")], 750);
        QVERIFY(reaches(t, ConvoyStage::Homeward));
        QVERIFY(weightOf(t.rules(), cargoOf(t.convoy())) <= 6000);
    }

    void aRouteRepeatsUntilItsTargetsAreMet()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(1);
        t.put(t.barn, "pottery", 200);
        t.order(orders::SetTarget{t.good("iron"), 50});
        t.order(orders::SetTradeRoute{t.cellOf(yard), t.testham, {t.lot("pottery", 20)}, {t.lot("iron", 20)}});
        t.run(months(14));
        QCOMPARE(t.town().region.voyages, 3U);
        QCOMPARE(delayOf(t.world, t.convoy()), ConvoyDelay::TargetsMet);
        t.order(orders::SetTradeRoute{t.cellOf(yard)});
        QVERIFY(t.runUntil([&] { return t.stock(yard, "pottery") == 0; }, months(1)));
    }

    void aRouteIsUndoneToTheOneBefore()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(1);
        t.order(potteryForWheat<orders::SetTradeRoute>(t, yard, 10, 100));
        const Command second = potteryForWheat<orders::SetTradeRoute>(t, yard, 20, 200);
        const SettingChange change = *settingChangeBy(t.world, second);
        t.order(second);
        t.run(seconds(10));
        t.order(undoSetting(t.world, second, change)->at(0));
        QCOMPARE(t.convoy().route.sell, std::vector{t.lot("pottery", 10)});
    }

    void whatALoadAsksForIsMadeOnTopOfTheTarget()
    {
        TradingTown t;
        const std::int64_t usual = targetOf(t.world, t.good("pottery"));
        t.order(potteryForWheat<orders::SetTradeRoute>(t, t.boatyard(1), 100, 1000));
        QCOMPARE(targetOf(t.world, t.good("pottery")), usual + 100);
    }

    void aLostBargeTakesItsShareOfTheCargo()
    {
        TradingTown t("[troubles.bandits_too]\nname = 'Bandits'\nmonths = 12\nrisk = 100");
        const BuildingId yard = t.boatyard(2);
        beginTrouble(t.world, t.rules().troubles.find("bandits_too"), t.testham);
        t.put(yard, "pottery", 100);
        t.order(potteryForWheat<orders::SendConvoy>(t, yard, 100, 300));
        QVERIFY(reaches(t, ConvoyStage::Homeward));
        QVERIFY(t.convoy().vessels == 1 && t.account("pottery").lost == 50);
        QVERIFY(reaches(t, ConvoyStage::Home));
        QVERIFY(t.convoy().vessels == 0 && t.account("pottery").held() == 0 && t.town().region.voyages == 0);
        t.audit();
    }

    void aClosedMarketHoldsAConvoyAtHomeOrSendsItBack()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(1);
        t.put(yard, "pottery", 100);
        t.order(potteryForWheat<orders::SetTradeRoute>(t, yard, 50, 300));
        t.order(orders::SetTarget{t.good("wheat"), 100'000});
        QVERIFY(reaches(t, ConvoyStage::Outward));
        beginTrouble(t.world, t.rules().troubles.find("plague"), {});
        QVERIFY(reaches(t, ConvoyStage::Home));
        QCOMPARE(t.account("pottery").sold, 0);
        QCOMPARE(delayOf(t.world, t.convoy()), ConvoyDelay::MarketClosed);
    }

    void aConvoyDeliversAContractInParts()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(1);
        t.put(t.barn, "pottery", 40);
        t.offerContract(30).accepted = true;
        for (const int delivered : {20, 30}) {
            t.order(orders::SendConvoy{t.cellOf(yard), t.testham, {t.lot("pottery", 20)}});
            QVERIFY(reaches(t, ConvoyStage::Homeward) && reaches(t, ConvoyStage::Home));
            QCOMPARE(t.account("pottery").sold, delivered);
        }
        QCOMPARE(t.town().region.contractsKept, 1U);
        QCOMPARE(t.stock(yard, "wheat"), 660);
    }

    void ordersThatNoConvoyCouldFollowAreRefused()
    {
        TradingTown t("[neighbours.inland]\nname = 'Inland'\nx = 9\ny = 9\nroad_weeks = 2");
        const Cell yard = t.cellOf(t.boatyard(1));
        const std::vector load{t.lot("pottery", 5)};
        const NeighbourKind inland = t.rules().neighbours.find("inland");
        QCOMPARE(t.verdict(orders::SendConvoy{yard, inland, load}), "the town knows no such neighbour");
        t.town().region.neighbours[inland].acquaintance = Acquaintance::Known;
        QCOMPARE(t.verdict(orders::SendConvoy{yard, inland, load}), "no river leads there; send wagons");
        QCOMPARE(t.verdict(orders::SendConvoy{t.cellOf(t.barn), t.testham, load}), refusals::wrongBuilding.text);
        QCOMPARE(t.verdict(orders::SendConvoy{yard, t.testham}), "a convoy needs a load to pay with");
        QCOMPARE(t.verdict(orders::SendConvoy{yard, t.testham, load, {t.lot("silk", 1)}}),
                 "that neighbour has none of that to spare");
        QVERIFY(t.verdict(orders::SetTradeRoute{yard, t.testham, {t.lot("pottery", -5)}}).starts_with("name each"));
    }

    void itsYardMayBePulledDownAtAnyStage()
    {
        for (const ConvoyStage stage : {ConvoyStage::Home, ConvoyStage::Outward, ConvoyStage::Homeward}) {
            TradingTown t("[buildings.boatyard]\nbuild_seconds = 15");
            const BuildingId yard = t.boatyard(1);
            t.person(20, 30);
            t.order(orders::SetWorkers{t.rules().builder, 1});
            t.put(t.barn, "pottery", 200);
            t.order(potteryForWheat<orders::SendConvoy>(t, yard, 200, 500));
            QVERIFY(t.runUntil([&] { return t.stock(yard, "pottery") > 0; }, months(1)) && reaches(t, stage));
            t.order(orders::Demolish{t[yard].area});
            QVERIFY(t.runUntil([&] { return t.town().region.convoys.empty(); }, months(3)));
            QCOMPARE(t.account("pottery").held() + t.account("pottery").sold, 200);
            QCOMPARE(t.town().region.voyages, stage == ConvoyStage::Home ? 0U : 1U);
            t.audit();
        }
    }

    void interruptedWorkAndASaveAtAnyTickChangeNothingThatMatters()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(1);
        t.put(t.barn, "pottery", 200);
        t.put(t.barn, "rope", 4);
        t.put(t.stockpile, "planks", 40);
        t.put(t.stockpile, "iron", 4);
        t.order(orders::SetTarget{t.good("wheat"), 100'000});
        t.order(potteryForWheat<orders::SetTradeRoute>(t, yard, 60, 400));
        RandomStream random = RandomStream::of(4, 1);
        for (int round = 0; round < 80; ++round) {
            endJob(t.world, tallyOf(t.world, yard).staff.at(static_cast<std::size_t>(round % 2)));
            State reread;
            QVERIFY(reflect::decode(reflect::encode(reflect::valueOf(t.world.state)), reflect::targetOf(reread)));
            World twin = makeWorld(t.world.rules, std::move(reread));
            for (int tick = random.between(1, 6000); tick > 0; --tick) {
                runTick(t.world);
                runTick(twin);
            }
            QCOMPARE(reflect::hash(reflect::valueOf(twin.state)), reflect::hash(reflect::valueOf(t.world.state)));
            t.audit();
        }
        QVERIFY(t.town().region.voyages >= 2 && t.account("planks").used == 40);
    }

    void aBargemanWhoDiesWithABarrowLeavesItsLoadBehind()
    {
        TradingTown t;
        const BuildingId yard = t.boatyard(1);
        t.put(t.barn, "pottery", 120);
        t.order(potteryForWheat<orders::SendConvoy>(t, yard, 100, 1000));
        const CitizenId carrier = tallyOf(t.world, yard).staff.front();
        QVERIFY(t.runUntil([&] { return t[carrier].load.good == t.good("pottery"); }, months(1)));
        die(t.world, carrier, DeathCause::Illness);
        t.audit();
        QVERIFY(reaches(t, ConvoyStage::Outward));
        QCOMPARE(t.account("pottery").held(), 120);
    }

    void anEditCannotBreakAConvoyOrAContract()
    {
        TradingTown t;
        t.boatyard(1);
        const auto isRefused = [&](const auto& edit) {
            State state = t.world.state;
            edit(state.town.region.convoys.at(0), state.town.region.neighbours[t.testham]);
            return !checkState(t.rules(), state);
        };
        QVERIFY(!isRefused([](Convoy&, Neighbour&) {}));
        QVERIFY(isRefused([](Convoy& convoy, Neighbour&) { convoy.vessel = {}; }));
        QVERIFY(isRefused([](Convoy& convoy, Neighbour&) { convoy.stage = ConvoyStage::Outward; }));
        QVERIFY(isRefused([&](Convoy& convoy, Neighbour&) { convoy.cargo.add(t.good("silk"), 1); }));
        QVERIFY(isRefused([&](Convoy& convoy, Neighbour&) { convoy.route = {t.testham, {t.lot("log", -1)}}; }));
        QVERIFY(isRefused([](Convoy&, Neighbour& neighbour) { neighbour.contract.accepted = true; }));
        QVERIFY(isRefused([](Convoy&, Neighbour& neighbour) { neighbour.regard = 101; }));
    }
};
STEADING_SUITE(ConvoysTest);

} // namespace steading::convoys_test

#include "convoys_test.moc"
