#include "game/world/region/region_faults.h"

#include "game/orders/quote.h"

#include <fmt/format.h>

namespace steading {
namespace {

const char* faultOf(const Rules& rules, const Neighbour& neighbour)
{
    const Contract& contract = neighbour.contract;
    if (neighbour.regard > highestRegard)
        return ".regard is above 100";
    if (!contract.kind)
        return contract.accepted ? ".contract is accepted, but has no kind" : nullptr;
    const bool sound = isTradeList(rules, {contract.asked}) && isTradeList(rules, {contract.payment}) &&
                       contract.delivered >= 0 && contract.delivered < contract.asked.amount;
    return sound ? nullptr : ".contract asks or pays nothing, or too much";
}

bool isSound(const Rules& rules, const Venture& venture)
{
    return isTradeList(rules, venture.sell) && isTradeList(rules, venture.buy) &&
           (venture.to || (venture.sell.empty() && venture.buy.empty()));
}

bool isSound(const Stock& cargo)
{
    const auto isOutOfOrder = [](const auto& one, const auto& next) { return one.kind >= next.kind; };
    return std::ranges::all_of(cargo, [](const auto& entry) { return entry.kind && entry.count > 0; }) &&
           std::ranges::adjacent_find(cargo, isOutOfOrder) == cargo.end();
}

const char* faultOf(const Rules& rules, const Region& region, const Convoy& convoy)
{
    if (!convoy.vessel || std::ranges::count(region.convoys, convoy.yard, &Convoy::yard) > 1)
        return " has no kind of vessel, or shares its yard";
    if (!isSound(rules, convoy.errand) || !isSound(rules, convoy.route) || !isSound(rules, convoy.voyage))
        return " has a list of goods that no order could give";
    if (!isSound(convoy.cargo))
        return ".cargo is not a list of goods in their order";
    if (convoy.stage == ConvoyStage::Home)
        return convoy.cargo.empty() ? nullptr : " has a cargo at home";
    return convoy.voyage.to && convoy.vessels > 0 ? nullptr : " is away with no neighbour, or no vessel";
}

} // namespace

bool isTradeList(const Rules& rules, const std::vector<Goods>& list)
{
    return list.size() <= rules.goods.size() && std::ranges::all_of(list, [&](const Goods& goods) {
               return rules.goods.contains(goods.good) && goods.amount >= 1 && goods.amount <= mostTraded &&
                      std::ranges::count(list, goods.good, &Goods::good) == 1;
           });
}

std::string faultOfRegion(const Rules& rules, const State& state)
{
    const Region& region = state.town.region;
    for (const NeighbourRule& rule : rules.neighbours)
        if (const char* fault = faultOf(rules, region.neighbours[rules.neighbours.kindOf(rule)]))
            return fmt::format("town.region.neighbours.{}{}", rule.key, fault);
    for (std::size_t index = 0; index < region.convoys.size(); ++index)
        if (const char* fault = faultOf(rules, region, region.convoys[index]))
            return fmt::format("town.region.convoys[{}]{}", index, fault);
    return {};
}

} // namespace steading
