#include "app/cli/paths/grid_benchmark.h"

#include "game/base/numbers.h"
#include "game/path/router.h"
#include "game/platform/read_file.h"

#include <fmt/format.h>

#include <cmath>
#include <span>

namespace steading::cli {
namespace {

constexpr std::uint8_t openGround = 10;

std::vector<std::string_view> split(std::string_view text, std::string_view separators, bool keepEmpty)
{
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end =
            std::min(separators.size() == 1 ? text.find(separators[0]) : text.find_first_of(separators), text.size());
        if (keepEmpty || end > 0) {
            parts.push_back(text.substr(0, end));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::vector<std::string_view> wordsOf(std::string_view line)
{
    return split(line, " \t", false);
}

template <class Number>
bool parse(std::string_view word, Number& number)
{
    const std::optional<Number> read = numberFrom<Number>(word);
    number = read.value_or(number);
    return read.has_value();
}

Error errorAt(const std::string& path, std::size_t lineIndex, std::string_view cause)
{
    return Error{"%1:%2: %3", path, lineIndex + 1, cause};
}

Result<Grid<std::uint8_t>> parseMap(const std::string& path, std::string_view text)
{
    const std::vector<std::string_view> lines = split(text, "\n", true);
    if (lines.size() < 4 || !lines[0].starts_with("type") || !lines[3].starts_with("map")) {
        return errorAt(path, 0, "a grid map starts with the lines 'type octile', 'height N', 'width N' and 'map'");
    }
    int width = 0;
    int height = 0;
    for (const std::size_t index : {1U, 2U}) {
        const std::vector<std::string_view> words = wordsOf(lines[index]);
        const std::string_view key = index == 1 ? "height" : "width";
        int& side = index == 1 ? height : width;
        if (words.size() != 2 || words[0] != key || !parse(words[1], side) || side < 1 ||
            side > path::Router::sideLimit) {
            return errorAt(path, index,
                           fmt::format("expected '{} N', with N from 1 to {}", key, path::Router::sideLimit));
        }
    }
    Grid<std::uint8_t> costs{width, height};
    for (std::size_t index = 4; index < 4 + static_cast<std::size_t>(height); ++index) {
        if (index >= lines.size() || std::ssize(lines[index]) != width) {
            return errorAt(path, index, fmt::format("expected a row of {} cells", width));
        }
        for (const char terrain : lines[index]) {
            costs.cells.push_back(terrain == '.' || terrain == 'G' || terrain == 'S' ? openGround : 0);
        }
    }
    return costs;
}

Result<std::vector<RouteQuery>> parseScenario(const std::string& path, std::string_view text,
                                              const Grid<std::uint8_t>& costs)
{
    const std::vector<std::string_view> lines = split(text, "\n", true);
    if (lines.empty() || !lines[0].starts_with("version")) {
        return errorAt(path, 0, "a scenario starts with the line 'version 1'");
    }
    std::vector<RouteQuery> queries;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const std::vector<std::string_view> all = wordsOf(lines[index]);
        if (all.empty()) {
            continue;
        }
        // Counted from the end, since the map's name may hold spaces.
        const auto words = std::span(all).last(std::min<std::size_t>(all.size(), 7));
        RouteQuery query;
        Cell size;
        if (all.size() < 9 || !parse(words[0], size.x) || !parse(words[1], size.y) || !parse(words[2], query.from.x) ||
            !parse(words[3], query.from.y) || !parse(words[4], query.to.x) || !parse(words[5], query.to.y) ||
            !parse(words[6], query.shortest) || !std::isfinite(query.shortest)) {
            return errorAt(path, index, "expected bucket, map, width, height, start x and y, goal x and y, and length");
        }
        if (size.x != costs.width || size.y != costs.height || !costs.contains(query.from) ||
            !costs.contains(query.to)) {
            return errorAt(path, index,
                           fmt::format("the query does not fit a map of {} x {}", costs.width, costs.height));
        }
        queries.push_back(query);
    }
    return queries;
}

} // namespace

Result<GridBenchmark> readGridBenchmark(const std::string& mapPath, const std::string& scenarioPath)
{
    const Result<std::string> mapText = readTextFile(mapPath);
    if (!mapText) {
        return mapText.error();
    }
    Result<Grid<std::uint8_t>> costs = parseMap(mapPath, *mapText);
    if (!costs) {
        return costs.error();
    }
    const Result<std::string> scenarioText = readTextFile(scenarioPath);
    if (!scenarioText) {
        return scenarioText.error();
    }
    Result<std::vector<RouteQuery>> queries = parseScenario(scenarioPath, *scenarioText, *costs);
    if (!queries) {
        return queries.error();
    }
    return GridBenchmark{*std::move(costs), *std::move(queries)};
}

} // namespace steading::cli
