// The neighbours, their prices and their merchants.
#include "game/orders/payment.h"
#include "game/sim/systems/region/contracts.h"
#include "game/sim/systems/region/neighbours.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/region/fit_region.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"
#include "game/world/town/levers.h"
#include "tests/game/sim/region/trading_town.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::markets_test {
namespace {

Quote anyQuote(RandomStream& random)
{
    const int value = random.between(1, random.chance(1, 2) ? 4 : 1000);
    const int depth = random.between(2, 100'000) * value;
    return {value, random.between(0, 400), random.between(0, 400), depth, random.between(-depth, depth)};
}

std::vector<NeighbourKind> drawnBy(const Rules& rules, std::uint64_t seed)
{
    Region region;
    fitRegion(region, rules, seed);
    std::vector<NeighbourKind> drawn;
    for (std::size_t index = 0; index < rules.neighbours.size(); ++index)
        if (region.neighbours.values[index].acquaintance != Acquaintance::Absent)
            drawn.push_back(NeighbourKind::of(index));
    return drawn;
}

/// The value of all that trade has brought, less that of all that it has taken.
Worth gainByTrade(const World& world)
{
    Worth gain = 0;
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        gain += (world.state.town.region.bought[good] - world.state.town.accounts[good].sold) * rule.value;
    }
    return gain;
}

} // namespace

class MarketsTest : public QObject {
    Q_OBJECT

private slots:
    void theSeedDrawsFiveNeighboursWhoSpareAllThatNoTownCanDoWithout()
    {
        const TinyWorld t;
        std::set<std::vector<NeighbourKind>> regions;
        for (std::uint64_t seed = 0; seed < 200; ++seed)
            regions.insert(drawnBy(t.rules(), seed));
        QVERIFY(regions.size() > 24);
        for (const std::vector<NeighbourKind>& region : regions) {
            QCOMPARE(region.size(), 5U);
            for (const char* key :
                 {"wheat",   "barley",     "cabbage", "turnip", "bean", "potato", "fish", "apple",
                  "beef",    "mutton",     "flax",    "wool",   "hide", "salt",   "iron", "copper_ore",
                  "tin_ore", "silver_ore", "wine",    "spices", "silk", "bell",   "plate"})
                QVERIFY2(
                    std::ranges::any_of(
                        region, [&](NeighbourKind kind) { return amountOf(t.rules()[kind].spares, t.good(key)) > 0; }),
                    key);
        }
    }

    void aRankBringsNewNeighbours()
    {
        TinyWorld t;
        QCOMPARE(knownNeighbours(t.world).size(), 2U);
        setRank(t.world, 4);
        t.run(months(1));
        QCOMPARE(knownNeighbours(t.world).size(), 5U);
        QCOMPARE(t.count(EventKind::NeighbourMet), 3);
    }

    void noLotCostsLessOrFetchesMoreThanItsValue()
    {
        RandomStream random = RandomStream::of(1, 1);
        for (int round = 0; round < 20'000; ++round) {
            const Quote quote = anyQuote(random);
            const int amount = random.between(1, random.chance(1, 2) ? 3 : mostTraded);
            QVERIFY(quote.cost(amount) >= Worth{amount} * quote.value);
            QVERIFY(quote.proceeds(amount) <= Worth{amount} * quote.value);
        }
    }

