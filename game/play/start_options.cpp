#include "game/play/start_options.h"

#include "game/base/enum_keys.h"
#include "game/base/text.h"
#include "game/goals/goals.h"
#include "game/platform/picture_file.h"
#include "game/play/files/mod_folder.h"
#include "game/play/shell_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace steading::play {
namespace {

STEADING_ENUM(Switch, Off, On);

} // namespace

Result<Start> startOf(const protocol::StartOptions& options)
{
    std::optional<Error> mistake;
    const auto choose = [&]<class E>(const Message& what, const std::string& word, E otherwise) {
        const std::optional<E> chosen = enumFromKey<E>(lowerCase(word));
        if (!chosen && !word.empty())
            mistake =
                Error{"'%1' is not a %2; choose from %3", word, what, fmt::to_string(fmt::join(enumKeys<E>(), ", "))};
        return chosen.value_or(otherwise);
    };
    Start start;
    start.seed = options.seed.value_or(start.seed);
    start.map = choose(Message{"size of map"}, options.map, start.map);
    start.terrain = choose(Message{"terrain"}, options.terrain, start.terrain);
    // These three are keys of the rules, and are checked when those are read.
    start.climate = options.climate.empty() ? start.climate : lowerCase(options.climate);
    start.difficulty = options.difficulty.empty() ? start.difficulty : lowerCase(options.difficulty);
    start.pressure = options.pressure.empty() ? start.pressure : lowerCase(options.pressure);
    start.disasters = choose(Message{"setting for disasters"}, options.disasters,
                             start.disasters ? Switch::On : Switch::Off) == Switch::On;
    if (!options.town.empty())
        start.town = choose(Message{"size of town"}, options.town, TownSize::Small);
    if (mistake)
        return *mistake;

    Result<std::vector<RuleText>> mod = readMod(options.rulesFolder);
    if (!mod)
        return mod.error();
    start.mod = *std::move(mod);
    if (!options.heightmap.empty()) {
        Result<Heightmap> picture = readBrightness(options.heightmap, mapSideOf(start) + 1);
        if (!picture)
            return picture.error();
        start.heightmap = *std::move(picture);
    }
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
                                      {"pressure", &Options::pressure},
                                      {"heightmap", &Options::heightmap},
                                      {"name", &Options::name}}) {
        const std::string& word = options.*field;
        if (!word.empty() && (!scenario || field == &Options::name))
            arguments += fmt::format(" --{} {}", name, shellWord(word));
    }
    return arguments;
}

protocol::StartOptions optionsOf(const goals::Scenario& scenario, const protocol::StartOptions& asked)
{
    protocol::StartOptions options = scenario.start;
    options.scenario = scenario.key;
    options.name = asked.name;
    options.rulesFolder = asked.rulesFolder;
    options.noRewind = asked.noRewind;
    return options;
}

} // namespace steading::play
