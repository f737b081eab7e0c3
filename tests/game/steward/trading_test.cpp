// The steward's trade, with none of its other advice.
#include "game/steward/advice.h"
#include "game/steward/trade/trade_needs.h"
#include "tests/game/sim/region/trading_town.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::trading_test {
namespace {

/// Returns how many orders it gave, each of which must be taken.
int trade(TradingTown& t, Ticks length)
{
    int given = 0;
    for (Ticks done = 0; done < length; done += seconds(30)) {
        for (const auto advise : {advice::onTrade, advice::onTheRegion}) {
            for (const Command& order : advise(t.world)) {
                t.order(order);
                ++given;
            }
        }
        t.run(seconds(30));
    }
    return given;
}

/// As if the town's own workshops had.
void make(TradingTown& t, std::string_view key, int amount)
{
    t.put(t.barn, key, amount);
    t.account(key).brought -= amount;
    t.account(key).made += amount;
}

/// Leaves it with its seeds and animals, so that it buys only goods.
void settle(TradingTown& t)
{
    std::ranges::fill(t.town().seeds.values, Flag{true});
    std::ranges::fill(t.town().spareAnimals.values, 2);
}

} // namespace

class TradingTest : public QObject {
    Q_OBJECT

private slots:
    void itSellsWhatItMakesAndOnlyAGlutOfWhatItHasBought()
    {
        TradingTown t;
        make(t, "pottery", 100);
        t.put(t.barn, "linen", 100);
        const advice::TradeNeeds needs = advice::tradeNeedsOf(t.world);
        QCOMPARE(needs.surplus[t.good("pottery")], 76);
        QCOMPARE(needs.surplus[t.good("linen")], 20);
    }

    void itBuysAnimalsAndSeedsWithItsSurplus()
    {
        TradingTown t;
        t.dock();
        make(t, "pottery", 300);
        make(t, "linen", 200);
        const auto seeds = [&] { return std::ranges::count(t.town().seeds.values, Flag{true}); };
        const auto before = seeds();
        trade(t, months(30));
        QVERIFY(std::ranges::count(t.town().spareAnimals.values, 2) >= 2);
        QVERIFY(seeds() > before);
    }

    void itSendsBargesForFoodWhenTheTownIsShort()
    {
        TradingTown t("[body]\nfood_per_year = 255");
        settle(t);
        t.boatyard(2);
        for (int count = 0; count < 14; ++count)
            t.person(24 + count, 22);
        make(t, "pottery", 500);
        const int orders = trade(t, months(12));
        QVERIFY(t.town().region.bought[t.good("wheat")] > 2000);
        QCOMPARE(population(t.world), 16);
        QVERIFY2(orders < 30, std::to_string(orders).c_str());
    }

    void itTakesOnlyContractsThatItCanKeep()
    {
        TradingTown t;
        settle(t);
        t.dock();
        t.offerContract(60);
        QVERIFY(advice::onContracts(t.world).empty());
        make(t, "pottery", 100);
        t.offerContract(60).due = t.world.state.tick + months(3);
        QVERIFY(advice::onContracts(t.world).empty());
        t.offerContract(60);
        trade(t, months(12));
        QVERIFY(t.town().region.contractsKept == 1 && t.town().region.contractsBroken == 0);
    }

    void itSendsAContractThatNoBoatWouldFetch()
    {
        TradingTown t;
        t.boatyard(1);
        make(t, "pottery", 100);
        t.offerContract(60);
        trade(t, months(6));
        QCOMPARE(t.town().region.contractsKept, 1U);
    }
};
STEADING_SUITE(TradingTest);

} // namespace steading::trading_test

#include "trading_test.moc"
