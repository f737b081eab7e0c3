#include "app/cli/paths/grid_benchmark.h"
#include "game/path/router.h"
#include "game/profile/formats/log_text.h"
#include "tests/benchmarks/benchmark.h"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <random>
#include <set>

namespace steading::benchmarks {
namespace {

using cli::GridBenchmark;
using cli::RouteQuery;
using path::Cost;

constexpr int side = 512;
constexpr std::uint8_t ground = 10;
constexpr std::size_t queryCount = 1000;
/// The baseline is slow, so it answers only one query in this many.
constexpr std::size_t baselineStride = 4;

/// The baseline: exact A* over every cell, with a binary heap and ties going to the farther cell.
class PlainSearch {
public:
    explicit PlainSearch(const path::CostMap& map) : m_map(map), m_nodes(map.storeSize()) {}

    Cost cheapest(Cell from, Cell to)
    {
        const int rate = m_map.rates().cheapest;
        m_nodes[m_map.indexOf(from)] = {++m_search, 0};
        m_open.assign(1, {0, 0, from});
        while (m_open.front().cell != to) {
            std::ranges::pop_heap(m_open, std::less());
            const Open best = m_open.back();
            m_open.pop_back();
            if (best.cost == m_nodes[m_map.indexOf(best.cell)].cost)
                expand(best, to, rate);
        }
        return m_open.front().cost;
    }

private:
    struct Node {
        std::uint32_t search = 0;
        int cost = 0;
    };
    struct Open {
        int total = 0;
        int cost = 0;
        Cell cell;

        bool operator<(const Open& other) const
        {
            return total != other.total ? total > other.total : cost < other.cost;
        }
    };

    void expand(const Open& from, Cell to, int rate)
    {
        for (const Cell step : path::directions) {
            const Cell next = from.cell + step;
            const int cost = from.cost + m_map.stepCost(from.cell, next);
            Node& node = m_nodes[m_map.indexOf(next)];
            if (cost != from.cost && (node.search != m_search || cost < node.cost)) {
                node = {m_search, cost};
                m_open.push_back({cost + path::openLength(next, to) * rate, cost, next});
                std::ranges::push_heap(m_open, std::less());
            }
        }
    }

