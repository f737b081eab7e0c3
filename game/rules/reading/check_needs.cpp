#include "game/rules/reading/check_needs.h"

#include <algorithm>

namespace steading {
namespace {

/// As at a festival, where the mechanism gives each guest a spot to stand on.
bool isMetInTheOpen(const NeedRule& need)
{
    return need.mechanism.remembered && !need.mechanism.needsService && !need.mechanism.needsGoods;
}

void checkTaskMeets(RuleSection& in, const TaskRule& task, const NeedRule& need)
{
    const auto has = [&](TaskVerb verb) { return std::ranges::count(task.steps, verb) > 0; };
    in.require(has(TaskVerb::Finish), "task",
               Message{"must be a job whose steps end in 'finish', or the need is never met"});
    in.require(!has(TaskVerb::Take), "task",
               Message{"must be a job without the step 'take', since a need uses its goods where they lie"});
    if (need.usesGoods)
        in.require(has(TaskVerb::GoToSource), "task",
                   Message{"must be a job with the step 'go_to_source', since the need uses goods"});
    else
        in.require(has(TaskVerb::GoToSite) || (isMetInTheOpen(need) && has(TaskVerb::GoToSpot)), "task",
                   Message{"must be a job with the step 'go_to_site', since the need uses no goods"});
}

bool keepsAny(const Rules& rules, const BuildingRule& building, const std::vector<GoodKind>& goods)
{
    return std::ranges::any_of(goods, [&](GoodKind good) {
        return std::ranges::count(building.supplies, good, &Goods::good) > 0 ||
               std::ranges::count(building.stores, rules[good].storage) > 0;
    });
}

void checkBuildingsMeet(RuleSection& in, const Rules& rules, const NeedRule& need)
{
    const auto serves = [&](const BuildingRule& building) { return building.service == need.service; };
    const auto supplies = [&](const BuildingRule& building) {
        return serves(building) && keepsAny(rules, building, need.goods);
    };
    in.require(std::ranges::any_of(rules.buildings, serves), "service",
               Message{"is the service of no building, so the need is never met"});
    in.require(!need.usesGoods || std::ranges::any_of(rules.buildings, supplies), "service",
               Message{"has no building with the need's goods among its supplies, so the need is never met"});
}

bool isFromAMod(const RuleSection& need, const Rules& rules)
{
    const std::string file = need.fileOf("task");
    return std::ranges::any_of(
        rules.sources, [&](const RuleText& text) { return text.origin == RuleOrigin::Added && text.path == file; });
}

} // namespace

void checkNeeds(RuleSection& root, const Rules& rules)
{
    root.within("needs", [&](RuleSection& all) {
        for (const NeedRule& need : rules.needs) {
            all.within(need.key, [&](RuleSection& in) {
                for (const std::string& key : in.keys())
                    in.skip(key);
                if (!isFromAMod(in, rules))
                    return;
                checkTaskMeets(in, rules[need.task], need);
                if (need.service)
                    checkBuildingsMeet(in, rules, need);
            });
        }
    });
}

} // namespace steading
