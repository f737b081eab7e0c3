#include "game/reports/town/great_works.h"

#include "game/reports/catalogue.h"
#include "game/world/town/great_works.h"

namespace steading::reports {
namespace {

/// A row for each bound.
std::vector<protocol::AimRow> rowsOf(const Conditions& conditions, const World& world)
{
    std::vector<protocol::AimRow> rows;
    for (const Condition& condition : conditions) {
        const std::int64_t figure = condition.figure.of(world);
        if (condition.least)
            rows.push_back({condition.name, protocol::Bound::AtLeast, *condition.least, figure});
        if (condition.most)
            rows.push_back({condition.name, protocol::Bound::AtMost, *condition.most, figure});
    }
    return rows;
}

} // namespace

std::vector<protocol::StageInfo> stagesOf(const BuildingRule& rule)
{
    std::vector<protocol::StageInfo> stages;
    stages.reserve(rule.stages.size());
    for (const StageRule& stage : rule.stages)
        stages.push_back({{stage.key, stage.name, stage.about},
                          amountsOf(stage.cost),
                          infosOf(stage.needs),
                          stage.levers,
                          static_cast<int>(stage.courses.size()),
                          static_cast<int>(stage.shortest / ticksPerMonth),
                          stage.renown});
    return stages;
}

void addRaising(protocol::BuildingCard& card, const World& world, const Building& site)
{
    card.course = static_cast<int>(presentCourseOf(world, site));
    card.materials = amountsOf(materialsOf(world, site));
    if (const StageRule* stage = presentStageOf(*world.rules, site); stage && site.stage == Stage::Waiting)
        card.awaited = rowsOf(stage->needs, world);
}

} // namespace steading::reports