    const path::CostMap& m_map;
    std::vector<Node> m_nodes;
    std::vector<Open> m_open;
    std::uint32_t m_search = 0;
};

/// Keeps nearly all tables, but leaves no trip known from an earlier try.
void forgetTrips(path::Router& router, Cell open)
{
    const std::uint8_t cost = router.cost(open);
    router.setCost(open, cost == ground ? ground + 1 : ground);
    router.setCost(open, cost);
}

/// A cold router's time includes building the hierarchy.
void reportRoutes(Scoreboard& board, const std::string& name, const GridBenchmark& grid, bool cold,
                  std::optional<double> leastGain)
{
    std::optional<path::Router> router(grid.costs);
    std::vector<Cell> route;
    const double routerUs = leastTimeOf(3,
                                        [&] {
                                            if (cold)
                                                router.emplace(grid.costs);
                                            else
                                                forgetTrips(*router, grid.queries.front().from);
                                            for (const RouteQuery& query : grid.queries)
                                                router->findRoute(query.from, query.to, route);
                                        }) /
                            static_cast<double>(grid.queries.size());

    PlainSearch plain(router->map());
    double plainUs = 0;
    double answered = 0;
    Cost cheapest = 0;
    Cost walked = 0;
    for (std::size_t index = 0; index < grid.queries.size(); index += baselineStride) {
        if (const RouteQuery& query = grid.queries[index]; router->findRoute(query.from, query.to, route)) {
            plainUs += timeOf([&] { cheapest += plain.cheapest(query.from, query.to); });
            walked += costOf(router->map(), route);
            ++answered;
        }
    }
    const std::string gain = fmt::format("routes, {}: {} each, against A*", name, profile::durationText(routerUs));
    if (leastGain)
        board.atLeast(gain, plainUs / answered / routerUs, *leastGain, "x");
    else
        board.report(gain, plainUs / answered / routerUs, "x");
    board.atMost(fmt::format("routes, {}: over the cheapest", name),
                 (static_cast<double>(walked) / static_cast<double>(cheapest) - 1) * 100, 2, " %");
}

/// Trips of at least `leastCells` between some of `places`.
GridBenchmark withQueries(Grid<std::uint8_t> costs, const std::vector<Cell>& places, int leastCells)
{
    const path::Router router(costs);
    GridBenchmark grid{std::move(costs)};
    std::mt19937 random(1);
    for (std::size_t attempt = 0; attempt < 100 * queryCount && grid.queries.size() < queryCount; ++attempt) {
        const RouteQuery query{places[random() % places.size()], places[random() % places.size()]};
        if (walkingDistance(query.from, query.to) >= 10 * leastCells && router.connected(query.from, query.to))
            grid.queries.push_back(query);
    }
    return grid;
}

GridBenchmark generatedGrid(const std::function<bool(Cell)>& isWall)
{
    auto costs = Grid<std::uint8_t>::filled(side, side);
    std::vector<Cell> open;
    for (const Cell cell : costs.area()) {
        if (!isWall(cell)) {
            costs[cell] = ground;
            open.push_back(cell);
        }
    }
    return withQueries(std::move(costs), open, 0);
}

void reportGeneratedGrids(Scoreboard& board)
{
    std::mt19937 random(1);
    reportRoutes(board, "rooms",
                 generatedGrid([&](Cell cell) { return (cell.x % 21 == 0 || cell.y % 21 == 0) && random() % 12 != 0; }),
                 true, 25);

    auto blocks = Grid<std::uint8_t>::filled(side, side);
    for (int block = 0; block < 330; ++block) {
        const Cell corner = Cell::at(static_cast<int>(random() % side), static_cast<int>(random() % side));
        const Cell size = Cell::at(static_cast<int>(4 + random() % 28), static_cast<int>(4 + random() % 28));
        for (const Cell cell : Area{corner, corner + size}.within(blocks.area()))
            blocks[cell] = 1;
    }
    reportRoutes(board, "blocks", generatedGrid([&](Cell cell) { return blocks[cell] != 0; }), true, 25);
}

void reportGridsIn(Scoreboard& board, const std::string& folder)
{
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
    for (const std::filesystem::path& file : files) {
        if (file.extension() != ".map")
            continue;
        if (const Result<GridBenchmark> grid = cli::readGridBenchmark(file, file.string() + ".scen"))
            reportRoutes(board, file.stem(), *grid, true,
                         grid->costs.width >= side ? std::optional(25.0) : std::nullopt);
        else
            board.report(grid.error().english(), std::nan(""), "");
    }
    if (std::ranges::count(files, ".map", &std::filesystem::path::extension) == 0)
        board.report(folder + " holds no .map file", std::nan(""), "");
}

void reportTownRoads(Scoreboard& board)
{
    const World world = *foundWorld({.town = TownSize::Large});
    const path::CostMap& map = world.derived.router->map();
    auto costs = Grid<std::uint8_t>::filled(map.width(), map.height());
    std::vector<Cell> roads;
    for (const Cell cell : costs.area()) {
        costs[cell] = map[cell];
        if (map[cell] != 0 && map[cell] < ground)
            roads.push_back(cell);
    }
    reportRoutes(board, "large town, 60 cells or more", withQueries(std::move(costs), roads, 60), false, 15);
}

} // namespace

void benchmarkRoutes(const Options& options, Scoreboard& board)
{
    options.gridsFolder.empty() ? reportGeneratedGrids(board) : reportGridsIn(board, options.gridsFolder);
    reportTownRoads(board);
}

} // namespace steading::benchmarks
