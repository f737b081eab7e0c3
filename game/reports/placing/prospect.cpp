#include "game/reports/placing/prospect.h"

#include "game/reports/placing/farm_yield.h"
#include "game/reports/placing/wild_yield.h"
#include "game/sim/systems/buildings/farms/pastures.h"
#include "game/world/edit/worked_land.h"

#include <algorithm>
#include <cmath>

namespace steading::reports {
namespace {

Output batchesOf(const WorkingYear& year, const RecipeRule& recipe)
{
    const Cell door = year.footprint.door();
    const auto thereAndBack = [&](Goods goods) { return 2 * year.toWalk(door, year.storeFor(goods.good)); };
    // The maker carries one load away, and leaves the rest to labourers. Inputs come for a few batches at a time.
    double seconds = year.toWork(recipe.work) + thereAndBack(recipe.outputs.front());
    for (const Goods& input : recipe.inputs)
        seconds += thereAndBack(input) * std::max(year.loadsOf(input), 1 / 3.0);
    double batches = year.seconds() / seconds;
    if (year.rule.deposit > 0)
        batches = std::min<double>(batches, depositLeft(year.world.state, year.rule, year.footprint));
    Output output = year.nothing();
    for (const Goods& goods : recipe.outputs)
        addTo(output, goods, batches);
    return output;
}

/// What the town has the seed or the animals for; or all, if it has none.
template <class Table, class Suits, class Owned>
auto choicesIn(const Table& table, const Suits& suits, const Owned& owned)
{
    std::vector<decltype(&*table.begin())> all;
    for (const auto& rule : table)
        if (suits(rule))
            all.push_back(&rule);
    const auto lacking = [&](const auto* rule) { return !owned(table.kindOf(*rule)); };
    if (!std::ranges::all_of(all, lacking))
        std::erase_if(all, lacking);
    return all;
}

std::vector<const CropRule*> cropsFor(const WorkingYear& year)
{
    return choicesIn(
        year.world.rules->crops, [&](const CropRule& crop) { return crop.isTree() == year.rule.orchard; },
        [&](CropKind crop) { return year.world.state.town.seeds[crop]; });
}

std::vector<Output> outputsOf(const WorkingYear& year)
{
    const Rules& rules = *year.world.rules;
    std::vector<Output> outputs;
    switch (year.rule.worksOn) {
    case WorksOn::Features:
        return {gatheredIn(year)};
    case WorksOn::Wildlife:
        return {huntedIn(year)};
    case WorksOn::Recipes:
        for (const RecipeKind recipe : year.rule.recipes)
            outputs.push_back(batchesOf(year, rules[recipe]));
        break;
    case WorksOn::Crops:
        for (const CropRule* crop : cropsFor(year))
            outputs.push_back(harvestOf(year, *crop));
        break;
    case WorksOn::Livestock:
        for (const LivestockRule* livestock : choicesIn(
                 rules.livestock, [](const LivestockRule&) { return true; },
                 [&](LivestockKind kind) { return keepsAnimals(year.world, kind); }))
            outputs.push_back(produceOf(year, *livestock));
        break;
    default:
        break;
    }
    return outputs;
}

/// To two figures, since more would promise too much.
int roughly(double amount)
{
    const double step = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(amount, 1.0))) - 1));
    return static_cast<int>(std::min(std::round(amount / step) * step, 1e9));
}

std::vector<protocol::Amount> amountsIn(const World& world, const Output& output)
{
    std::vector<protocol::Amount> amounts;
    for (std::size_t good = 0; good < output.size(); ++good) {
        const int percent = std::clamp(100 + world.derived.levers.yields[good], 0, 1000);
        if (const int amount = roughly(output[good] * percent / 100); amount > 0)
            amounts.push_back({GoodKind::of(good), amount});
    }
    std::ranges::stable_sort(amounts, std::greater(), &protocol::Amount::amount);
    return amounts;
}

} // namespace

protocol::Prospect prospectOf(const World& world, BuildingKind kind, const Footprint& footprint)
{
    const BuildingRule& rule = (*world.rules)[kind];
    protocol::Prospect prospect{.beds = rule.beds,
                                .capacity = rule.capacity * (rule.dragged() ? footprint.cellCount() : 1)};
    if (rule.posts == 0)
        return prospect;
    const WorkingYear year(world, rule, footprint);
    prospect.workers = year.workers();
    prospect.takesHands = rule.work && (*world.rules)[rule.work].handTask;
    for (const Output& output : outputsOf(year))
        prospect.yields.push_back(amountsIn(world, output));
    if (rule.worksOn == WorksOn::Crops) {
        prospect.soil = meanSoil(*world.rules, world.state, footprint);
        for (const CropRule* crop : cropsFor(year))
            prospect.yearsToBear = std::max(prospect.yearsToBear, crop->bearsAfterYears);
    }
    if (rule.deposit > 0)
        prospect.depositLeft = depositLeft(world.state, rule, footprint) * 100 / rule.deposit;
    return prospect;
}

} // namespace steading::reports
