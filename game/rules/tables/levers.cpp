#include "game/rules/tables/levers.h"

#include "game/rules/section.h"

namespace steading {
namespace {

constexpr int furthestLever = 500;

template <class Rule>
void readIfOfKind(RuleSection& in, const std::string& key, std::string_view group, const Table<Rule>& table,
                  std::vector<KindLever<Rule>>& levers)
{
    if (!key.starts_with(group))
        return;
    const std::string name = key.substr(group.size());
    if (!table.find(name))
        in.refuse(key, Message{"there is no '%1'", name});
    levers.push_back({table.find(name), in.number(key, -100, furthestLever)});
}

} // namespace

Levers readLevers(RuleSection& in, const Rules& rules)
{
    Levers levers;
    if (!in.has("levers")) {
        in.skip("levers");
        return levers;
    }
    in.within("levers", [&](RuleSection& all) {
        for (std::size_t index = 0; index < levers.general.size(); ++index)
            levers.general[index] = all.number(enumKeys<Lever>()[index], -furthestLever, furthestLever, 0);
        for (const std::string& key : all.keys()) {
            readIfOfKind(all, key, "pace.", rules.professions, levers.paces);
            readIfOfKind(all, key, "yield.", rules.goods, levers.yields);
        }
    });
    return levers;
}

} // namespace steading
