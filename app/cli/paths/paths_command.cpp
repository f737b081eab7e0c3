#include "app/cli/paths/paths_command.h"

#include "app/cli/paths/grid_benchmark.h"
#include "game/path/router.h"
#include "game/profile/clock.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <numbers>

namespace steading::cli {
namespace {

struct PathsOptions {
    std::string map;
    std::string scenario;
    bool json = false;
};

double lengthOf(const std::vector<Cell>& route)
{
    double length = 0;
    for (std::size_t step = 1; step < route.size(); ++step)
        length += squaredDistance(route[step - 1], route[step]) == 1 ? 1 : std::numbers::sqrt2;
    return length;
}

/// Written as it comes: a tree of a million cells would cost far more than finding them.
void appendJson(std::string& json, const std::vector<Cell>& route)
{
    json += json.empty() ? "" : ",\n";
    json += route.empty() ? "null" : "[";
    for (const Cell& cell : route)
        fmt::format_to(std::back_inserter(json), "[{},{}]{}", cell.x, cell.y, &cell == &route.back() ? ']' : ',');
}

ExitStatus runPaths(const PathsOptions& options)
{
    const Result<GridBenchmark> benchmark = readGridBenchmark(options.map, options.scenario);
    if (!benchmark)
        return fail(badInput(benchmark.error()));

    std::int64_t searchingNs = -profile::wallNanoseconds();
    const path::Router router(benchmark->costs);
    searchingNs += profile::wallNanoseconds();
    std::vector<Cell> route;
    std::string routesJson;
    int found = 0;
    double walked = 0;
    double shortest = 0;
    for (const RouteQuery& query : benchmark->queries) {
        searchingNs -= profile::wallNanoseconds();
        const bool isFound = router.findRoute(query.from, query.to, route);
        searchingNs += profile::wallNanoseconds();
        found += isFound ? 1 : 0;
        walked += lengthOf(route);
        shortest += isFound ? query.shortest : 0;
        if (options.json)
            appendJson(routesJson, route);
    }

    const double excess = shortest > 0 ? walked / shortest - 1 : 0;
    const double milliseconds = static_cast<double>(searchingNs) / 1e6;
    if (options.json)
        fmt::print("{{\"queries\":{},\"found\":{},\"length\":{},\"excess\":{},\"ms\":{},\"paths\":[\n{}]}}\n",
                   benchmark->queries.size(), found, walked, excess, milliseconds, routesJson);
    else
        fmt::print("{} routes for {} queries, in {:.1f} ms with the building of the hierarchy\n"
                   "{:.0f} cells long in all, {:+.2f} % on the published lengths\n",
                   found, benchmark->queries.size(), milliseconds, walked, excess * 100);
    return ExitStatus::Done;
}

} // namespace

void addPathsCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand("paths", "Runs the game's route search on a Moving AI grid benchmark");
    const auto options = std::make_shared<PathsOptions>();
    command.add_option("map", options->map, "The grid")->required()->type_name("MAP");
    command.add_option("scenario", options->scenario, "Its queries")->required()->type_name("SCEN");
    command.add_flag("--json", options->json, "Prints every cell of every route, as one JSON object");
    command.callback([&action, options] { action = [options] { return runPaths(*options); }; });
}

} // namespace steading::cli
