#include "game/sim/systems/region/bargains.h"

#include "game/sim/systems/region/neighbours.h"
#include "game/world/edit/goods.h"
#include "game/world/region/prices.h"

#include <limits>

namespace steading {
namespace {

void moveMarket(World& world, NeighbourKind neighbour, GoodKind good, int sold)
{
    const Quote quote = quoteOf(world, neighbour, good);
    world.state.town.region.neighbours[neighbour].glut[good] =
        static_cast<std::int32_t>(std::clamp(quote.glut + Worth{sold} * quote.value, -quote.depth, quote.depth));
}

} // namespace

std::vector<Tender> tendersOf(const World& world, NeighbourKind neighbour, const std::vector<Goods>& goods)
{
    std::vector<Tender> tenders;
    tenders.reserve(goods.size());
    for (const Goods& some : goods)
        tenders.push_back({some, quoteOf(world, neighbour, some.good)});
    return tenders;
}

void recordSale(World& world, NeighbourKind neighbour, Goods goods)
{
    accountOf(world, goods.good).sold += goods.amount;
    if (neighbour)
        moveMarket(world, neighbour, goods.good, goods.amount);
}

void recordPurchase(World& world, NeighbourKind neighbour, Goods goods)
{
    accountOf(world, goods.good).brought += goods.amount;
    addToCount(world.state.town.region.bought[goods.good], goods.amount);
    if (!neighbour)
        return;
    moveMarket(world, neighbour, goods.good, -goods.amount);
    std::uint32_t& traded = world.state.town.region.neighbours[neighbour].traded;
    const Worth worth = traded + Worth{goods.amount} * (*world.rules)[goods.good].value;
    const int perPoint = world.rules->region.worthPerRegard;
    traded = static_cast<std::uint32_t>(worth % perPoint);
    changeRegard(world, neighbour, static_cast<int>(std::min<Worth>(worth / perPoint, highestRegard)));
}

void addToCount(std::uint32_t& count, int more)
{
    count += std::min(static_cast<std::uint32_t>(more), std::numeric_limits<std::uint32_t>::max() - count);
}

} // namespace steading
