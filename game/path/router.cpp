#include "game/path/router.h"

#include "game/path/links.h"
#include "game/path/planner.h"
#include "game/path/regions.h"
#include "game/profile/again/rerun_marks.h"

#include <utility>

namespace steading::path {

struct Router::Caches {
    explicit Caches(const CostMap& map) : regions(map), planner(map) {}

    /// Between open cells.
    Trip tripBetween(const CostMap& map, Cell from, Cell to)
    {
        return {from, to, regions.patchOf(map, from) == regions.patchOf(map, to)};
    }

    /// Leaving the links out.
    std::uint32_t regionOf(const CostMap& map, Cell cell) { return map[cell] == 0 ? 0 : regions.regionOf(map, cell); }

    /// Between open cells; `noWay` if it is over the limit. `links.taken()` then has those on the way.
    Cost searchLinks(const CostMap& map, Cell from, Cell to, Cost limit)
    {
        return links.search(map, from, to, limit, [&](Cell start, Cell end, Cost most) {
            if (start == end) {
                return Cost{0};
            }
            const bool isJoined = regionOf(map, start) == regionOf(map, end);
            const Cost cost = isJoined ? planner.costOf(map, tripBetween(map, start, end), most) : noWay;
            return cost <= most ? cost : noWay;
        });
    }

    void appendRoute(const CostMap& map, Cell from, Cell to, std::vector<Cell>& cells)
    {
        planner.findRoute(map, tripBetween(map, from, to), stretch);
        cells.insert(cells.end(), stretch.begin(), stretch.end());
    }

    Regions regions;
    Planner planner;
    Links links;
    std::vector<Cell> stretch;
};

Router::Router() : m_caches(std::make_unique<Caches>(m_map)) {}

Router::Router(const Grid<std::uint8_t>& costs) : m_map(costs), m_caches(std::make_unique<Caches>(m_map)) {}

Router::~Router() = default;
Router::Router(Router&& other) noexcept = default;
Router& Router::operator=(Router&& other) noexcept = default;

Router::Router(const Router& other) : m_map(other.m_map), m_caches(std::make_unique<Caches>(*other.m_caches)) {}

Router& Router::operator=(const Router& other)
{
    if (this != &other && m_caches) {
        // In place, so that the memory is used again.
        m_map = other.m_map;
        *m_caches = *other.m_caches;
    } else if (this != &other) {
        *this = Router(other);
    }
    return *this;
}

void Router::buildAllTables()
{
    for (std::uint32_t cluster = 0; cluster < m_map.clusterCount(); ++cluster) {
        m_caches->planner.clusters().table(m_map, cluster);
    }
}

void Router::forgetTable(std::uint32_t cluster)
{
    if (cluster < m_map.clusterCount()) {
        m_caches->planner.clusters().forget(cluster);
    }
}

void Router::setCost(Cell cell, std::uint8_t cost)
{
    if (!m_map.contains(cell) || m_map[cell] == cost) {
        return;
    }
    if (cost == 0 || m_map[cell] == 0) {
        m_caches->regions.invalidate(m_map, cell);
        m_caches->links.invalidate();
    }
    m_caches->planner.invalidate(m_map, cell);
    m_map.set(cell, cost);
}

void Router::setLinks(std::span<const Link> links)
{
    m_caches->links.set(links);
    m_caches->stretch.reserve(links.empty() ? 0 : 4 * static_cast<std::size_t>(m_map.width() + m_map.height()));
}

std::span<const Link> Router::links() const
{
    return m_caches->links.all();
}

std::uint32_t Router::region(Cell cell) const
{
    const std::uint32_t own = cost(cell) == 0 ? 0 : m_caches->regions.regionOf(m_map, cell);
    if (links().empty()) {
        return own;
    }
    return m_caches->links.joinedRegion(own, [this](Cell end) { return m_caches->regionOf(m_map, end); });
}

bool Router::connected(Cell from, Cell to) const
{
    const std::uint32_t start = region(from);
    return start != 0 && start == region(to);
}

bool Router::findRoute(Cell from, Cell to, std::vector<Cell>& cells) const
{
    STEADING_ZONE("routes");
    STEADING_COUNT("routes searched", 1);
    STEADING_ARGUMENT("from", from.x, from.y);
    STEADING_ARGUMENT("to", to.x, to.y);
    cells.clear();
    if (!connected(from, to)) {
        return false;
    }
    if (links().empty()) {
        m_caches->planner.findRoute(m_map, m_caches->tripBetween(m_map, from, to), cells);
        return true;
    }
    m_caches->searchLinks(m_map, from, to, noWay - 1);
    for (const Link& link : m_caches->links.taken()) {
        m_caches->appendRoute(m_map, std::exchange(from, link.to), link.from, cells);
    }
    m_caches->appendRoute(m_map, from, to, cells);
    return true;
}

std::optional<Cost> Router::walkingCost(Cell from, Cell to, Cost limit) const
{
    const profile::WatchedZone zone(STEADING_SITE("walking cost"));
    STEADING_COUNT("walks costed", 1);
    STEADING_ARGUMENT("from", from.x, from.y);
    STEADING_ARGUMENT("to", to.x, to.y);
    if (!connected(from, to)) {
        return std::nullopt;
    }
    const Cost most = std::min(limit, noWay - 1);
    const Cost cost = links().empty() ? m_caches->planner.costOf(m_map, m_caches->tripBetween(m_map, from, to), most)
                                      : m_caches->searchLinks(m_map, from, to, most);
    return cost <= limit ? std::optional(cost) : std::nullopt;
}

std::uint32_t Router::patch(Cell cell) const
{
    return cost(cell) == 0 ? 0 : m_caches->regions.patchOf(m_map, cell);
}

std::size_t Router::bytesHeld() const
{
    return m_map.storeSize() + m_caches->regions.bytesHeld() + m_caches->planner.bytesHeld();
}

} // namespace steading::path
