#include "game/runtime/start_options.h"

#include "game/base/enum_keys.h"
#include "game/base/shell_words.h"
#include "game/runtime/goals/goals.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace steading::runtime {
namespace {

STEADING_ENUM(Switch, Off, On);

} // namespace

Result<Start> startOf(const protocol::StartOptions& options)
{
    std::optional<Error> mistake;
    const auto choose = [&]<class E>(std::string_view what, const std::string& word, E otherwise) {
        const std::optional<E> chosen = enumFromKey<E>(lowerCase(word));
        if (!chosen && !word.empty())
            mistake =
                Error{fmt::format("'{}' is not a {}; choose from {}", word, what, fmt::join(enumKeys<E>(), ", "))};
        return chosen.value_or(otherwise);
    };
    Start start{.heightmap = options.heightmap, .rulesFolder = options.rulesFolder};
    start.seed = options.seed.value_or(start.seed);
    start.map = choose("size of map", options.map, start.map);
    start.terrain = choose("terrain", options.terrain, start.terrain);
    start.climate = choose("climate", options.climate, start.climate);
    start.difficulty = choose("start", options.difficulty, start.difficulty);
    start.disasters =
        choose("setting for disasters", options.disasters, start.disasters ? Switch::On : Switch::Off) == Switch::On;
    if (!options.town.empty())
        start.town = choose("size of town", options.town, TownSize::Small);
    if (mistake)
        return *mistake;
    return start;
}

std::string startArguments(const protocol::StartOptions& options, const Start& start)
{
    const bool scenario = !options.scenario.empty();
    std::string arguments =
        scenario ? "--scenario " + shellWord(options.scenario) : fmt::format("--seed {}", start.seed);
    using Options = protocol::StartOptions;
    for (const auto& [name, field] : {std::pair{"town", &Options::town},
                                      {"map", &Options::map},
                                      {"terrain", &Options::terrain},
                                      {"climate", &Options::climate},
                                      {"start", &Options::difficulty},
                                      {"disasters", &Options::disasters},
                                      {"heightmap", &Options::heightmap},
                                      {"name", &Options::name}}) {
        const std::string& word = options.*field;
        if (!word.empty() && (!scenario || field == &Options::name))
            arguments += fmt::format(" --{} {}", name, shellWord(word));
    }
    return arguments;
}

protocol::StartOptions optionsOf(const Scenario& scenario, const protocol::StartOptions& asked)
{
    protocol::StartOptions options = scenario.start;
    options.scenario = scenario.key;
    options.name = asked.name;
    options.rulesFolder = asked.rulesFolder;
    options.noRewind = asked.noRewind;
    return options;
}

} // namespace steading::runtime
