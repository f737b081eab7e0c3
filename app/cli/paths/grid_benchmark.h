// Reads the grid benchmarks of the Moving AI Lab: a .map file and a .scen file of queries on it.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/result.h"

#include <cstdint>
#include <string>
#include <vector>

namespace steading::cli {

struct RouteQuery {
    Cell from;
    Cell to;
    double shortest = 0; ///< The published length, in cells.
};

struct GridBenchmark {
    Grid<std::uint8_t> costs; ///< Ground and swamp are open ground. Trees, water and the rest are blocked.
    std::vector<RouteQuery> queries;
};

/// An error names the file and the line.
Result<GridBenchmark> readGridBenchmark(const std::string& mapPath, const std::string& scenarioPath);

} // namespace steading::cli
