#include "game/present/reports/catalogue.h"

#include "game/base/enum_keys.h"
#include "game/world/rules/rules.h"

namespace steading::present {
namespace {

protocol::KindInfo infoOf(const Entry& entry)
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

protocol::BuildingInfo buildingInfoOf(const BuildingRule& rule)
{
    protocol::BuildingInfo info{infoOf(rule)};
    info.group = enumKey(rule.group);
    info.size = rule.size;
    info.minSize = rule.minSize;
    info.maxSize = rule.maxSize;
    for (const Goods& goods : rule.cost) {
        info.cost.push_back({goods.good, goods.amount});
    }
    info.tiers = rule.tiers;
    info.beds = rule.beds;
    info.posts = rule.posts;
    info.radius = rule.radius;
    info.profession = rule.profession;
    info.buildable = rule.buildable;
    return info;
}

} // namespace

protocol::Catalogue catalogueOf(const Rules& rules)
{
    protocol::Catalogue catalogue{.goods = infosOf(rules.goods),
                                  .professions = infosOf(rules.professions),
                                  .recipes = infosOf(rules.recipes),
                                  .crops = infosOf(rules.crops),
                                  .livestock = infosOf(rules.livestock),
                                  .givenNames = rules.givenNames,
                                  .familyNames = rules.familyNames};
    catalogue.groups.assign(enumKeys<BuildingGroup>().begin(), enumKeys<BuildingGroup>().end());
    for (const BuildingRule& rule : rules.buildings) {
        catalogue.buildings.push_back(buildingInfoOf(rule));
    }
    for (const RoadRule& rule : rules.roads) {
        catalogue.roads.push_back({infoOf(rule), {rule.cost.good, rule.cost.amount}});
    }
    return catalogue;
}

} // namespace steading::present
