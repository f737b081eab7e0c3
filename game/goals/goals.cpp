#include "game/goals/goals.h"

#include "game/base/resources.h"
#include "game/rules/section.h"
#include "game/worldgen/start.h"

#include <algorithm>
#include <limits>

namespace steading::goals {
namespace {

constexpr int mostAmount = std::numeric_limits<int>::max();
constexpr int mostYears = 1000;

using Figures = std::vector<NamedFigure>;

Figure figureNamed(const RuleSection& aims, const std::string& name, const Figures& figures)
{
    const auto found = std::ranges::find(figures, name, &NamedFigure::name);
    if (found != figures.end())
        return found->figure;
    std::vector<std::string> names;
    names.reserve(figures.size());
    for (const NamedFigure& figure : figures)
        names.push_back(figure.name);
    const bool group = std::ranges::any_of(names, [&](const std::string& one) { return one.starts_with(name + '.'); });
    aims.refuse(name, group ? Message{R"(needs the rest of its name, all in quotes, like "stock.log")"}
                            : withSuggestion(Message{"is not a figure of a town"}, suggestion(name, names)));
}

std::vector<Aim> readAims(RuleSection& in, const Figures& figures)
{
    std::vector<Aim> aims;
    in.within("aims", [&](RuleSection& all) {
        for (const std::string& name : all.keys()) {
            Aim& aim = aims.emplace_back(Aim{{}, figureNamed(all, name, figures)});
            all.within(name, [&](RuleSection& one) {
                const bool most = one.has("at_most");
                one.require(most != one.has("at_least"), "at_least", Message{"give either this or at_most"});
                const int least = one.number("at_least", 1, mostAmount, 1);
                aim.row = {one.text("name", name), most ? protocol::Bound::AtMost : protocol::Bound::AtLeast,
                           one.number("at_most", 0, mostAmount, least)};
            });
        }
    });
    return aims;
}

bool asksForSomething(const std::vector<Aim>& aims)
{
    return std::ranges::any_of(aims, [](const Aim& aim) { return aim.row.bound == protocol::Bound::AtLeast; });
}

/// As the command line has it, or empty if it is left to the default.
template <DescribedEnum E>
std::string wordOf(RuleSection& in, std::string_view key)
{
    const E chosen = in.choice<E>(key, E{});
    return in.has(key) ? std::string(enumKey(chosen)) : std::string();
}

/// One of the rules' kinds, or of those that the scenario's own rules add to `table`. Empty if it is left to the
/// default.
std::string kindOf(RuleSection& in, std::string_view key, std::vector<std::string> known, const RuleText& ownRules,
                   std::string_view table)
{
    // A mistake in those rules is reported when they are read in full.
    if (const auto own = parseLayers({ownRules}); own && own->front()[table].is_table())
        for (const auto& [name, entry] : *own->front()[table].as_table())
            known.emplace_back(name.str());
    return in.oneOf(key, known).value_or("");
}

void readScenario(RuleSection& in, Scenario& scenario, const Rules& rules, const Figures& figures)
{
    scenario.rules = in.embedded("rules");
    scenario.start = {.seed = static_cast<std::uint64_t>(in.number("seed", 0, mostAmount)),
                      .map = wordOf<MapSize>(in, "map"),
                      .terrain = wordOf<Relief>(in, "terrain"),
                      .climate = kindOf(in, "climate", rules.climates.keys(), scenario.rules, "climates"),
                      .difficulty = kindOf(in, "start", rules.starts.keys(), scenario.rules, "starts"),
                      .disasters = in.flag("disasters", true) ? "on" : "off",
                      .pressure = kindOf(in, "pressure", rules.pressures.keys(), scenario.rules, "pressures"),
                      .town = wordOf<TownSize>(in, "town")};
    for (const std::string_view key : {"map", "terrain", "start"})
        in.require(!in.has("town") || !in.has(key), key, Message{"is chosen by a ready-made town"});
    scenario.aims = readAims(in, figures);
    scenario.deadline = Tick::of(in.number("years", 1, mostYears) * ticksPerYear);
    scenario.hold = in.flag("hold", false);
    in.require(scenario.hold || asksForSomething(scenario.aims), "aims",
               Message{"needs one with at_least, or else hold = true"});
    scenario.won = in.text("won", "");
    scenario.lost = in.text("lost", "");
}

void readAchievement(RuleSection& in, Achievement& achievement, const Figures& figures, const Goals& goals)
{
    achievement.icon = in.text("icon", "star");
    achievement.scenario = in.text("scenario", "");
    in.require(!in.has("scenario") || goals.scenario(achievement.scenario) != nullptr, "scenario",
               Message{"is not the key of a scenario"});
    achievement.aims = readAims(in, figures);
    in.require(in.has("scenario") || asksForSomething(achievement.aims), "aims",
               Message{"needs one with at_least, or else a scenario"});
}

template <class Goal, class Read>
void readEach(RuleSection& root, std::string_view table, std::vector<Goal>& goals, const Read& read)
{
    root.within(table, [&](RuleSection& all) {
        for (const std::string& key : all.keys()) {
            if (key.empty() || key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
                all.refuse(key, Message{"a key has lower-case letters, digits and underscores"});
            all.within(key, [&](RuleSection& in) {
                Goal& goal = goals.emplace_back();
                goal.key = key;
                goal.name = in.text("name");
                goal.about = in.text("about", "");
                read(in, goal);
            });
        }
    });
}

} // namespace

const Scenario* Goals::scenario(std::string_view key) const
{
    const auto found = std::ranges::find(scenarios, key, &Scenario::key);
    return found != scenarios.end() ? &*found : nullptr;
}

Result<Goals> readGoals(const Rules& rules)
{
    std::vector<RuleText> texts;
    for (const Resource& file : resourcesUnder("goals/"))
        texts.push_back({std::string(file.path), std::string(file.bytes), RuleOrigin::BuiltIn});
    texts.insert(texts.end(), rules.sources.begin(), rules.sources.end());

    Goals goals;
    const Figures figures = figuresUnder(rules);
    const Result<> read = readLayers(texts, [&](RuleSection& root) {
        readEach(root, "scenarios", goals.scenarios,
                 [&](RuleSection& in, Scenario& scenario) { readScenario(in, scenario, rules, figures); });
        readEach(root, "achievements", goals.achievements,
                 [&](RuleSection& in, Achievement& achievement) { readAchievement(in, achievement, figures, goals); });
        goals.guidance = readGoalSets(root, rules, figures);
    });
    if (!read)
        return read.error();
    return goals;
}

std::vector<protocol::AimRow> measure(const std::vector<Aim>& aims, const Survey& survey)
{
    std::vector<protocol::AimRow> rows;
    rows.reserve(aims.size());
    for (const Aim& aim : aims)
        rows.emplace_back(aim.row).figure = aim.figure(survey);
    return rows;
}

} // namespace steading::goals
