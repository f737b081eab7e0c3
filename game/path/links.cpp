#include "game/path/links.h"

#include <algorithm>
#include <utility>

namespace steading::path {

void Links::set(std::span<const Link> links)
{
    m_links.assign(links.begin(), links.end());
    m_joined.reserve(2 * links.size());
    m_stops.reserve((2 * links.size()) + 1);
    m_taken.reserve(2 * links.size());
    invalidate();
}

std::uint32_t Links::joinedRegion(std::uint32_t region, const std::function<std::uint32_t(Cell)>& regionOf)
{
    const auto lowestOf = [&](std::uint32_t own) {
        const auto known = std::ranges::find(m_joined, own, &std::pair<std::uint32_t, std::uint32_t>::first);
        return known == m_joined.end() ? own : known->second;
    };
    if (std::exchange(m_isStale, false)) {
        m_joined.clear();
        for (const Link& link : m_links) {
            const std::uint32_t one = regionOf(link.from);
            const std::uint32_t other = regionOf(link.to);
            if (one == 0 || other == 0 || one == other) {
                continue;
            }
            const std::uint32_t lowest = std::min(lowestOf(one), lowestOf(other));
            const std::uint32_t replaced = std::max(lowestOf(one), lowestOf(other));
            for (auto& [own, joined] : m_joined) {
                joined = joined == replaced ? lowest : joined;
            }
            m_joined.insert(m_joined.end(), {{one, lowest}, {other, lowest}});
        }
    }
    return lowestOf(region);
}

// Dijkstra's search over the stops. A walk is costed only if it could pay though all its cells were the cheapest.
Cost Links::search(const CostMap& map, Cell from, Cell to, Cost limit, const WalkCost& walkCost)
{
    const auto leastFor = [rate = Cost{map.rates().cheapest}](Cell one, Cell other) {
        return openLength(one, other) * rate;
    };
    listStops(map, from);
    Cost best = limit + 1;
    std::size_t last = 0;
    for (std::size_t at = 0; at < m_stops.size(); at = cheapestUnsettled()) {
        m_stops[at].isSettled = true;
        const Cell here = m_stops[at].link.to;
        const Cost soFar = m_stops[at].cost;
        if (soFar + leastFor(here, to) >= best) {
            continue;
        }
        if (const Cost cost = soFar + walkCost(here, to, best - 1 - soFar); cost < best) {
            best = cost;
            last = at;
        }
        for (Stop& stop : m_stops) {
            const auto [entrance, exit] = stop.link;
            const Cost through = Cost{openLength(entrance, exit)} * (map[entrance] + map[exit]);
            const Cost spare = std::min(best - leastFor(exit, to), stop.cost) - 1 - through - soFar;
            if (stop.isSettled || spare < leastFor(here, entrance)) {
                continue;
            }
            if (const Cost walk = walkCost(here, entrance, spare); walk <= spare) {
                stop.cost = soFar + walk + through;
                stop.before = at;
            }
        }
    }
    m_taken.clear();
    for (; last != 0; last = m_stops[last].before) {
        m_taken.insert(m_taken.begin(), m_stops[last].link);
    }
    return best <= limit ? best : noWay;
}

void Links::listStops(const CostMap& map, Cell from)
{
    m_stops.assign(1, {.link = {from, from}, .cost = 0});
    for (const Link& link : m_links) {
        if (map[link.from] != 0 && map[link.to] != 0) {
            m_stops.insert(m_stops.end(), {{.link = link}, {.link = {link.to, link.from}}});
        }
    }
}

/// Past the end if none has been reached.
std::size_t Links::cheapestUnsettled() const
{
    std::size_t cheapest = m_stops.size();
    Cost least = noWay;
    for (std::size_t at = 0; at < m_stops.size(); ++at) {
        if (!m_stops[at].isSettled && m_stops[at].cost < least) {
            least = m_stops[at].cost;
            cheapest = at;
        }
    }
    return cheapest;
}

} // namespace steading::path
