#include "game/reports/catalogue.h"

#include "game/base/enum_keys.h"
#include "game/reports/town/great_works.h"
#include "game/rules/products.h"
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
    info.yields = productsOf(rules, rule);
    info.tiers = rule.tiers;
    info.stages = stagesOf(rule);
    info.beds = rule.beds;
    info.posts = rule.posts;
    info.radius = rule.radius;
    info.profession = rule.profession;
    info.lode = rule.lode;
    info.buildable = rule.buildable;
    info.rank = rule.rank;
    info.opens = infosOf(rule.opens);
    info.emits = rule.emits;
    info.ornament = rule.isOrnament();
    info.joins = rule.joins;
    return info;
}

protocol::WantInfo wantInfoOf(const Rules& rules, const WantRule& want)
{
    protocol::WantInfo info{infoOf(want), want.goods, want.perYear, {}, want.reach};
    if (want.mechanism.ofSurroundings) {
        info.leastBeauty = want.least;
    }
    for (const BuildingRule& building : rules.buildings) {
        if (want.service && building.service == want.service) {
            info.providers.push_back(rules.buildings.kindOf(building));
            info.reach = info.reach > 0 ? info.reach : building.radius;
        }
    }
    return info;
}

void addStandingsAndRanks(protocol::Catalogue& catalogue, const Rules& rules)
{
    for (const RankRule& rank : rules.ranks) {
        catalogue.ranks.push_back({infoOf(rank), rank.level, infosOf(rank.needs)});
    }
    for (const StandingRule& standing : rules.standings) {
        catalogue.standings.push_back(
            {infoOf(standing), standing.level, standing.rank, standing.wants, standing.cares});
    }
    for (const WantRule& want : rules.wants) {
        catalogue.wants.push_back(wantInfoOf(rules, want));
    }
}

} // namespace

std::vector<protocol::ConditionInfo> infosOf(const Conditions& conditions)
{
    std::vector<protocol::ConditionInfo> infos;
    infos.reserve(conditions.size());
    for (const Condition& condition : conditions) {
        infos.push_back({condition.name, condition.least, condition.most});
    }
    return infos;
}

protocol::Catalogue catalogueOf(const Rules& rules)
{
    protocol::Catalogue catalogue{.goods = infosOf(rules.goods),
                                  .recipes = infosOf(rules.recipes),
                                  .crops = infosOf(rules.crops),
                                  .livestock = infosOf(rules.livestock),
                                  .dilemmas = infosOf(rules.dilemmas),
                                  .charters = infosOf(rules.charters),
                                  .practices = infosOf(rules.practices),
                                  .festivals = infosOf(rules.festivals),
                                  .neighbours = infosOf(rules.neighbours),
                                  .troubles = infosOf(rules.troubles),
                                  .vessels = infosOf(rules.vessels),
                                  .tasks = infosOf(rules.tasks),
                                  .needs = infosOf(rules.needs),
                                  .pressures = infosOf(rules.pressures),
                                  .options = infosOf(rules.options),
                                  .houseStyles = infosOf(rules.houseStyles),
                                  .givenNames = rules.givenNames,
                                  .familyNames = rules.familyNames,
                                  .translations = translationsOf(rules)};
    catalogue.groups.assign(enumKeys<BuildingGroup>().begin(), enumKeys<BuildingGroup>().end());
    for (const BuildingRule& rule : rules.buildings) {
        catalogue.buildings.push_back(buildingInfoOf(rules, rule));
    }
    for (const HardshipRule& rule : rules.hardships) {
        catalogue.hardships.push_back({infoOf(rule), rule.omen, rule.onset, rule.advice, rule.icon});
    }
    for (const RoadRule& rule : rules.roads) {
        catalogue.roads.push_back({infoOf(rule), {rule.cost.good, rule.cost.amount}, rule.sort, rule.bridge});
    }
    for (const ProfessionRule& rule : rules.professions) {
        catalogue.professions.push_back({infoOf(rule), rule.standing, rule.rough});
    }
    addStandingsAndRanks(catalogue, rules);
    return catalogue;
}

std::vector<protocol::Amount> amountsOf(std::span<const Goods> all)
{
    std::vector<protocol::Amount> amounts;
    amounts.reserve(all.size());
    for (const auto& [good, amount] : all)
        amounts.push_back({good, amount});
    return amounts;
}

} // namespace steading::reports
