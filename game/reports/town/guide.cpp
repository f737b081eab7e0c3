// Makes the guide's report, once for each set of rules.
#include "game/protocol/reports/guide.h"

#include "game/base/enum_keys.h"
#include "game/history/history.h"
#include "game/reports/catalogue.h"
#include "game/sim/systems/town/ranks.h"

#include <algorithm>

namespace steading::reports {
namespace {

protocol::BuildingFacts factsOf(const BuildingRule& rule)
{
    protocol::BuildingFacts facts{rule.recipes, {}, rule.levers, rule.standing, rule.risesTo, rule.upgrade};
    for (const Goods& goods : rule.supplies) {
        facts.supplies.push_back(goods.good);
    }
    return facts;
}

protocol::GoodFacts factsOf(const Rules& rules, const GoodRule& rule)
{
    protocol::GoodFacts facts{std::string(rule.use == Use::Food ? enumKey(rule.group) : enumKey(rule.use)), rule.value,
                              rule.spoilage, rule.lasts};
    for (const NeedRule& need : rules.needs) {
        if (std::ranges::count(need.goods, rules.goods.kindOf(rule)) > 0) {
            facts.needs.push_back(rules.needs.kindOf(need));
        }
    }
    return facts;
}

protocol::GuideReport guideOf(const Rules& rules)
{
    const SkillTuning& skill = rules.skill;
    protocol::GuideReport report{.skill = {skill.years, skill.pace, skill.masterAt, skill.besideMaster,
                                           rules.roughWork.pace, skill.masterStanding},
                                 .monthsToRise = rules.households.monthsToRise,
                                 .monthsToFall = rules.households.monthsToFall,
                                 .monthsToLoseRank = rules.renown.monthsToLose,
                                 .percentToKeepRank = percentToKeepRank,
                                 .renownFade = rules.renown.fade};
    for (const BuildingRule& rule : rules.buildings) {
        report.buildings.push_back(factsOf(rule));
    }
    for (const GoodRule& rule : rules.goods) {
        report.goods.push_back(factsOf(rules, rule));
    }
    for (const RecipeRule& rule : rules.recipes) {
        report.recipes.push_back(
            {amountsOf(rule.inputs), amountsOf(rule.outputs), static_cast<int>(rule.work / ticksPerSecond)});
    }
    for (const RankRule& rule : rules.ranks) {
        report.ranks.push_back({rule.levers, rule.seeds});
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<GuideReport> GuideReport::maker()
{
    return {expensivePace, [rules = std::shared_ptr<const Rules>(),
                            report = std::shared_ptr<const GuideReport>()](const history::History& history) mutable {
                if (std::exchange(rules, history.world().rules) != history.world().rules) {
                    report = std::make_shared<const GuideReport>(reports::guideOf(*rules));
                }
                return report;
            }};
}

} // namespace steading::protocol
