#include "game/protocol/reports/market.h"

#include "game/base/enum_keys.h"
#include "game/reports/world_report.h"
#include "game/sim/systems/town/merchants.h"
#include "game/world/queries.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"

namespace steading::reports {
namespace {

/// At rest, with the lowest price that any of them asks and the highest that any pays.
Quote bestQuoteOf(const World& world, const std::vector<NeighbourKind>& senders, GoodKind good)
{
    Quote best = quoteOf(world, senders.front(), good).settled();
    for (const NeighbourKind kind : senders) {
        const Quote quote = quoteOf(world, kind, good).settled();
        best.asking = std::min(best.asking, quote.asking);
        best.paying = std::max(best.paying, quote.paying);
    }
    return best;
}

void addBoat(const World& world, protocol::MarketReport& report)
{
    const Merchant& merchant = world.state.town.merchant;
    report.seed = merchant.seed;
    report.seedPrice = merchant.seed ? (*world.rules)[merchant.seed].price : 0;
    report.animals = merchant.animals;
    report.animalsPrice = merchant.animals ? (*world.rules)[merchant.animals].price : 0;
    for (std::size_t index = 0; index < report.goods.size(); ++index) {
        report.goods[index].forSale = merchant.wares.values[index];
        report.goods[index].atDock = available(world, merchantsDock(world), GoodKind::of(index));
    }
    for (const Goods& goods : purseAtDock(world, {})) {
        report.goods[goods.good.index()].onOffer = goods.amount;
    }
}

protocol::MarketReport marketOf(const World& world)
{
    const Town& town = world.state.town;
    const std::vector<BuildingId> docks = docksOf(world);
    const std::vector<NeighbourKind> senders = sendersOfBoats(world);
    const bool hasBoat = town.merchant.voyage == Voyage::Coming || town.merchant.voyage == Voyage::Moored;
    protocol::MarketReport report{.voyage = std::string(enumKey(town.merchant.voyage)),
                                  .ticksLeft = town.merchant.until - world.state.tick,
                                  .hasDock = !docks.empty(),
                                  .closed = !anyBoatWouldCome(world),
                                  .from = hasBoat ? town.merchant.from : NeighbourKind{}};
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        protocol::MarketRow& row = report.goods.emplace_back(protocol::MarketRow{
            .stored = world.derived.stored[good],
            .offer = town.policies[good].offer,
            .buyUpTo = town.policies[good].buyUpTo,
            .quote = hasBoat ? quoteOf(world, report.from, good) : bestQuoteOf(world, senders, good)});
        for (const BuildingId dock : docks) {
            row.atDock += stockOf(world, dock)[good];
        }
    }
    if (merchantsDock(world)) {
        addBoat(world, report);
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<MarketReport> MarketReport::maker()
{
    return reports::fromWorld(reports::marketOf, {.interval = std::chrono::milliseconds(250), .afterEveryOrder = true});
}

} // namespace steading::protocol
