// Reads one table of kinds, such as `[goods]`. For the rules' parser only.
#pragma once

#include "game/base/message.h"
#include "game/rules/section.h"

namespace steading {

/// The longest single spell of work, so that its ticks fit `Job::duration`.
constexpr int longestStintSeconds = 1000;

/// The most entries of a table whose kinds take two bytes.
constexpr std::size_t mostOfManyKinds = 4096;

/// `readEntry(section, rule)` reads all but the name. `checkAll(section)` is called once every entry is read.
template <class Rule, class ReadEntry>
void readTable(RuleSection& root, std::string_view name, Table<Rule>& table, const ReadEntry& readEntry,
               const std::function<void(RuleSection&)>& checkAll = {})
{
    constexpr std::size_t most = hasManyKinds<Rule> ? mostOfManyKinds : Kind<Rule>::none;
    root.within(name, [&](RuleSection& all) {
        // Every key first, since one entry may name a later one.
        for (const std::string& key : all.plainKeys()) {
            if (table.size() == most)
                all.refuse(key, Message{"there can be at most %1 %2", most, name});
            table.entries.emplace_back().key = key;
        }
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
