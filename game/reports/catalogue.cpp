#include "game/reports/catalogue.h"

#include "game/base/enum_keys.h"
#include "game/rules/rules.h"
#include "game/rules/translations.h"

#include <algorithm>

namespace steading::reports {
namespace {

void addKinds(std::vector<GoodKind>& kinds, const std::vector<Goods>& goods)
{
    for (const Goods& some : goods) {
        if (some.good && std::ranges::count(kinds, some.good) == 0) {
            kinds.push_back(some.good);
        }
    }
}

std::vector<GoodKind> yieldsOf(const Rules& rules, const BuildingRule& building)
{
    std::vector<GoodKind> yields;
    for (const RecipeKind recipe : building.recipes) {
        addKinds(yields, rules[recipe].outputs);
    }
    for (const FeatureRule& feature : rules.features) {
        if (building.worksOn == WorksOn::Features && feature.type == building.gathers) {
            addKinds(yields, {feature.yield});
        }
    }
    for (const CropRule& crop : rules.crops) {
        if (building.worksOn == WorksOn::Crops && crop.isTree() == building.orchard) {
            addKinds(yields, {crop.yield});
        }
    }
    for (const LivestockRule& livestock : rules.livestock) {
        if (building.worksOn == WorksOn::Livestock) {
            addKinds(yields, {livestock.produce});
            addKinds(yields, livestock.carcass);
        }
    }
    if (building.hunts) {
        addKinds(yields, rules[building.hunts].carcass);
    }
    return yields;
}

protocol::BuildingInfo buildingInfoOf(const Rules& rules, const BuildingRule& rule)
{
    protocol::BuildingInfo info{infoOf(rule)};
    info.group = enumKey(rule.group);
    info.size = rule.size;
    info.minSize = rule.minSize;
    info.maxSize = rule.maxSize;
    for (const Goods& goods : rule.cost) {
        info.cost.push_back({goods.good, goods.amount});
    }
    for (const RecipeKind recipe : rule.recipes) {
        addKinds(info.uses, rules[recipe].inputs);
    }
    info.yields = yieldsOf(rules, rule);
    info.tiers = rule.tiers;
    info.beds = rule.beds;
    info.posts = rule.posts;
    info.radius = rule.radius;
    info.profession = rule.profession;
    info.lode = rule.lode;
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
                                  .tasks = infosOf(rules.tasks),
                                  .needs = infosOf(rules.needs),
                                  .options = infosOf(rules.options),
                                  .givenNames = rules.givenNames,
                                  .familyNames = rules.familyNames,
                                  .translations = translationsOf(rules)};
    catalogue.groups.assign(enumKeys<BuildingGroup>().begin(), enumKeys<BuildingGroup>().end());
    for (const BuildingRule& rule : rules.buildings) {
        catalogue.buildings.push_back(buildingInfoOf(rules, rule));
    }
    for (const RoadRule& rule : rules.roads) {
        catalogue.roads.push_back({infoOf(rule), {rule.cost.good, rule.cost.amount}});
    }
    return catalogue;
}

} // namespace steading::reports
