#include "game/reports/production/workplace.h"

#include "game/sim/matching/local_stock.h"
#include "game/world/figures/work_year.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::reports {
namespace {

/// What is always short comes in by fits, so enough for a batch or two does not show that a wait is over.
bool lacksInput(const World& world, const Workplace& workplace, Goods input)
{
    constexpr int batches = 4;
    const Building& building = world.state.buildings[workplace.id];
    if (building.stallGood == input.good && isForInput({.good = building.stallGood, .reason = building.stall})) {
        return true;
    }
    const int enough = batches * input.amount;
    return storedAround(world, building.door, input.good, enough) < enough;
}

GoodKind longestAwaited(const World& world, const Workplace& workplace)
{
    LostTime longest;
    for (const LostTime& lost : workplace.log->lately.lost) {
        if (isForInput(lost) && lost.looks > longest.looks && lacksInput(world, workplace, {lost.good, 1})) {
            longest = lost;
        }
    }
    return longest.good;
}

} // namespace

std::int64_t looksWaitingForInputs(const TimeSheet& sheet)
{
    std::int64_t looks = 0;
    for (const LostTime& lost : sheet.lost) {
        looks += isForInput(lost) ? lost.looks : 0;
    }
    return looks;
}

bool isEstablished(const World& world, const Workplace& workplace)
{
    const WorkYear* last = world.state.buildingParts.lastYear.find(workplace.id);
    const Ticks looks = Ticks{workplace.log->thisYear.looksOpen} + (last != nullptr ? last->looksOpen : 0);
    return looks * ticksPerLook >= ticksPerMonth;
}

std::int64_t recentCount(const World& world, const Workplace& workplace, WorkSide side, GoodKind good)
{
    const WorkYear* last = world.state.buildingParts.lastYear.find(workplace.id);
    return countIn(workplace.log->thisYear, side, good) + (last != nullptr ? countIn(*last, side, good) : 0);
}

std::vector<const RecipeRule*> recipesFor(const World& world, const Workplace& workplace, GoodKind product)
{
    const Rules& rules = *world.rules;
    const Building& building = world.state.buildings[workplace.id];
    std::vector<const RecipeRule*> recipes;
    for (const RecipeKind kind : rules[building.kind].recipes) {
        if ((!building.recipe || building.recipe == kind) && amountOf(rules[kind].outputs, product) > 0) {
            recipes.push_back(&rules[kind]);
        }
    }
    return recipes;
}

GoodKind missingInputOf(const World& world, const Workplace& workplace, GoodKind product)
{
    std::vector<GoodKind> missing;
    for (const RecipeRule* recipe : recipesFor(world, workplace, product)) {
        const auto lacked =
            std::ranges::find_if(recipe->inputs, [&](Goods input) { return lacksInput(world, workplace, input); });
        if (lacked == recipe->inputs.end()) {
            return {};
        }
        missing.push_back(lacked->good);
    }
    if (missing.empty()) {
        return longestAwaited(world, workplace);
    }
    return std::ranges::max(missing, {},
                            [&](GoodKind good) { return recentCount(world, workplace, WorkSide::Used, good); });
}

} // namespace steading::reports