    void aLotCostsTheSameWholeAsInParts()
    {
        const Quote quote{.value = 8, .asking = 130, .paying = 80, .depth = 24'000};
        QVERIFY(std::abs(quote.cost(400) - quote.cost(150) - quote.after(-150).cost(250)) <= 2);
        QVERIFY(std::abs(quote.proceeds(400) - quote.proceeds(150) - quote.after(150).proceeds(250)) <= 2);
        QCOMPARE(quote.cost(1), 11);
    }

    void aPaymentIsFoundWheneverThePurseCoversThePrice()
    {
        RandomStream random = RandomStream::of(2, 1);
        for (int round = 0; round < 1000; ++round) {
            std::vector<Tender> purse(4);
            for (std::size_t index = 0; index < purse.size(); ++index)
                purse[index] = {{GoodKind::of(index), random.between(0, 300)}, anyQuote(random)};
            const Worth price = 1 + proceedsOf(purse) * random.between(0, 120) / 100;
            const auto payment = paymentFrom(purse, price);
            QVERIFY(payment || price > proceedsOf(purse));
            if (!payment)
                continue;
            Worth paid = 0;
            for (const auto& [good, amount] : *payment) {
                QVERIFY(amount <= purse[good.index()].goods.amount);
                paid += purse[good.index()].quote.proceeds(amount);
            }
            QVERIFY(paid >= price);
        }
    }

    void aSmallPriceIsNotPaidWithSomethingDear()
    {
        const std::vector<Tender> purse{{{GoodKind::of(0), 2}, {500, 100, 95, 9000}},
                                        {{GoodKind::of(1), 90}, {2, 100, 50, 9000}}};
        QCOMPARE(paymentFrom(purse, 20), (std::vector<Goods>{{GoodKind::of(1), 21}}));
    }

    void noRoundOfTradesGainsAnythingOnTheBestOfTerms()
    {
        TradingTown t("[effects.boon]\nname = 'Boon'\nmonths = 0\nlevers = { buying = -100, selling = 500 }\n"
                      "[town]\nmerchant_markup = 1");
        beginEffect(t.world, t.rules().effects.find("boon"));
        changeRegard(t.world, {}, 100);
        const BuildingId dock = t.dock();
        t.moor(dock);
        t.put(dock, "linen", 40);
        const std::array goods{t.good("linen"), t.good("wheat"), t.good("iron"), t.good("pottery"), t.good("silk")};
        RandomStream random = RandomStream::of(3, 1);
        const auto any = [&] { return goods[static_cast<std::size_t>(random.below(std::ssize(goods)))]; };
        int trades = 0;
        for (int round = 0; round < 2000; ++round) {
            const orders::BuyGoods buy{any(), random.between(1, random.chance(1, 2) ? 3 : 200), any()};
            t.town().merchant.wares[buy.good] = 1000;
            const Worth before = gainByTrade(t.world);
            trades += giveOrder(t.world, buy) ? 1 : 0;
            QVERIFY(gainByTrade(t.world) <= before);
        }
        QVERIFY(trades > 100);
        t.audit();
    }

    void noContractPaysMoreThanItAsks()
    {
        TradingTown t;
        const Contract& contract = t.neighbour().contract;
        int offers = 0;
        for (std::size_t round = 0; round < 300; ++round) {
            declineContract(t.world, t.testham);
            offerContract(t.world, t.testham, ContractKind::of(round % t.rules().contracts.size()));
            if (!contract.kind)
                continue;
            ++offers;
            QVERIFY(contract.payment.amount * t.rules()[contract.payment.good].value <=
                    contract.asked.amount * t.rules()[contract.asked.good].value);
        }
        QVERIFY(offers > 200);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, TradingTown("[contracts.order]\npays = 101"));
    }

    void pricesMoveWithTradeAndRecover()
    {
        TradingTown t;
        const BuildingId dock = t.dock();
        t.moor(dock);
        t.put(dock, "pottery", 400);
        t.town().merchant.wares[t.good("iron")] = 300;
        const auto asked = [&] { return quoteOf(t.world, t.testham, t.good("iron")).askedNow(); };
        const auto paid = [&] { return quoteOf(t.world, t.testham, t.good("pottery")).paidNow(); };
        QCOMPARE(asked(), 117);
        QCOMPARE(paid(), 88);
        t.order(orders::BuyGoods{t.good("iron"), 300, t.good("pottery")});
        QVERIFY(asked() > 160 && paid() < 76);
        QCOMPARE(t.neighbour().regard, 51);
        t.run(months(12));
        QVERIFY(asked() < 120 && paid() > 86);
    }

    void pricesMoveWithSeasonsTroublesAndRegard()
    {
        TradingTown t;
        const GoodKind wheat = t.good("wheat");
        const auto asked = [&] { return quoteOf(t.world, t.testham, wheat).askedNow(); };
        QCOMPARE(asked(), 117);
        t.run(months(3));
        QCOMPARE(asked(), 105);
        QCOMPARE(priceCauses(t.world, t.testham, wheat, t.world.state.tick).at(0).entry->key, "harvest");
        t.run(months(3));
        changeRegard(t.world, t.testham, 100);
        QCOMPARE(asked(), 105);
        beginTrouble(t.world, t.rules().troubles.find("failed_harvest"), {});
        QCOMPARE(asked(), 168);
        QCOMPARE(sparesAt(t.world, t.testham, wheat), 0);
        t.run(months(12));
        QCOMPARE(sparesAt(t.world, t.testham, wheat), 8000);
    }

    void aMerchantBringsItsNeighboursSparesAndWhatIsOnOrder()
    {
        TradingTown t;
        t.order(orders::SetStandingOrder{t.good("ale"), 5});
        t.moor(t.dock());
        const Merchant& merchant = t.town().merchant;
        QCOMPARE(merchant.from, t.testham);
        QCOMPARE(std::ranges::count_if(merchant.wares.values, [](int amount) { return amount > 0; }), 3);
        QVERIFY(merchant.wares[t.good("wheat")] > 0 && merchant.wares[t.good("ale")] > 0);
    }

