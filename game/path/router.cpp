#include "game/path/router.h"

#include "game/path/clusters.h"
#include "game/path/direct_search.h"
#include "game/path/gate_search.h"
#include "game/path/regions.h"
#include "game/path/straightener.h"
#include "game/profile/zone.h"

#include <limits>

namespace steading::path {
namespace {

/// Up to this distance, searching cell by cell is both cheaper and better than going by gates.
constexpr int nearCells = 6;

/// Whether a route is so near the length of a straight walk that no search could much shorten it.
bool isDirectEnough(std::span<const Cell> route)
{
    int length = 0;
    for (std::size_t step = 1; step < route.size(); ++step) {
        length += openLength(route[step - 1], route[step]);
    }
    const int shortest = openLength(route.front(), route.back());
    return length <= shortest + (shortest / 7) + (3 * straightLength);
}

} // namespace

struct Router::Caches {
    explicit Caches(const CostMap& map) : clusters(map), regions(map), gateSearch(map) {}

    Clusters clusters;
    Regions regions;
    GateSearch gateSearch;
    DirectSearch directSearch;
    Straightener straightener;
    std::vector<Cell> rival;
    std::vector<Cell> measured;
};

Router::Router() : m_caches(std::make_unique<Caches>(m_map)) {}

Router::Router(const Grid<std::uint8_t>& costs)
    : m_map(costs.width, costs.height), m_caches(std::make_unique<Caches>(m_map))
{
    for (int y = 0; y < costs.height; ++y) {
        for (int x = 0; x < costs.width; ++x) {
            m_map.set(Cell::at(x, y), costs[Cell::at(x, y)]);
        }
    }
}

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
    m_caches->clusters.invalidate(m_map, cell);
    m_map.set(cell, cost);
}

std::uint32_t Router::region(Cell cell) const
{
    return cost(cell) == 0 ? 0 : m_caches->regions.regionOf(m_map, m_caches->clusters, cell);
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
    Caches& caches = *m_caches;
    Cost cost = std::numeric_limits<Cost>::max();
    const auto searchCells = [&] {
        if (DirectSearch::covers(from, to) && caches.directSearch.find(m_map, from, to, cost, cells)) {
            cost = caches.straightener.straighten(m_map, cells);
        }
    };
    const auto searchGates = [&] {
        if (caches.gateSearch.find(m_map, caches.clusters, from, to, caches.rival)) {
            if (const Cost rival = caches.straightener.straighten(m_map, caches.rival); rival < cost) {
                cost = rival;
                cells.assign(caches.rival.begin(), caches.rival.end());
            }
        }
    };
    // The search that suits the distance runs first. The other runs only if that finds no route, or a long detour.
    const bool isNear =
        m_map.clusterOf(from) == m_map.clusterOf(to) || openLength(from, to) <= nearCells * straightLength;
    isNear ? searchCells() : searchGates();
    if (cells.empty() || !isDirectEnough(cells)) {
        isNear ? searchGates() : searchCells();
    }
    return true;
}

std::optional<Cost> Router::walkingCost(Cell from, Cell to, Cost limit) const
{
    std::vector<Cell>& cells = m_caches->measured;
    if (!findRoute(from, to, cells)) {
        return std::nullopt;
    }
    const Cost cost = costOf(m_map, cells);
    return cost <= limit ? std::optional(cost) : std::nullopt;
}

std::uint32_t Router::patch(Cell cell) const
{
    return region(cell) == 0 ? 0 : m_caches->regions.patchOf(m_map, cell) + 1;
}

std::size_t Router::bytesHeld() const
{
    return m_map.storeSize() + m_caches->clusters.bytesHeld() + m_caches->regions.bytesHeld() +
           m_caches->gateSearch.bytesHeld();
}

} // namespace steading::path
