// Copies out of the rules what the interface needs to name and offer things.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/rules/rules.h"

namespace steading::reports {

inline protocol::KindInfo infoOf(const Entry& entry)
{
    return {entry.key, entry.name, entry.about};
}

template <class Rule>
std::vector<protocol::KindInfo> infosOf(const Table<Rule>& table)
{
    std::vector<protocol::KindInfo> infos;
    infos.reserve(table.size());
    for (const Rule& rule : table) {
        infos.push_back(infoOf(rule));
    }
    return infos;
}

[[nodiscard]] std::vector<protocol::ConditionInfo> infosOf(const Conditions& conditions);

[[nodiscard]] protocol::Catalogue catalogueOf(const Rules& rules);

std::vector<protocol::Amount> amountsOf(std::span<const Goods> all);

} // namespace steading::reports
