#include "game/path/router.h"

#include "game/path/planner.h"
#include "game/path/regions.h"
#include "game/profile/zone.h"

namespace steading::path {

struct Router::Caches {
    explicit Caches(const CostMap& map) : regions(map), planner(map) {}

    /// Between open cells.
    Trip tripBetween(const CostMap& map, Cell from, Cell to)
    {
        return {from, to, regions.patchOf(map, from) == regions.patchOf(map, to)};
    }

    Regions regions;
    Planner planner;
};

Router::Router() : m_caches(std::make_unique<Caches>(m_map)) {}

Router::Router(const Grid<std::uint8_t>& costs) : m_map(costs), m_caches(std::make_unique<Caches>(m_map)) {}

Router::~Router() = default;
Router::Router(Router&& other) noexcept = default;
Router& Router::operator=(Router&& other) noexcept = default;

void Router::setCost(Cell cell, std::uint8_t cost)
{
    if (!m_map.contains(cell) || m_map[cell] == cost) {
        return;
    }
    if (cost == 0 || m_map[cell] == 0) {
        m_caches->regions.invalidate(m_map, cell);
    }
    m_caches->planner.invalidate(m_map, cell);
    m_map.set(cell, cost);
}

std::uint32_t Router::region(Cell cell) const
{
    return cost(cell) == 0 ? 0 : m_caches->regions.regionOf(m_map, cell);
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
    cells.clear();
    if (!connected(from, to)) {
        return false;
    }
    m_caches->planner.findRoute(m_map, m_caches->tripBetween(m_map, from, to), cells);
    return true;
}

std::optional<Cost> Router::walkingCost(Cell from, Cell to, Cost limit) const
{
    STEADING_COUNT("walks costed", 1);
    if (!connected(from, to)) {
        return std::nullopt;
    }
    const Trip trip = m_caches->tripBetween(m_map, from, to);
    const Cost cost = m_caches->planner.costOf(m_map, trip, std::min(limit, noWay - 1));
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
