// The figures of the town's trade and its neighbours.
#include "game/world/region/neighbours.h"

#include <numeric>

namespace steading {
namespace {

using Number = std::int64_t;

const Region& regionOf(const World& world)
{
    return world.state.town.region;
}

Number goodsBought(const World& world, std::size_t /*index*/)
{
    const std::vector<std::uint32_t>& bought = regionOf(world).bought.values;
    return std::accumulate(bought.begin(), bought.end(), Number{0});
}

Number foodBought(const World& world, std::size_t /*index*/)
{
    Number total = 0;
    for (const GoodKind good : world.rules->goodsFor(Use::Food))
        total += regionOf(world).bought[good];
    return total;
}

/// Zero for one that the town does not know.
Number regardOf(const World& world, std::size_t neighbour)
{
    const NeighbourKind kind = NeighbourKind::of(neighbour);
    return isKnown(world, kind) ? neighbourOf(world, kind).regard : 0;
}

std::ranges::minmax_result<Number> rangeOfRegard(const World& world)
{
    std::vector<Number> regards;
    for (const NeighbourKind kind : knownNeighbours(world))
        regards.push_back(neighbourOf(world, kind).regard);
    return regards.empty() ? std::ranges::minmax_result<Number>{} : std::ranges::minmax(regards);
}

Number neighboursInTrouble(const World& world, std::size_t trouble)
{
    return std::ranges::count(regionOf(world).neighbours.values, TroubleKind::of(trouble), &Neighbour::trouble);
}

} // namespace

void registerRegionFigures(Registry& registry)
{
    using Of = const World&;
    auto& figures = registry.figures;
    figures.add("contracts_kept", {[](Of world, std::size_t) -> Number { return regionOf(world).contractsKept; }});
    figures.add("contracts_broken", {[](Of world, std::size_t) -> Number { return regionOf(world).contractsBroken; }});
    figures.add("convoys", {[](Of world, std::size_t) -> Number { return regionOf(world).voyages; }});
    figures.add("bought", {goodsBought});
    figures.add("food_bought", {foodBought});
    figures.add("bought.", {[](Of world, std::size_t good) -> Number { return regionOf(world).bought.values.at(good); },
                            [](const Rules& rules) { return rules.goods.keys(); }});
    figures.add("neighbours", {[](Of world, std::size_t) { return std::ssize(knownNeighbours(world)); }});
    figures.add("regard.", {regardOf, [](const Rules& rules) { return rules.neighbours.keys(); }});
    figures.add("best_regard", {[](Of world, std::size_t) { return rangeOfRegard(world).max; }});
    figures.add("least_regard", {[](Of world, std::size_t) { return rangeOfRegard(world).min; }});
    figures.add("trouble.", {neighboursInTrouble, [](const Rules& rules) { return rules.troubles.keys(); }});
}

} // namespace steading
