#include "game/steward/land/food_limit.h"

#include "game/profile/zone.h"
#include "game/steward/advice.h"
#include "game/steward/land/plots.h"
#include "game/world/edit/worked_land.h"

namespace steading::advice {
namespace {

/// The percentage of the best harvest that is eaten in a poor year, after the weather, neglect and spoilage.
constexpr int eatenOfFields = 62;
constexpr int eatenOfOrchards = 40;
/// By each post of a hut or a pasture, once a whole town has thinned the woods and the waters.
constexpr int fedByAPost = 2;

/// In food a year, of the middling crop.
std::int64_t harvestOf(const Rules& rules, const BuildingRule& rule, const Footprint& field, int soil)
{
    std::int64_t yield = 0;
    int crops = 0;
    for (const CropRule& crop : rules.crops) {
        if (crop.isTree() == rule.orchard && rules[crop.yield.good].use == Use::Food) {
            yield += crop.yield.amount;
            ++crops;
        }
    }
    return yield * field.cellCount() * (30 + soil * 7 / 10) * (rule.orchard ? eatenOfOrchards : eatenOfFields) /
           (std::max(crops, 1) * 100 * 100);
}

/// In food a year: what the beds would need, less what the town's farms and huts give.
std::int64_t deficitOf(const World& world, int moreBeds)
{
    const Rules& rules = *world.rules;
    const std::int64_t ration = rules.body.foodPerYear;
    std::int64_t beds = 0;
    std::int64_t food = 0;
    for (const BuildingRule& rule : rules.buildings) {
        const std::vector<BuildingId>& all = buildingsOf(world, rules.buildings.kindOf(rule));
        beds += rule.beds * std::ssize(all);
        if (rule.worksOn == WorksOn::Crops)
            for (const BuildingId id : all)
                food += harvestOf(rules, rule, world.state.buildings[id].footprint,
                                  world.state.buildingParts.farm.valueOf(id).soil);
        else if (producesFoodFromLand(rules, rule))
            food += ration * fedByAPost * rule.posts * std::ssize(all);
    }
    return (std::max<std::int64_t>(beds, population(world)) + moreBeds) * ration - food;
}

} // namespace

bool landCanFeed(const World& world, int moreBeds)
{
    STEADING_ZONE("food limit");
    const Rules& rules = *world.rules;
    const auto field = std::ranges::find_if(rules.buildings, [](const BuildingRule& rule) {
        return rule.worksOn == WorksOn::Crops && !rule.orchard && rule.buildable;
    });
    // Under rules with no fields there is nothing to count, and only the stores can tell.
    if (field == rules.buildings.end())
        return true;
    std::int64_t deficit = deficitOf(world, moreBeds);
    if (deficit > 0)
        forEachFreePlot(world, rules.buildings.kindOf(*field), furthestPlot, [&](const Footprint& plot) {
            deficit -= harvestOf(rules, *field, plot, soilAt(rules, world.state, plot.middleCell()));
            return deficit > 0;
        });
    return deficit <= 0;
}

bool canFeedNewcomers(const World& world)
{
    return landCanFeed(world, 2 * world.state.town.newcomers.waiting);
}

} // namespace steading::advice
