// Reads a mod from its folder.
#pragma once

#include "game/base/result.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/goals.h"
#include "game/rules/rules.h"

#include <string>
#include <vector>

namespace steading::play {

/// Every .toml file that is not hidden, in the order of their names. An empty name stands for no mod, and gives none.
Result<std::vector<RuleText>> readMod(const std::string& folder);

/// For a menu: the program's own, with those of the mod if it can be read.
std::vector<protocol::ScenarioInfo> scenariosWithModIn(const std::string& folder);

/// What a new town can be founded with.
struct FoundingChoices {
    std::vector<protocol::KindInfo> starts;
    std::vector<protocol::KindInfo> climates;
    std::vector<protocol::KindInfo> pressures;
};

/// For a menu, in the same way.
FoundingChoices foundingChoicesWithModIn(const std::string& folder);

} // namespace steading::play
