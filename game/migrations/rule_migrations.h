// The version of the rules' schema, and the steps that bring an older text up to it, whether it lies in a save or in a
// mod. A step edits the TOML tree before any of it is read, so a mistake is still named by its file and line.
#pragma once

#include "game/base/result.h"

#include <toml++/toml.h>

#include <span>

namespace steading::migrations {

/// Rises once in each release that has a step. A text says `schema = N` at its top; without that it is of schema 1.
constexpr int rulesSchema = 2;

/// A new key is given to the game's own files alone. In a mod it would hide the value of the files below.
enum class RuleLayer : std::uint8_t { Base, Overlay };

struct RuleStep {
    int since = 0;
    void (*edit)(toml::table& text, RuleLayer layer) = nullptr;
};

/// The game's own, oldest first.
std::span<const RuleStep> ruleSteps();

/// Applies the steps that came after the text's schema, and takes the key `schema` out. Fails for a newer schema.
Result<> migrateRules(toml::table& text, RuleLayer layer, std::span<const RuleStep> steps = ruleSteps());

} // namespace steading::migrations
