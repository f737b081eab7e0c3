#include "game/rules/tables/region.h"

#include "game/rules/reading/read_table.h"

namespace steading {
namespace {

constexpr int mostInAYear = 100'000;

void readNeighbour(RuleSection& in, NeighbourRule& neighbour, const Rules& rules)
{
    constexpr Ticks ticksPerWeek = ticksPerMonth / 4;
    neighbour.place = in.text("place", neighbour.key);
    neighbour.x = in.number("x", 0, regionSide);
    neighbour.y = in.number("y", 0, regionSide);
    neighbour.rank = in.kindOrNone("rank", rules.ranks);
    for (std::size_t passage = 0; passage < enumSize<Passage>; ++passage)
        neighbour.journey[passage] = ticksPerWeek * in.number(enumKeys<Passage>()[passage] + "_weeks", 0, 100, 0);
    in.require(neighbour.journey != decltype(neighbour.journey){}, "river_weeks", Message{"give this or road_weeks"});
    neighbour.risk = in.number("risk", 0, 100, 0);
    neighbour.regard = in.number("regard", 0, highestRegard, highestRegard / 2);
    neighbour.spares = in.goods("spares", rules.goods, mostInAYear);
    neighbour.wants = in.goods("wants", rules.goods, mostInAYear);
    for (const Goods& want : neighbour.wants)
        in.require(amountOf(neighbour.spares, want.good) == 0, "wants",
                   Message{"'%1' is also among its spares", rules[want.good].key});
}

PriceShift readShift(RuleSection& in, const Rules& rules)
{
    PriceShift shift{std::vector<bool>(rules.goods.size()), in.number("price", -90, 300, 0)};
    for (const GoodKind good : in.kinds("goods", rules.goods))
        shift.goods[good.index()] = true;
    for (const Use use : in.choices<Use>("uses"))
        for (const GoodKind good : rules.goodsFor(use))
            shift.goods[good.index()] = true;
    return shift;
}

void readMarketSeason(RuleSection& in, MarketSeasonRule& season, const Rules& rules)
{
    season.firstMonth = in.number("first_month", 1, monthsPerYear);
    season.lastMonth = in.number("last_month", 1, monthsPerYear);
    season.shift = readShift(in, rules);
}

void readTrouble(RuleSection& in, TroubleRule& trouble, const Rules& rules)
{
    trouble.months = in.number("months", 1, 120);
    trouble.years = in.number("years", 0, 1000, 0);
    trouble.shift = readShift(in, rules);
    trouble.withholds = in.flag("withholds", false);
    trouble.closes = in.flag("closes", false);
    trouble.risk = in.number("risk", 0, 100, 0);
}

void readVessel(RuleSection& in, VesselRule& vessel, const Rules& rules)
{
    vessel.passage = in.choice<Passage>("passage");
    vessel.cost = in.goods("cost", rules.goods, 1000);
    vessel.work = in.seconds("build_seconds", 100'000);
    vessel.hold = in.number("hold", 1, 100'000);
    vessel.most = in.number("most", 1, 20);
    vessel.voyages = in.number("voyages", 1, 1000);
    vessel.shortCut = readConditions(in, "short_cut", rules);
    vessel.shortCutTime = in.number("short_cut_time", 1, 100, 100);
}

void readContract(RuleSection& in, ContractRule& contract, const Rules& rules)
{
    contract.goods = in.kinds("goods", rules.goods);
    contract.rank = in.kindOrNone("rank", rules.ranks);
    contract.trouble = in.kindOrNone("trouble", rules.troubles);
    contract.leastRegard = in.number("least_regard", 0, highestRegard, 0);
    contract.share = in.number("share", 0, 1000, 10);
    contract.worthPerHead = in.number("worth_per_head", 1, 1000);
    contract.months = in.number("months", 1, 120);
    contract.pays = in.number("pays", 0, 100, 100);
    contract.regard = in.number("regard", 0, highestRegard, 0);
    contract.renown = in.number("renown", 0, 10'000, 0);
    contract.forfeit = in.number("forfeit", 0, highestRegard, 0);
}

void readRegionTuning(RuleSection& in, RegionTuning& tuning, const Rules& rules)
{
    tuning.asksForSpares = in.number("asks_for_spares", 1, 1000, tuning.asksForSpares);
    tuning.asksForOthers = in.number("asks_for_others", 1, 1000, tuning.asksForOthers);
    tuning.paysForWants = in.number("pays_for_wants", 1, 100, tuning.paysForWants);
    tuning.paysForOthers = in.number("pays_for_others", 1, 100, tuning.paysForOthers);
    tuning.paysForSpares = in.number("pays_for_spares", 1, 100, tuning.paysForSpares);
    tuning.otherGoods = in.number("other_goods", 1, 1'000'000, tuning.otherGoods);
    tuning.depthYears = in.number("depth_years", 1, 10, tuning.depthYears);
    tuning.recovery = in.number("recovery", 1, 100, tuning.recovery);
    tuning.regardTerms = in.number("regard_terms", 0, 50, tuning.regardTerms);
    tuning.worthPerRegard = in.number("worth_per_regard", 1, 1'000'000, tuning.worthPerRegard);
    tuning.brokers = in.kindOrNone("brokers", rules.standings);
    tuning.brokersPerPercent = in.number("brokers_per_percent", 1, 1000, tuning.brokersPerPercent);
    tuning.mostBrokerage = in.number("most_brokerage", 0, 50, tuning.mostBrokerage);
    tuning.loadingMonths = in.number("loading_months", 1, 24, tuning.loadingMonths);
    tuning.contractMonths = in.number("contract_months", 1, 1200, tuning.contractMonths);
    tuning.answerMonths = in.number("answer_months", 1, 24, tuning.answerMonths);
}

template <class Rule>
void readRegionKinds(RuleSection& root, std::string_view name, Table<Rule>& table, const Rules& rules,
                     void (*read)(RuleSection&, Rule&, const Rules&))
{
    readTable(root, name, table, [&](RuleSection& in, Rule& rule) { read(in, rule, rules); });
}

} // namespace

void readRegion(RuleSection& root, Rules& rules)
{
    readRegionKinds(root, "neighbours", rules.neighbours, rules, readNeighbour);
    readRegionKinds(root, "market_seasons", rules.marketSeasons, rules, readMarketSeason);
    readRegionKinds(root, "troubles", rules.troubles, rules, readTrouble);
    readRegionKinds(root, "vessels", rules.vessels, rules, readVessel);
    readRegionKinds(root, "contracts", rules.contracts, rules, readContract);
    root.within("region", [&](RuleSection& in) { readRegionTuning(in, rules.region, rules); });
}

} // namespace steading
