#include "game/rules/tables/conditions.h"

#include "game/base/text.h"
#include "game/rules/formula/rule_formula.h"
#include "game/rules/section.h"
#include "game/rules/tables/read_conditions.h"

#include <algorithm>

namespace steading {
namespace {

std::optional<Figure> findFigure(const Rules& rules, const std::string& name, std::span<const Figure> further)
{
    if (const auto own = std::ranges::find(further, name, &Figure::name); own != further.end())
        return *own;
    const std::size_t dot = name.find('.');
    const auto& all = rules.registry->figures.all();
    if (const auto plain = all.find(name); plain != all.end() && !plain->second.keys)
        return Figure{name, plain->second.read};
    const auto group = all.find(name.substr(0, dot) + '.');
    if (dot == std::string::npos || group == all.end())
        return std::nullopt;
    const std::vector<std::string> keys = group->second.keys(rules);
    const auto key = std::ranges::find(keys, name.substr(dot + 1));
    if (key == keys.end())
        return std::nullopt;
    return Figure{name, group->second.read, static_cast<std::size_t>(key - keys.begin())};
}

[[noreturn]] void refuseFigure(const RuleSection& in, const std::string& name, const Rules& rules,
                               std::span<const Figure> further)
{
    std::vector<std::string> names;
    for (Figure& figure : figuresOf(rules))
        names.push_back(std::move(figure.name));
    for (const Figure& figure : further)
        names.push_back(figure.name);
    if (std::ranges::any_of(names, [&](const std::string& one) { return one.starts_with(name + '.'); }))
        in.refuse(name, Message{R"(needs the rest of its name, all in quotes, like "stock.log")"});
    in.refuse(name, withSuggestion(Message{"is not a figure of a town"}, suggestion(name, names)));
}

std::optional<int> boundIn(RuleSection& in, std::string_view key)
{
    constexpr int most = std::numeric_limits<int>::max();
    const int bound = in.number(key, -most, most, 0);
    return in.has(key) ? std::optional(bound) : std::nullopt;
}

Figure readWritten(RuleSection& in, std::string_view key, formula::Form form, const ConditionReach& reach)
{
    const std::string text = in.text(key);
    auto written = reach.compile(text, form);
    if (!written)
        in.refuse(key, written.error());
    return {.name = text, .written = *std::move(written)};
}

Condition readTest(RuleSection& in, std::string_view key, const ConditionReach& reach)
{
    const Figure figure = readWritten(in, key, formula::Form::Test, reach);
    return {figure, figure.name, 1, {}};
}

/// Its key is a figure, unless it has `holds` or `of`.
Condition readEntry(RuleSection& all, const std::string& key, const Rules& rules, const ConditionReach& reach)
{
    if (all.hasText(key))
        return readTest(all, key, reach);
    Condition condition;
    all.within(key, [&](RuleSection& one) {
        if (one.has("holds")) {
            condition = readTest(one, "holds", reach);
            condition.name = one.text("name", condition.name);
            return;
        }
        const std::optional<Figure> figure = one.has("of") ? readWritten(one, "of", formula::Form::TestOrAmount, reach)
                                                           : findFigure(rules, key, reach.further);
        if (!figure)
            refuseFigure(all, key, rules, reach.further);
        one.require(one.has("at_least") || one.has("at_most"), "at_least", Message{"give this or at_most"});
        condition = {*figure, one.text("name", figure->name), boundIn(one, "at_least"), boundIn(one, "at_most")};
    });
    return condition;
}

} // namespace

bool allHold(const World& world, const Conditions& conditions)
{
    return std::ranges::all_of(conditions, [&](const Condition& one) { return one.admits(one.figure.of(world)); });
}

std::vector<Figure> figuresOf(const Rules& rules)
{
    std::vector<Figure> figures;
    for (const auto& [name, mechanism] : rules.registry->figures.all()) {
        const std::vector<std::string> keys = mechanism.keys ? mechanism.keys(rules) : std::vector<std::string>(1);
        for (std::size_t index = 0; index < keys.size(); ++index)
            figures.push_back({name + keys[index], mechanism.read, index});
    }
    return figures;
}

Conditions readConditions(RuleSection& in, std::string_view key, const Rules& rules, const ConditionReach& reach)
{
    if (in.hasText(key))
        return {readTest(in, key, reach)};
    Conditions conditions;
    in.within(key, [&](RuleSection& all) {
        for (const std::string& name : all.keys())
            conditions.push_back(readEntry(all, name, rules, reach));
    });
    return conditions;
}

Conditions readConditions(RuleSection& in, std::string_view key, const Rules& rules)
{
    const auto compile = [&](std::string_view text, formula::Form form) { return compileForRules(text, form, rules); };
    return readConditions(in, key, rules, {.compile = compile});
}

} // namespace steading
