#include "app/cli/rules_command.h"

#include "app/cli/rule_tables.h"
#include "game/goals/goals.h"
#include "game/play/files/mod_folder.h"
#include "game/scene/models/model_library.h"
#include "game/sim/behaviours/registry.h"
#include "game/worldgen/start.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

struct RulesOptions {
    std::string mod;
    bool json = false;
    bool tables = false;
};

template <class Goal>
std::vector<std::string> keysOf(const std::vector<Goal>& goals)
{
    std::vector<std::string> keys;
    keys.reserve(goals.size());
    for (const Goal& goal : goals)
        keys.push_back(goal.key);
    return keys;
}

/// With each scenario's own rules, which are otherwise read only when it is played.
Result<goals::Goals> checkedGoals(const Rules& rules, const std::vector<RuleText>& mod)
{
    Result<goals::Goals> goals = goals::readGoals(rules);
    if (goals)
        for (const goals::Scenario& scenario : goals->scenarios)
            if (const auto own = rulesOf({.mod = mod, .ownRules = scenario.rules}); !own)
                return own.error();
    return goals;
}

void print(const Rules& rules, const goals::Goals& goals, const std::vector<std::string>& overBudget,
           const RulesOptions& options)
{
    const std::vector<std::pair<std::string, std::vector<std::string>>> lists{
        {"buildings", rules.buildings.keys()},
        {"roads", rules.roads.keys()},
        {"professions", rules.professions.keys()},
        {"goods", rules.goods.keys()},
        {"recipes", rules.recipes.keys()},
        {"crops", rules.crops.keys()},
        {"livestock", rules.livestock.keys()},
        {"features", rules.features.keys()},
        {"wildlife", rules.wildlife.keys()},
        {"jobs", rules.tasks.keys()},
        {"needs", rules.needs.keys()},
        {"services", rules.services.keys()},
        {"work", rules.work.keys()},
        {"options", rules.options.keys()},
        {"climates", rules.climates.keys()},
        {"dilemmas", rules.dilemmas.keys()},
        {"charters", rules.charters.keys()},
        {"customs", rules.customs.keys()},
        {"practices", rules.practices.keys()},
        {"festivals", rules.festivals.keys()},
        {"pressures", rules.pressures.keys()},
        {"hardships", rules.hardships.keys()},
        {"starts", rules.starts.keys()},
        {"achievements", keysOf(goals.achievements)},
        {"scenarios", keysOf(goals.scenarios)}};
    if (options.tables) {
        fmt::print("{}", markdownTables(rules));
    } else if (options.json) {
        nlohmann::ordered_json object;
        for (const auto& [name, keys] : lists)
            object[name] = keys;
        object["models_over_budget"] = overBudget;
        fmt::print("{}\n", object.dump(2));
    } else {
        for (const auto& [name, keys] : lists)
            fmt::print("{} {}: {}\n", keys.size(), name, fmt::join(keys, " "));
    }
}

ExitStatus listRules(const RulesOptions& options)
{
    const Result<std::vector<RuleText>> mod = play::readMod(options.mod);
    const Result<Rules> rules = mod ? loadRules(*mod) : mod.error();
    if (!rules)
        return fail(badInput(rules.error()));
    const auto goals = checkedGoals(*rules, *mod);
    if (!goals)
        return fail(badInput(goals.error()));
    const auto models = scene::ModelLibrary::builtIn();
    if (!models)
        return fail(badInput(models.error()));
    const std::vector<std::string> overBudget = (*models)->overBudget();
    print(*rules, *goals, overBudget, options);
    return overBudget.empty()
               ? ExitStatus::Done
               : fail({ExitStatus::CheckFailed, Message::verbatim(fmt::to_string(fmt::join(overBudget, "\n")))});
}

} // namespace

void addRulesCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand("rules", "Checks the rules and the models, and lists what they define");
    const auto options = std::make_shared<RulesOptions>();
    command.add_option("--rules", options->mod, "Lays a mod over the rules")->type_name("DIR");
    command.add_flag("--json", options->json, "Prints one JSON object and nothing else");
    command.add_flag("--tables", options->tables, "Prints the manual's tables, in Markdown")->excludes("--json");
    command.callback([&action, options] { action = [options] { return listRules(*options); }; });
}

} // namespace steading::cli
