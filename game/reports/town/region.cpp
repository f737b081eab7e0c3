#include "game/protocol/reports/region.h"

#include "game/reports/catalogue.h"
#include "game/reports/world_report.h"
#include "game/world/queries.h"
#include "game/world/region/convoys.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"
#include "game/world/town/levers.h"

namespace steading::reports {
namespace {

using protocol::Interest;

std::vector<protocol::PriceRow> pricesOf(const World& world, NeighbourKind kind)
{
    const NeighbourRule& rule = (*world.rules)[kind];
    std::vector<protocol::PriceRow> prices;
    const auto add = [&](GoodKind good, Interest interest) {
        protocol::PriceRow& row =
            prices.emplace_back(protocol::PriceRow{.good = good,
                                                   .interest = interest,
                                                   .forSale = sparesAt(world, kind, good),
                                                   .stored = world.derived.stored[good],
                                                   .quote = quoteOf(world, kind, good),
                                                   .nextMonth = nextMonthsQuote(world, kind, good)});
        for (const PriceCause& cause : priceCauses(world, kind, good, world.state.tick)) {
            row.causes.push_back({cause.entry->name, cause.percent});
        }
    };
    for (const Goods& goods : rule.spares) {
        add(goods.good, Interest::Spares);
    }
    for (const Goods& goods : rule.wants) {
        add(goods.good, Interest::Wants);
    }
    const GoodKind asked = neighbourOf(world, kind).contract.asked.good;
    for (const GoodRule& other : world.rules->goods) {
        if (const GoodKind good = world.rules->goods.kindOf(other);
            (world.derived.stored[good] > 0 || good == asked) &&
            amountOf(rule.spares, good) + amountOf(rule.wants, good) == 0) {
            add(good, Interest::Takes);
        }
    }
    return prices;
}

protocol::ContractRow contractRow(const World& world, const Contract& contract)
{
    const ContractRule& rule = (*world.rules)[contract.kind];
    return {.kind = infoOf(rule),
            .accepted = contract.accepted,
            .asked = {contract.asked.good, contract.asked.amount},
            .delivered = contract.delivered,
            .stored = world.derived.stored[contract.asked.good],
            .payment = {contract.payment.good, contract.payment.amount},
            .regard = rule.regard,
            .renown = rule.renown,
            .forfeit = rule.forfeit,
            .answerBy = contract.answerBy,
            .due = contract.due};
}

protocol::NeighbourRow neighbourRow(const World& world, NeighbourKind kind)
{
    const NeighbourRule& rule = (*world.rules)[kind];
    protocol::NeighbourRow row{.kind = kind,
                               .x = static_cast<double>(rule.x) / regionSide,
                               .y = static_cast<double>(rule.y) / regionSide,
                               .rank = rule.rank,
                               .known = isKnown(world, kind),
                               .journey = rule.journey};
    if (!row.known) {
        return row;
    }
    const Neighbour& neighbour = neighbourOf(world, kind);
    const TradeTerms terms = termsWith(world, kind);
    const auto worthOf = [&](const Goods& goods) { return Worth{goods.amount} * (*world.rules)[goods.good].value; };
    row.emblem = rule.spares.empty() ? GoodKind{} : std::ranges::max(rule.spares, {}, worthOf).good;
    row.open = isMarketOpen(world, kind);
    row.sendsBoats = sendsBoats(world, kind);
    row.regard = neighbour.regard;
    row.regardTerms = terms.regard;
    row.brokerage = terms.brokers;
    for (const VesselRule& vessel : world.rules->vessels) {
        row.journey.at(indexOf(vessel.passage)) = journeyOf(world, world.rules->vessels.kindOf(vessel), kind);
    }
    row.risk = riskOf(world, kind);
    row.trouble = neighbour.trouble;
    row.troubleEnds = neighbour.troubleEnds;
    if (neighbour.contract.kind) {
        row.contract = contractRow(world, neighbour.contract);
    }
    row.prices = pricesOf(world, kind);
    return row;
}

protocol::VentureRow ventureRow(const Venture& venture)
{
    return {venture.to, amountsOf(venture.sell), amountsOf(venture.buy)};
}

protocol::VoyageRow voyageRow(const World& world, const Convoy& convoy)
{
    const auto whole = static_cast<double>(std::max<Ticks>(convoy.until - convoy.since, 1));
    return {.to = convoy.voyage.to,
            .homeward = convoy.stage == ConvoyStage::Homeward,
            .done = std::clamp(static_cast<double>(world.state.tick - convoy.since) / whole, 0.0, 1.0),
            .arrives = convoy.until,
            .cargo = amountsOf(cargoOf(convoy))};
}

protocol::YardRow yardRow(const World& world, const Convoy& convoy)
{
    const VesselRule& vessel = (*world.rules)[convoy.vessel];
    protocol::YardRow row{.vessel = convoy.vessel,
                          .passage = vessel.passage,
                          .vessels = convoy.vessels,
                          .mostVessels = vessel.most,
                          .hold = holdOf(*world.rules, convoy),
                          .percentBuilt =
                              static_cast<int>(100 * Ticks{convoy.workDone} / std::max<Ticks>(vessel.work, 1)),
                          .delay = delayOf(world, convoy),
                          .errand = ventureRow(convoy.errand),
                          .route = ventureRow(convoy.route)};
    if (convoy.stage != ConvoyStage::Home) {
        row.voyage = voyageRow(world, convoy);
    }
    const Building* yard = world.state.buildings.find(convoy.yard);
    if (yard == nullptr) {
        return row;
    }
    row.cell = yard->footprint.middleCell();
    const auto addIfShort = [&](std::vector<protocol::Amount>& list, Goods wanted) {
        if (const int more = wanted.amount - available(world, convoy.yard, wanted.good); more > 0) {
            list.push_back({wanted.good, more});
        }
    };
    for (const Goods& goods : vessel.cost) {
        addIfShort(row.lacking, needsMaterials(vessel, &convoy) ? goods : Goods{goods.good});
    }
    for (const Goods& goods : convoy.next().sell) {
        addIfShort(row.toLoad, {goods.good, loadOf(world, convoy, goods.good)});
    }
    return row;
}

protocol::RegionReport regionReportOf(const World& world)
{
    const Rules& rules = *world.rules;
    protocol::RegionReport report{.town = world.state.names.front(),
                                  .buying = percentOf(world, Lever::Buying) - 100,
                                  .selling = percentOf(world, Lever::Selling) - 100,
                                  .boatFrom = world.state.town.merchant.from};
    for (const NeighbourRule& rule : rules.neighbours) {
        if (const NeighbourKind kind = rules.neighbours.kindOf(rule);
            neighbourOf(world, kind).acquaintance != Acquaintance::Absent) {
            report.neighbours.push_back(neighbourRow(world, kind));
        }
    }
    for (const Convoy& convoy : world.state.town.region.convoys) {
        report.yards.push_back(yardRow(world, convoy));
    }
    for (const BuildingId yard : yardsOf(world)) {
        if (convoyOf(world, yard) == nullptr) {
            report.yards.push_back(
                yardRow(world, {.yard = yard, .vessel = rules[world.state.buildings[yard].kind].vessel}));
        }
    }
    for (const GoodRule& good : rules.goods) {
        report.weights.push_back(good.weight);
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<RegionReport> RegionReport::maker()
{
    return reports::fromWorld(reports::regionReportOf,
                              {.interval = std::chrono::milliseconds(400), .afterEveryOrder = true});
}

} // namespace steading::protocol
