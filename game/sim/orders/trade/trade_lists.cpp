#include "game/sim/orders/trade/trade_lists.h"

#include "game/sim/systems/region/voyages.h"
#include "game/world/queries.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/region_faults.h"

namespace steading {
namespace {

OrderFault faultOfVenture(const World& world, const VesselRule& vessel, const Venture& venture)
{
    const Rules& rules = *world.rules;
    if (!venture.to && venture.sell.empty() && venture.buy.empty())
        return std::nullopt;
    if (!isKnown(world, venture.to))
        return Message{"the town knows no such neighbour"};
    const NeighbourRule& neighbour = rules[venture.to];
    if (!neighbour.isReachedBy(vessel.passage))
        return vessel.passage == Passage::River ? Message{"no river leads there; send wagons"}
                                                : Message{"no road leads there; send barges"};
    if (OrderFault fault = faultOfLists(rules, venture.sell, venture.buy))
        return fault;
    if (venture.sell.empty())
        return Message{"a convoy needs a load to pay with"};
    if (std::ranges::any_of(venture.buy,
                            [&](const Goods& goods) { return amountOf(neighbour.spares, goods.good) == 0; }))
        return Message{"that neighbour has none of that to spare"};
    return std::nullopt;
}

} // namespace

OrderFault faultOfLists(const Rules& rules, const std::vector<Goods>& sell, const std::vector<Goods>& buy)
{
    std::vector<Goods> all = sell;
    all.insert(all.end(), buy.begin(), buy.end());
    if (isTradeList(rules, all))
        return std::nullopt;
    return Message{"name each good once, with an amount from 1 to 30,000"};
}

void readLists(OrderReader& words, std::vector<Goods>& sell, std::vector<Goods>& buy)
{
    while (std::vector<Goods>* list = words.accept("sell") ? &sell : words.accept("buy") ? &buy : nullptr) {
        Goods& goods = list->emplace_back();
        words.read(goods.good);
        words.read(goods.amount);
    }
}

void writeLists(OrderWriter& words, const std::vector<Goods>& sell, const std::vector<Goods>& buy)
{
    for (const auto& [word, list] : {std::pair("sell", &sell), std::pair("buy", &buy)}) {
        for (const Goods& goods : *list) {
            words.writeWord(word);
            words.write(goods.good);
            words.write(goods.amount);
        }
    }
}

CheckedOrder checkVenture(const World& world, Cell yard, const Venture& venture)
{
    return checkBuilding(world, yard, [&](const Building&, const BuildingRule& rule) -> OrderFault {
        if (!rule.vessel)
            return refusals::wrongBuilding;
        return faultOfVenture(world, (*world.rules)[rule.vessel], venture);
    });
}

void setVenture(World& world, Cell yard, Venture Convoy::* which, Venture venture)
{
    Convoy& convoy = convoyAt(world, occupantsOf(world, yard).building);
    const std::vector<Goods> load = convoy.next().sell;
    convoy.*which = std::move(venture);
    if (convoy.stage == ConvoyStage::Home && convoy.next().sell != load)
        convoy.since = world.state.tick;
}

} // namespace steading
