#include "app/cli/rule_tables.h"

#include "game/base/enum_keys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace steading::cli {
namespace {

std::string listed(const Rules& rules, const std::vector<Goods>& all)
{
    std::vector<std::string> parts;
    for (const Goods& goods : all)
        if (goods.good)
            parts.push_back(fmt::format("{} {}", goods.amount, lowerCase(rules[goods.good].name)));
    return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, ", "));
}

template <class Rule>
std::string named(const Rules& rules, const std::vector<Kind<Rule>>& kinds)
{
    std::vector<std::string> names;
    for (const Kind<Rule> kind : kinds)
        if (kind)
            names.push_back(rules[kind].name);
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string listed(const Conditions& conditions)
{
    std::vector<std::string> parts;
    for (const Condition& condition : conditions) {
        if (condition.least)
            parts.push_back(fmt::format("{}: {}", lowerCase(condition.name), *condition.least));
        if (condition.most)
            parts.push_back(fmt::format("{}: at most {}", lowerCase(condition.name), *condition.most));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

std::string opening(const Rules& rules, const BuildingRule& rule)
{
    return named(rules, std::vector{rule.rank}) + (rule.rank && !rule.opens.empty() ? "; " : "") + listed(rule.opens);
}

/// `cells(rule)` gives the cells of one row after its name and key.
template <class Rule, class Cells>
std::string table(std::string_view title, std::vector<std::string_view> heads, const Table<Rule>& rules,
                  const Cells& cells)
{
    heads.insert(heads.begin(), {"Name", "Key"});
    std::string text = fmt::format("\n### {}\n\n| {} |\n|", title, fmt::join(heads, " | "));
    for (std::size_t column = 0; column < heads.size(); ++column)
        text += "---|";
    for (const Rule& rule : rules)
        text += fmt::format("\n| {} | `{}` | {} |", rule.name, rule.key, fmt::join(cells(rule), " | "));
    return text + '\n';
}

std::string tablesOfStanding(const Rules& rules)
{
    using Row = std::vector<std::string>;
    const auto trade = [&](const ProfessionRule& rule) {
        std::vector<BuildingKind> workplaces;
        for (const BuildingRule& building : rules.buildings)
            if (building.profession == rules.professions.kindOf(rule))
                workplaces.push_back(rules.buildings.kindOf(building));
        return Row{named(rules, workplaces), named(rules, std::vector{rule.standing}), rule.rough ? "yes" : ""};
    };
    const auto rank = [](const RankRule& rule) { return Row{listed(rule.needs)}; };
    const auto standing = [&](const StandingRule& rule) {
        return Row{named(rules, std::vector{rule.rank}), named(rules, rule.wants), fmt::to_string(rule.renown)};
    };
    const auto want = [&](const WantRule& rule) {
        std::vector<BuildingKind> providers;
        for (const BuildingRule& building : rules.buildings)
            if (rule.service && building.service == rule.service)
                providers.push_back(rules.buildings.kindOf(building));
        return Row{named(rules, rule.goods) + named(rules, providers) + rule.about,
                   rule.perYear > 0 ? fmt::to_string(rule.perYear) : "",
                   rule.reach > 0 ? fmt::to_string(rule.reach)
                   : rule.service ? "its radius"
                                  : ""};
    };
    return table("Trades", {"Works at", "Least standing", "Rough"}, rules.professions, trade) +
           table("Ranks", {"Needs"}, rules.ranks, rank) +
           table("Standings", {"From rank", "Wants", "Renown a year, from 100 households"}, rules.standings, standing) +
           table("Wants", {"Met by", "Used in a year", "Within cells"}, rules.wants, want);
}

} // namespace

std::string markdownTables(const Rules& rules)
{
    using Row = std::vector<std::string>;
    const auto building = [&](const BuildingRule& rule) {
        return Row{fmt::format("{} x {}{}", rule.size.x, rule.size.y, rule.dragged() ? ", dragged" : ""),
                   rule.hasStages()
                       ? fmt::format("{} stages", rule.tiers)
                       : listed(rules, rule.cost) + (rule.tiers > 1 ? fmt::format(", {} times", rule.tiers) : ""),
                   rule.profession ? fmt::format("{} {}", rule.posts, lowerCase(rules[rule.profession].name)) : "",
                   opening(rules, rule), rule.about};
    };
    const auto road = [&](const RoadRule& rule) {
        return Row{listed(rules, {rule.cost}) + (rule.sort != RoadSort::Paving && rule.cost.good ? " a stint" : ""),
                   rule.isEarthwork() ? "" : fmt::format("{} %", 1000 / rule.stepCost)};
    };
    const auto good = [](const GoodRule& rule) {
        const std::string_view use = rule.use == Use::Food   ? enumKey(rule.group)
                                     : rule.use == Use::None ? "material"
                                                             : enumKey(rule.use);
        return Row{std::string(use), std::string(enumKey(rule.storage)), fmt::to_string(rule.weight),
                   fmt::to_string(rule.value), fmt::format("{} %", rule.spoilage)};
    };
    const auto recipe = [&](const RecipeRule& rule) {
        return Row{listed(rules, rule.inputs), listed(rules, rule.outputs), fmt::to_string(rule.work / ticksPerSecond)};
    };
    const auto crop = [&](const CropRule& rule) {
        return Row{listed(rules, {rule.yield}), fmt::format("{} above {} °C", rule.growMonths, rule.leastWarmth),
                   rule.isTree() ? fmt::format("bears after {} years", rule.bearsAfterYears)
                                 : fmt::format("soil {:+}", rule.soilChange)};
    };
    const auto animal = [&](const LivestockRule& rule) {
        return Row{listed(rules, {rule.produce}), listed(rules, rule.carcass), fmt::to_string(rule.cellsEach)};
    };
    return table("Buildings", {"Cells", "Cost", "Posts", "Opens with", "What it does"}, rules.buildings, building) +
           table("Roads", {"Cost a cell", "Walking speed"}, rules.roads, road) +
           table("Goods", {"Use", "Stored as", "Weight", "Value", "Spoils in a year"}, rules.goods, good) +
           table("Recipes", {"Takes", "Makes", "Seconds"}, rules.recipes, recipe) +
           table("Crops", {"Best yield a cell", "Months to ripen", "Notes"}, rules.crops, crop) +
           table("Livestock", {"Gives in a year", "Slaughtered", "Cells each"}, rules.livestock, animal) +
           tablesOfStanding(rules);
}

} // namespace steading::cli
