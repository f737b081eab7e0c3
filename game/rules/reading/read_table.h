// Reads one table of kinds, such as `[goods]`. For the rules' parser only.
#pragma once

#include "game/base/message.h"
#include "game/rules/section.h"

namespace steading {

/// The longest single spell of work, so that its ticks fit `Job::duration`.
constexpr int longestStintSeconds = 1000;

/// The most entries of a table whose kinds take two bytes.
constexpr std::size_t mostOfManyKinds = 4096;

/// The table has its keys already. `readEntry(section, rule)` reads all but the name. `checkAll(section)` is called
/// once every entry is read.
template <class Rule, class ReadEntry>
void readTable(RuleSection& root, std::string_view name, Table<Rule>& table, const ReadEntry& readEntry,
               const std::function<void(RuleSection&)>& checkAll = {})
{
    root.within(name, [&](RuleSection& all) {
        for (Rule& rule : table.entries) {
            all.within(rule.key, [&](RuleSection& in) {
                rule.name = in.text("name");
                rule.about = in.text("about", "");
                readEntry(in, rule);
            });
        }
        if (checkAll)
            checkAll(all);
    });
}

/// The kinds in the order of their `level`, of which no two may be alike.
template <class Rule>
std::vector<Kind<Rule>> ladderOf(const RuleSection& all, const Table<Rule>& table)
{
    std::vector<Kind<Rule>> ladder(table.size());
    for (const Rule& rule : table)
        if (std::exchange(ladder[static_cast<std::size_t>(rule.level - 1)], table.kindOf(rule)))
            all.refuse(rule.key, Message{"another has the same level"});
    return ladder;
}

/// Null if the key is not there, which is a mistake if it is `required`.
template <class Function>
Function functionIn(RuleSection& in, std::string_view key, const ByKey<Function>& registered, bool required)
{
    std::vector<std::string> known;
    known.reserve(registered.all().size());
    for (const auto& [name, function] : registered.all())
        known.push_back(name);
    const std::optional<std::string> chosen = in.oneOf(key, known);
    in.require(chosen || !required, key, Message{"is missing"});
    return chosen ? registered.all().at(*chosen) : Function{};
}

/// An entry that code names.
template <class Rule>
Kind<Rule> needed(const Table<Rule>& table, std::string_view name, std::string_view key)
{
    const Kind<Rule> kind = table.find(key);
    if (!kind)
        throw RuleMistake{Message{"rules: %1.%2: is missing", name, key}};
    return kind;
}

} // namespace steading
