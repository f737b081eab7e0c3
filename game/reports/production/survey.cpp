#include "game/reports/production/survey.h"

#include "game/reports/production/time_left.h"
#include "game/rules/products.h"
#include "game/world/figures/time_sheet.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::Harm;

/// Of a good that its kind can make.
bool isSetToMake(const World& world, const Building& building, GoodKind good)
{
    const Rules& rules = *world.rules;
    if (building.recipe) {
        return amountOf(rules[building.recipe].outputs, good) > 0;
    }
    if (!rules[building.kind].isFarm()) {
        return true;
    }
    const Farm farm = farmOf(world, building);
    if (const LivestockKind animals = farm.chosenLivestock ? farm.chosenLivestock : farm.livestock) {
        return rules[animals].produce.good == good || amountOf(rules[animals].carcass, good) > 0;
    }
    const CropKind crop = farm.chosenCrop ? farm.chosenCrop : farm.crop;
    return crop && rules[crop].yield.good == good;
}

void noteDemand(GoodSurvey& good, Harm harm, BuildingId waiting = {})
{
    if (harm > good.demand) {
        good.demand = harm;
        good.waiting = waiting;
    }
}

void surveyWorkplace(std::vector<GoodSurvey>& goods, const World& world, Maker maker,
                     const std::vector<GoodKind>& products)
{
    constexpr int worthNoting = 20;
    for (const GoodKind good : products) {
        if (isSetToMake(world, world.state.buildings[maker.id], good)) {
            goods[good.index()].makers.push_back(maker);
        } else {
            goods[good.index()].otherwiseSet = maker.id;
        }
    }
    for (const LostTime& lost : maker.log->lately.lost) {
        if (isForInput(lost) && percentOfWorkingTime(maker.log->lately, lost.looks) >= worthNoting &&
            (isScarce(world, lost.good) || world.state.buildings[maker.id].stallGood == lost.good)) {
            noteDemand(goods[lost.good.index()], Harm::Pressing, maker.id);
        }
    }
}

void surveyKind(std::vector<GoodSurvey>& goods, const World& world, const BuildingRule& rule)
{
    const std::vector<GoodKind> products = productsOf(*world.rules, rule);
    for (const BuildingId id : buildingsOf(world, world.rules->buildings.kindOf(rule))) {
        const Building& building = world.state.buildings[id];
        if (!building.inUse()) {
            if (building.stall == Reason::NoMaterials && building.stallGood && !building.paused) {
                noteDemand(goods[building.stallGood.index()], Harm::Pressing, id);
            }
        } else if (const WorkLog* log = rule.profession ? world.state.buildingParts.work.find(id) : nullptr) {
            surveyWorkplace(goods, world, {id, log}, products);
        }
    }
}

/// A want that any of several goods will meet counts against those that the town makes, or else against the first.
void noteUnmetWant(std::vector<GoodSurvey>& goods, const World& world, const WantRule& want, BuildingId home)
{
    const auto isMade = [&](GoodKind good) { return !goods[good.index()].makers.empty(); };
    if (want.goods.empty() ||
        std::ranges::any_of(want.goods, [&](GoodKind g) { return world.derived.stored[g] > 0; })) {
        return;
    }
    const auto made = std::ranges::find_if(want.goods, isMade);
    noteDemand(goods[(made != want.goods.end() ? *made : want.goods.front()).index()], Harm::Pressing, home);
}

/// Only the wants of the standing that a household has. What it would need to rise is the Standing dock's matter.
void surveyHouseholds(std::vector<GoodSurvey>& goods, const World& world)
{
    const Rules& rules = *world.rules;
    const PartTable<Building, Household>& households = world.state.buildingParts.household;
    for (const StandingRule& standing : rules.standings) {
        for (const WantKind want : standing.wants) {
            const auto lacking = std::ranges::find_if(households.parts, [&](const Household& household) {
                return household.level >= standing.level && household.unmet.has(want);
            });
            if (lacking != households.parts.end()) {
                const auto index = static_cast<std::size_t>(lacking - households.parts.begin());
                noteUnmetWant(goods, world, rules[want], households.owners[index]);
            }
        }
    }
}

/// Whoever waits for what is made at home waits for its inputs too.
void surveyHomeCrafts(std::vector<GoodSurvey>& goods, const World& world)
{
    for (const RecipeKind kind : world.rules->households.crafts) {
        const RecipeRule& recipe = (*world.rules)[kind];
        const GoodSurvey& product = goods[recipe.outputs.front().good.index()];
        for (const Goods& input : recipe.inputs) {
            if (world.derived.stored[input.good] < input.amount) {
                noteDemand(goods[input.good.index()], product.demand, product.waiting);
            }
        }
    }
}

/// Food is judged as a whole, since any will do.
bool isRunningOut(const World& world, GoodKind good)
{
    constexpr Ticks soon = 3 * ticksPerMonth;
    return (*world.rules)[good].use != Use::Food && isScarce(world, good) &&
           timeLeftOf(world, good).value_or(soon) < soon;
}

} // namespace

std::vector<GoodSurvey> surveyGoods(const World& world)
{
    std::vector<GoodSurvey> goods(world.rules->goods.size());
    for (const BuildingRule& rule : world.rules->buildings) {
        surveyKind(goods, world, rule);
    }
    surveyHouseholds(goods, world);
    surveyHomeCrafts(goods, world);
    for (std::size_t index = 0; index < goods.size(); ++index) {
        GoodSurvey& good = goods[index];
        TimeSum time;
        for (const Maker& maker : good.makers) {
            time.add(maker.log->lately);
        }
        good.lately = time.sheet();
        if (!good.makers.empty() && isShortOf(world, GoodKind::of(index))) {
            noteDemand(good, Harm::Pressing);
        } else if (isRunningOut(world, GoodKind::of(index))) {
            noteDemand(good, Harm::Wasteful);
        }
    }
    return goods;
}

bool isScarce(const World& world, GoodKind good)
{
    return world.derived.stored[good] <= targetOf(world, good) / 4;
}

int percentOfWorkingTime(const TimeSheet& sheet, std::int64_t looks)
{
    const std::int64_t whole = totalLooks(sheet) - sheet.looks[indexOf(TimeUse::Living)];
    return whole > 0 ? static_cast<int>(std::min(looks, whole) * 100 / whole) : 0;
}

} // namespace steading::reports
