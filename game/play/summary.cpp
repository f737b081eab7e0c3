#include "game/play/summary.h"

#include "game/base/enum_keys.h"
#include "game/goals/goals.h"
#include "game/history/state_reader.h"
#include "game/play/game.h"
#include "game/reflect/hash.h"
#include "game/reflect/query/words.h"
#include "game/world/hardships/pressure.h"
#include "game/world/summary.h"
#include "game/world/town/progress.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace steading::play {
namespace {

Json figuresJson(const Summary& summary)
{
    Json json;
    for (const auto& [path, figure] : summary.figures) {
        const std::size_t dot = path.find('.');
        if (dot == std::string::npos)
            json[path] = figure;
        else if (path.starts_with("centre."))
            json["centre"].push_back(figure);
        else
            json[path.substr(0, dot)][path.substr(dot + 1)] = figure;
    }
    json["hash"] = summary.hash;
    return json;
}

std::string groupLine(const Summary& summary, std::string_view group)
{
    std::vector<std::string> parts;
    for (const auto& [path, figure] : summary.figures)
        if (figure != 0 && path.starts_with(fmt::format("{}.", group)))
            parts.push_back(fmt::format("{} {}", path.substr(group.size() + 1), figure));
    return parts.empty() ? "" : fmt::format("{:<11}{}\n", group, fmt::join(parts, ", "));
}

std::string headline(const Summary& summary)
{
    const auto text = [&](std::string_view path) { return *summary.read(path); };
    return fmt::format("tick {} (year {}, month {}), {} people, hash {}\n", text("tick"), text("year"), text("month"),
                       text("population"), summary.hash);
}

} // namespace

std::optional<std::int64_t> Summary::read(std::string_view path) const
{
    for (const auto& [name, figure] : figures)
        if (reflect::sameWord(name, path))
            return figure;
    return std::nullopt;
}

Summary summaryOf(const World& world)
{
    const Rules& rules = *world.rules;
    const Tick tick = world.state.tick;
    const Town& town = world.state.town;
    const TownSummary counted = summarise(world);
    Summary summary{reflect::hashText(history::stateHash(world.state)),
                    {{"tick", tick.value},
                     {"year", yearOf(tick)},
                     {"month", monthOf(tick)},
                     {"centre.0", town.centre.x},
                     {"centre.1", town.centre.y},
                     {"population", counted.population},
                     {"adults", counted.adults},
                     {"homeless", counted.homeless},
                     {"ill", counted.ill},
                     {"health", counted.meanHealth},
                     {"happiness", counted.meanHappiness},
                     {"entities", counted.entities},
                     {"births", town.census.births},
                     {"arrivals", town.census.arrivals},
                     {"departures", town.census.departures},
                     {"dilemmas", town.council.answered},
                     {"hardships", hardshipsBegun(world)},
                     {"rank", town.progress.rank},
                     {"renown", town.progress.renown},
                     {"open", std::ranges::count_if(rules.buildings, [&](const BuildingRule& rule) {
                          return rule.buildable && isOpen(world, rules.buildings.kindOf(rule));
                      })}}};
    const auto addGroup = [&](std::string_view group, const auto& keys, const auto& figureAt) {
        for (std::size_t index = 0; index < keys.size(); ++index)
            summary.figures.emplace_back(fmt::format("{}.{}", group, keys[index]), figureAt(index));
    };
    addGroup("deaths", enumKeys<DeathCause>(), [&](std::size_t i) { return town.census.deaths[i]; });
    addGroup("standing", rules.standings.keys(), [&](std::size_t i) {
        return world.derived.households[static_cast<std::size_t>(rules.standings.entries[i].level - 1)];
    });
    addGroup("activity", enumKeys<Activity>(), [&](std::size_t i) { return counted.activity[i]; });
    addGroup("stock", rules.goods.keys(), [&](std::size_t i) { return town.accounts.values[i].held(); });
    addGroup("produced", rules.goods.keys(), [&](std::size_t i) { return town.accounts.values[i].made; });
    addGroup("buildings", rules.buildings.keys(), [&](std::size_t i) { return counted.finishedBuildings[i]; });
    return summary;
}

Summary summaryOf(const Game& game)
{
    Summary summary = summaryOf(game.world());
    if (const goals::Scenario* scenario = game.goals().scenario(game.history().terms().scenario)) {
        const history::Outcome* outcome = game.history().outcome();
        const auto& [won, lost, ends] = scenarioFigures;
        summary.figures.emplace_back(won, outcome != nullptr && outcome->won ? 1 : 0);
        summary.figures.emplace_back(lost, outcome != nullptr && !outcome->won ? 1 : 0);
        summary.figures.emplace_back(ends, (outcome != nullptr ? outcome->tick : scenario->deadline).value);
    }
    return summary;
}

Json summaryJson(const Summary& summary, std::span<const Mark> marks)
{
    Json json = figuresJson(summary);
    json["marks"] = Json::array();
    for (const Mark& mark : marks) {
        Json one{{"name", mark.name}};
        one.update(figuresJson(mark.summary));
        json["marks"].push_back(std::move(one));
    }
    return json;
}

std::string summaryText(const Summary& summary, std::span<const Mark> marks)
{
    std::string text;
    for (const Mark& mark : marks)
        text += fmt::format("{}: {}", mark.name, headline(mark.summary));
    text += headline(summary);
    std::vector<std::string> people;
    for (const std::string_view path :
         {"adults", "homeless", "ill", "births", "arrivals", "departures", "health", "happiness"})
        people.push_back(fmt::format("{} {}", path, *summary.read(path)));
    text += fmt::format("{:<11}{}\n", "people", fmt::join(people, ", "));
    text += fmt::format("{:<11}rank {}, renown {}\n", "town", *summary.read("rank"), *summary.read("renown"));
    for (const std::string_view group :
         {"deaths", "standing", "activity", "buildings", "stock", "produced", "scenario"})
        text += groupLine(summary, group);
    return text;
}

void printJson(const Json& json)
{
    fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

void printSummaryJson(const Summary& summary, std::span<const Mark> marks, std::string_view failure)
{
    Json json = summaryJson(summary, marks);
    if (!failure.empty())
        json["failure"] = failure;
    printJson(json);
}

} // namespace steading::play
