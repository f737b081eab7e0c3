#include "game/goals/goals.h"

#include "game/base/system/resources.h"
#include "game/rules/section.h"
#include "game/rules/update.h"
#include "game/worldgen/start.h"

#include <algorithm>
#include <limits>

namespace steading::goals {
namespace {

constexpr int mostAmount = std::numeric_limits<int>::max();
constexpr int mostYears = 1000;

constexpr std::string_view ownFolder = "goals/";

bool asksForSomething(const Conditions& aims)
{
    return std::ranges::any_of(aims, [](const Condition& aim) { return aim.least > 0; });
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

void readScenario(RuleSection& in, Scenario& scenario, const Rules& rules)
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
    scenario.aims = readAims(in, rules);
    scenario.years = in.number("years", 1, mostYears);
    scenario.deadline = Tick::of(scenario.years * ticksPerYear);
    scenario.hold = in.flag("hold", false);
    in.require(scenario.hold || asksForSomething(scenario.aims), "aims",
               Message{"needs one with at_least, or else hold = true"});
    scenario.chapter = in.number("chapter", 0, mostAmount, 0);
    scenario.teaches = in.text("teaches", "");
    scenario.opening = in.text("opening", "");
    scenario.won = in.text("won", "");
    scenario.lost = in.text("lost", "");
    // It may name what the scenario's own rules add, so `setUp` reads it.
    in.skip("setup");
}

void readAchievement(RuleSection& in, Achievement& achievement, const Rules& rules, const Goals& goals)
{
    achievement.icon = in.text("icon", "star");
    achievement.scenario = in.text("scenario", "");
    in.require(!in.has("scenario") || goals.scenario(achievement.scenario) != nullptr, "scenario",
               Message{"is not the key of a scenario"});
    achievement.aims = readAims(in, rules);
    in.require(in.has("scenario") || asksForSomething(achievement.aims), "aims",
               Message{"needs one with at_least, or else a scenario"});
}

template <class Goal, class Read>
void readEach(RuleSection& root, std::string_view table, const Rules& rules, std::vector<Goal>& goals, const Read& read)
{
    root.within(table, [&](RuleSection& all) {
        for (const std::string& key : all.plainKeys()) {
            try {
                Goal goal;
                all.within(key, [&](RuleSection& in) {
                    goal.key = key;
                    goal.name = in.text("name");
                    goal.about = in.text("about", "");
                    read(in, goal);
                });
                goals.push_back(std::move(goal));
            } catch (const RuleMistake&) {
                // One of this release may ask for a figure that the rules of an older town do not have.
                if (!all.fileOf(key).starts_with(ownFolder) || hasThisReleasesContent(rules))
                    throw;
            }
        }
    });
}

void orderCampaign(Goals& goals)
{
    std::ranges::stable_sort(goals.scenarios, {},
                             [](const Scenario& one) { return std::pair(one.chapter == 0, one.chapter); });
    for (Scenario& scenario : goals.scenarios) {
        const auto forWinning = std::ranges::find_if(goals.achievements, [&](const Achievement& achievement) {
            return achievement.scenario == scenario.key && achievement.aims.empty();
        });
        scenario.achievement = forWinning != goals.achievements.end() ? forWinning->key : "";
    }
}

} // namespace

const Scenario* Goals::scenario(std::string_view key) const
{
    const auto found = std::ranges::find(scenarios, key, &Scenario::key);
    return found != scenarios.end() ? &*found : nullptr;
}

const Scenario* Goals::after(const Scenario& scenario) const
{
    const auto next =
        std::ranges::find_if(scenarios, [&](const Scenario& one) { return one.chapter > scenario.chapter; });
    return scenario.chapter > 0 && next != scenarios.end() ? &*next : nullptr;
}

std::vector<RuleText> goalTexts(const Rules& rules)
{
    std::vector<RuleText> texts;
    for (const Resource& file : resourcesUnder(ownFolder))
        texts.push_back({std::string(file.path), std::string(file.bytes), RuleOrigin::BuiltIn});
    texts.insert(texts.end(), rules.sources.begin(), rules.sources.end());
    return texts;
}

Result<Goals> readGoals(const Rules& rules)
{
    Goals goals;
    const Result<> read = readLayers(goalTexts(rules), [&](RuleSection& root) {
        readEach(root, "scenarios", rules, goals.scenarios,
                 [&](RuleSection& in, Scenario& scenario) { readScenario(in, scenario, rules); });
        readEach(root, "achievements", rules, goals.achievements,
                 [&](RuleSection& in, Achievement& achievement) { readAchievement(in, achievement, rules, goals); });
        goals.guidance = readGoalSets(root, rules);
    });
    if (!read)
        return read.error();
    orderCampaign(goals);
    return goals;
}

} // namespace steading::goals
