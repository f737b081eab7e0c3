// The translations that a mod brings for its own texts, in tables such as `[translations.de]`. They have no bearing on
// play, so `Rules` holds them only as part of its sources.
#pragma once

#include <map>
#include <string>

namespace steading {

class RuleSection;
struct Rules;

/// By the language's code, and then by the English text.
using RuleTranslations = std::map<std::string, std::map<std::string, std::string>>;

/// For the rules' parser.
RuleTranslations readTranslations(RuleSection& root);

[[nodiscard]] RuleTranslations translationsOf(const Rules& rules);

} // namespace steading
