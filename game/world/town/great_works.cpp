#include "game/world/town/great_works.h"

#include "game/world/queries.h"

#include <algorithm>

namespace steading {
namespace {

Masonry masonryOf(const World& world, const Building& building)
{
    return world.state.buildingParts.masonry.valueOf(world.state.buildings.idOf(building));
}

void add(std::vector<Goods>& sum, const std::vector<Goods>& more)
{
    for (const Goods& goods : more) {
        if (const auto held = std::ranges::find(sum, goods.good, &Goods::good); held != sum.end())
            held->amount += goods.amount;
        else
            sum.push_back(goods);
    }
}

} // namespace

const StageRule* presentStageOf(const Rules& rules, const Building& building)
{
    const std::vector<StageRule>& stages = rules[building.kind].stages;
    if (stages.empty() || building.stage == Stage::Finished)
        return nullptr;
    return &stages[std::min<std::size_t>(building.tier, stages.size() - 1)];
}

std::size_t presentCourseOf(const World& world, const Building& site)
{
    // A change of rules may have left the stage with fewer courses than are laid.
    const StageRule* stage = presentStageOf(*world.rules, site);
    return stage ? std::min<std::size_t>(masonryOf(world, site).courses, stage->courses.size() - 1) : 0;
}

std::span<const Goods> materialsOf(const World& world, const Building& site)
{
    if (site.stage == Stage::Waiting)
        return {};
    const StageRule* stage = presentStageOf(*world.rules, site);
    return stage ? stage->courses[presentCourseOf(world, site)] : (*world.rules)[site.kind].cost;
}

int materialOf(const World& world, const Building& site, GoodKind good)
{
    const std::span<const Goods> materials = materialsOf(world, site);
    const auto found = std::ranges::find(materials, good, &Goods::good);
    return found != materials.end() ? found->amount : 0;
}

std::vector<Goods> materialsUsedIn(const World& world, const Building& building)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    const StageRule* stage = presentStageOf(*world.rules, building);
    std::vector<Goods> used;
    for (std::size_t tier = 0; tier < building.tier; ++tier)
        add(used, rule.hasStages() ? rule.stages[tier].cost : rule.cost);
    const std::size_t paid = presentCourseOf(world, building) + (building.stage == Stage::Raising ? 1 : 0);
    for (std::size_t course = 0; course < paid; ++course)
        add(used, stage ? stage->courses[course] : rule.cost);
    return used;
}

bool anyOfItStands(const World& world, const Building& building)
{
    return building.tier > 0 || presentCourseOf(world, building) > 0;
}

int reserveFromGreatWorks(const World& world, GoodKind good)
{
    // A target that is raised to feed the work must not hold more back from it.
    const GoodRule& rule = (*world.rules)[good];
    const std::int64_t usual = std::int64_t{rule.target} * (rule.basis == TargetBasis::PerHead ? population(world) : 1);
    return static_cast<int>(std::min(usual, targetOf(world, good)) / 2);
}

Tick courseSetsAt(const World& world, const Building& site)
{
    const StageRule* stage = presentStageOf(*world.rules, site);
    if (!stage)
        return {};
    const auto courses = static_cast<Ticks>(presentCourseOf(world, site) + 1);
    return std::min(masonryOf(world, site).began, world.state.tick) +
           stage->shortest * courses / std::ssize(stage->courses);
}

} // namespace steading