    void aBarterTakesOnlyWhatItNeedsOfWhatItNames()
    {
        TradingTown t;
        const BuildingId dock = t.dock();
        t.moor(dock);
        t.put(dock, "pottery", 30);
        t.put(dock, "linen", 30);
        const std::vector buy{t.lot("wheat", 100), t.lot("iron", 5)};
        QCOMPARE(t.verdict(orders::Barter{{t.lot("pottery", 2)}, buy}), refusals::cannotPay.text);
        QCOMPARE(t.verdict(orders::Barter{{t.lot("pottery", 30)}, {t.lot("silk", 1)}}), refusals::notForSale.text);
        for (const Goods& bad :
             {t.lot("wheat", 5), t.lot("linen", 0), t.lot("linen", 30'001), Goods{GoodKind::of(999), 1}})
            QVERIFY(t.verdict(orders::Barter{{bad}, buy}).starts_with("name each good once"));
        t.order(orders::Barter{{t.lot("pottery", 30)}, buy});
        QCOMPARE(t.account("pottery").sold, 9);
        QCOMPARE(t.stock(dock, "linen"), 30);
        QCOMPARE(t.stock(dock, "wheat"), 100);
    }

    void tradersCarryWhatIsBoughtToTheStoresByTheBarrow()
    {
        TradingTown t;
        const BuildingId dock = t.dock();
        t.put(dock, "barley", 1000);
        QVERIFY(t.runUntil([&] { return t.stock(t.barn, "barley") > 950; }, months(1)));
    }

    void noBoatComesWhileTheMarketsAreClosed()
    {
        TradingTown t("[effects.shut]\nname = 'Shut'\nmonths = 14\nlevers = { merchants = -100 }");
        t.moor(t.dock());
        beginEffect(t.world, t.rules().effects.find("shut"));
        t.run(seconds(1));
        QVERIFY(!t.runUntil([&] { return t.town().merchant.voyage == Voyage::Moored; }, months(13)));
        QVERIFY(t.runUntil([&] { return t.town().merchant.voyage == Voyage::Moored; }, months(4)));
    }

    void theirBoatFetchesAContractFromTheDockAndPays()
    {
        TradingTown t;
        t.dock();
        t.put(t.barn, "pottery", 25);
        t.offerContract(20);
        t.order(orders::AnswerContract{t.testham});
        QVERIFY(t.runUntil([&] { return t.town().region.contractsKept == 1; }, months(12)));
        QCOMPARE(t.account("pottery").held(), 5);
        QCOMPARE(t.town().region.bought[t.good("wheat")], 440U);
        QCOMPARE(t.neighbour().regard, 56);
        QVERIFY(t.town().progress.renown >= 4);
    }

    void anOfferLapsesForNothingAndABrokenContractCostsRegard()
    {
        TradingTown t;
        QCOMPARE(t.verdict(orders::AnswerContract{t.testham}), "that neighbour has no contract on offer");
        QCOMPARE(t.verdict(orders::AnswerContract{}), "the town knows no such neighbour");
        t.offerContract(20);
        t.run(months(2));
        QVERIFY(!t.neighbour().contract.kind && t.neighbour().regard == 50);
        t.offerContract(20).due = t.world.state.tick + seconds(100);
        t.order(orders::AnswerContract{t.testham});
        QVERIFY(t.runUntil([&] { return t.count(EventKind::ContractBroken) == 1; }, seconds(101)));
        QCOMPARE(t.neighbour().regard, 40);
        t.offerContract(20).accepted = true;
        t.order(orders::AnswerContract{t.testham, false});
        QVERIFY(t.neighbour().regard == 30 && t.town().region.contractsBroken == 2);
    }

    void whereNoNeighbourIsOnTheRiverAStrangerTradesAtFixedPrices()
    {
        TradingTown t;
        t.neighbour().acquaintance = Acquaintance::Absent;
        const BuildingId dock = t.dock();
        t.moor(dock);
        t.put(dock, "firewood", 250);
        t.town().merchant.wares[t.good("iron")] = 100;
        for (int lots = 1; lots <= 3; ++lots) {
            t.order(orders::BuyGoods{t.good("iron"), 5, t.good("firewood")});
            QCOMPARE(t.account("firewood").sold, 30 * lots);
        }
    }
};
STEADING_SUITE(MarketsTest);

} // namespace steading::markets_test

#include "markets_test.moc"
