#include "game/migrations/rule_migrations.h"

#include <fmt/format.h>

#include <array>

namespace steading::migrations {
namespace {

void toSchema2(toml::table& text, RuleLayer layer)
{
    if (toml::table* town = text["town"].as_table(); town != nullptr && layer == RuleLayer::Base)
        town->insert("merchant_pairs", 2);
}

} // namespace

std::span<const RuleStep> ruleSteps()
{
    static constexpr std::array steps{RuleStep{2, toSchema2}};
    static_assert(steps.back().since == rulesSchema);
    return steps;
}

Result<> migrateRules(toml::table& text, RuleLayer layer, std::span<const RuleStep> steps)
{
    std::int64_t schema = 1;
    if (const toml::node* stated = text.get("schema")) {
        schema = stated->value_exact<std::int64_t>().value_or(0);
        const toml::source_region& at = stated->source();
        const std::string place = fmt::format("{}:{}", at.path ? *at.path : "rules", at.begin.line);
        if (schema < 1)
            return Error{fmt::format("{}: schema: must be a whole number from 1 to {}", place, steps.back().since)};
        if (schema > steps.back().since)
            return Error{
                fmt::format("{}: it was written for a newer Steading (schema {}); this one reads up to schema {}",
                            place, schema, steps.back().since)};
        text.erase("schema");
    }
    for (const RuleStep& step : steps)
        if (step.since > schema)
            step.edit(text, layer);
    return {};
}

} // namespace steading::migrations
