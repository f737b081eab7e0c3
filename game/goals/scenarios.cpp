#include "game/goals/scenarios.h"

#include "game/base/text.h"
#include "game/goals/goals.h"
#include "game/sim/behaviours/registry.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace steading::goals {
namespace {

Result<Goals> goalsUnder(const std::vector<RuleText>& mod)
{
    const Result<Rules> rules = loadRules(mod);
    return rules ? readGoals(*rules) : rules.error();
}

} // namespace

std::vector<protocol::ScenarioInfo> builtInScenarios()
{
    return scenariosWith({});
}

std::vector<protocol::ScenarioInfo> scenariosWith(const std::vector<RuleText>& mod)
{
    Result<Goals> goals = goalsUnder(mod);
    if (!goals)
        goals = goalsUnder({});
    if (!goals)
        return {};
    return {goals->scenarios.begin(), goals->scenarios.end()};
}

Result<Scenario> findScenario(const std::string& key, const std::vector<RuleText>& mod)
{
    const Result<Goals> goals = goalsUnder(mod);
    if (!goals)
        return goals.error();
    if (const Scenario* scenario = goals->scenario(lowerCase(key)))
        return *scenario;
    std::vector<std::string> keys;
    keys.reserve(goals->scenarios.size());
    for (const Scenario& scenario : goals->scenarios)
        keys.push_back(scenario.key);
    return Error{"'%1' is not a scenario; choose from %2", key, fmt::to_string(fmt::join(keys, ", "))};
}

std::optional<history::Outcome> judge(const Scenario& scenario, const history::History& history)
{
    using protocol::AimRow;
    const std::vector<AimRow> aims = measure(scenario.aims, history);
    const auto passed = [](const AimRow& aim) { return aim.bound == protocol::Bound::AtMost && !aim.met(); };
    const bool failed = history.world().state.citizens.empty() || std::ranges::any_of(aims, passed);
    const bool met = !failed && std::ranges::all_of(aims, &AimRow::met);
    if (!failed && history.now() < scenario.deadline && (scenario.hold || !met))
        return std::nullopt;

    history::Outcome outcome{history.now(), met, {}};
    for (const AimRow& aim : aims)
        outcome.figures.push_back(aim.figure);
    return outcome;
}

} // namespace steading::goals
