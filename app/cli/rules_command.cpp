#include "app/cli/rules_command.h"

#include "app/cli/rule_tables.h"
#include "game/scene/models/model_library.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

struct RulesOptions {
    std::string mod;
    bool json = false;
    bool tables = false;
};

void print(const Rules& rules, const std::vector<std::string>& overBudget, const RulesOptions& options)
{
    const std::vector<std::pair<std::string, std::vector<std::string>>> lists{
        {"buildings", rules.buildings.keys()},     {"roads", rules.roads.keys()},
        {"professions", rules.professions.keys()}, {"goods", rules.goods.keys()},
        {"recipes", rules.recipes.keys()},         {"crops", rules.crops.keys()},
        {"livestock", rules.livestock.keys()},     {"features", rules.features.keys()},
        {"wildlife", rules.wildlife.keys()}};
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
    const Result<Rules> rules = loadRules(options.mod);
    if (!rules)
        return fail({ExitStatus::BadInput, rules.error().message});
    const auto models = scene::ModelLibrary::builtIn();
    if (!models)
        return fail({ExitStatus::BadInput, models.error().message});
    const std::vector<std::string> overBudget = (*models)->overBudget();
    print(*rules, overBudget, options);
    return overBudget.empty() ? ExitStatus::Done
                              : fail({ExitStatus::CheckFailed, fmt::format("{}", fmt::join(overBudget, "\n"))});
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
