#include "game/world/region/fit_region.h"

#include "game/base/random.h"

namespace steading {
namespace {

/// It depends on the key alone, so that a mod's neighbours leave the draws for other places as they were.
std::uint64_t lotOf(const NeighbourRule& rule, std::uint64_t seed)
{
    std::uint64_t lot = scramble(seed + 1);
    for (const char letter : rule.key)
        lot = scramble(lot + static_cast<unsigned char>(letter));
    return lot;
}

bool isDrawn(const Region& region, const Rules& rules, const NeighbourRule& rule, std::uint64_t seed)
{
    return std::ranges::none_of(rules.neighbours, [&](const NeighbourRule& rival) {
        const bool isThere = region.neighbours[rules.neighbours.kindOf(rival)].acquaintance != Acquaintance::Absent;
        return rival.place == rule.place && (isThere || lotOf(rival, seed) > lotOf(rule, seed));
    });
}

} // namespace

void fitRegion(Region& region, const Rules& rules, std::uint64_t seed)
{
    region.bought.values.resize(rules.goods.size());
    region.neighbours.values.resize(rules.neighbours.size());
    for (const NeighbourRule& rule : rules.neighbours) {
        Neighbour& neighbour = region.neighbours[rules.neighbours.kindOf(rule)];
        neighbour.glut.values.resize(rules.goods.size());
        if (isDrawn(region, rules, rule, seed)) {
            neighbour.acquaintance = rule.rank ? Acquaintance::Unknown : Acquaintance::Known;
            neighbour.regard = static_cast<std::uint8_t>(rule.regard);
        }
    }
}

} // namespace steading
