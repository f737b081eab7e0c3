#include "game/world/walks.h"

#include "game/world/queries.h"

#include <span>

namespace steading {
namespace {

/// The router's cost for one unit of length over open ground, and for a tenth of a cell of it.
constexpr int openRate = 2 * openGroundCost;
constexpr path::Cost costPerTenth = path::straightLength * openRate / 10;

/// Seen from further off than this, the doors of one patch are all about as near.
constexpr int longWalk = 400;

} // namespace

std::optional<int> walkBetween(const World& world, Cell from, Cell to, int longest)
{
    if (longest < 0)
        return std::nullopt;
    const std::optional<path::Cost> cost =
        world.derived.router->walkingCost(from, to, (longest + 1) * costPerTenth - 1);
    return cost ? std::optional(static_cast<int>(*cost / costPerTenth)) : std::nullopt;
}

WalkSearch::WalkSearch(const World& world, Cell from, WalkLimits limits)
    : m_world(world), m_from(from), m_spacing(limits.spacing), m_region(world.derived.router->region(from)),
      m_longest(limits.longest), m_furthest(limits.reach * 10), m_done(m_region == 0)
{
    if (m_longest < anyWalk)
        narrowTo(m_longest);
}

void WalkSearch::narrowTo(int walk)
{
    const int quickest = m_spacing == Spacing::Dense ? openRate : m_world.derived.router->map().rates().cheapest;
    m_furthest = std::min(m_furthest, walk * openRate / quickest);
}

bool WalkSearch::isWanted(Cell cell) const
{
    const path::Router& router = *m_world.derived.router;
    if (router.region(cell) != m_region || !staysConnected(m_world, m_from, cell))
        return false;
    const std::uint32_t patch = m_count > 0 ? router.patch(cell) : 0;
    return std::ranges::none_of(std::span(m_measured).first(m_count),
                                [&](const Measured& other) { return other.cell == cell || other.patch == patch; });
}

bool WalkSearch::measure(Cell cell)
{
    const path::Router& router = *m_world.derived.router;
    const std::optional<int> walk = walkBetween(m_world, m_from, cell, m_longest);
    const bool standsForPatch = m_spacing == Spacing::Dense || walk.value_or(m_longest) > longWalk;
    m_measured[m_count++] = {cell, standsForPatch ? router.patch(cell) : 0};
    if (walk) {
        m_walk = *walk;
        m_longest = *walk - 1;
        narrowTo(*walk - *walk / 8 - 20);
    }
    m_done = m_count == mostMeasured || m_furthest < walkingDistance(m_from, cell);
    return walk.has_value();
}

} // namespace steading
