#include "game/migrations/rule_migrations.h"

#include "game/base/system/resources.h"

#include <fmt/format.h>

#include <array>

namespace steading::migrations {
namespace {

/// Gives `table` whatever it lacks. The values are moved, since a copy would forget its place in the order of a text.
void layUnder(toml::table& table, toml::table& defaults)
{
    for (auto&& [key, value] : defaults) {
        if (toml::table* own = table[key].as_table(); own != nullptr && value.is_table())
            layUnder(*own, *value.as_table());
        else
            value.visit([&, &key = key](auto& node) { table.insert(key, std::move(node)); });
    }
}

void toSchema2(toml::table& text, RuleLayer layer)
{
    if (layer != RuleLayer::Base)
        return;
    constexpr std::string_view path = "migrations/schema_2.toml";
    toml::table added = toml::parse(resource(path).value(), path);
    // New keys go to the text that has their table, and the new tables to the one that has the jobs.
    for (const char* table : {"town", "climates", "starts"})
        if (!text.contains(table))
            added.erase(table);
    if (!text.contains("jobs"))
        for (const char* table : {"jobs", "needs", "services", "work", "priorities", "options"})
            added.erase(table);
    layUnder(text, added);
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
            return Error{"%1: schema: must be a whole number from 1 to %2", place, steps.back().since};
        if (schema > steps.back().since)
            return Error{"%1: it was written for a newer Steading (schema %2); this one reads up to schema %3", place,
                         schema, steps.back().since};
        text.erase("schema");
    }
    for (const RuleStep& step : steps)
        if (step.since > schema)
            step.edit(text, layer);
    return {};
}

} // namespace steading::migrations
