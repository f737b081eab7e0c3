#include "game/play/files/mod_folder.h"

#include "game/base/system/system_cause.h"
#include "game/base/text.h"
#include "game/goals/scenarios.h"
#include "game/platform/read_file.h"
#include "game/reports/catalogue.h"
#include "game/sim/behaviours/registry.h"

#include <algorithm>
#include <filesystem>

namespace steading::play {

Result<std::vector<RuleText>> readMod(const std::string& folder)
{
    std::vector<RuleText> texts;
    if (folder.empty())
        return texts;

    std::error_code failure;
    std::vector<std::string> paths;
    for (const auto& file : std::filesystem::directory_iterator(folder, failure))
        if (lowerCase(file.path().extension().string()) == ".toml" && !file.path().filename().string().starts_with('.'))
            paths.push_back(file.path().string());
    if (failure)
        return Error{"%1: %2", folder, systemCause(failure)};
    if (paths.empty())
        return Error{"%1: %2", folder, Message{"the folder has no .toml file"}};
    std::ranges::sort(paths);
    for (const std::string& path : paths) {
        Result<std::string> text = readTextFile(path);
        if (!text)
            return text.error();
        texts.push_back({path, *std::move(text)});
    }
    return texts;
}

std::vector<protocol::ScenarioInfo> scenariosWithModIn(const std::string& folder)
{
    const Result<std::vector<RuleText>> mod = readMod(folder);
    return mod ? goals::scenariosWith(*mod) : goals::builtInScenarios();
}

FoundingChoices foundingChoicesWithModIn(const std::string& folder)
{
    const Result<std::vector<RuleText>> mod = readMod(folder);
    Result<Rules> rules = mod ? loadRules(*mod) : mod.error();
    if (!rules)
        rules = loadRules();
    return {reports::infosOf(rules->starts), reports::infosOf(rules->climates), reports::infosOf(rules->pressures)};
}

} // namespace steading::play
