// As the streets fill, fields and woodland huts that the town has grown round give way to it, and go further out.
#include "game/orders/placement.h"
#include "game/sim/orders/siting.h"
#include "game/steward/advice.h"
#include "game/steward/land/plot_costs.h"
#include "game/steward/land/plots.h"

namespace steading::advice {
namespace {

/// Fields only while they are bare. Orchards are left, since their trees take years to bear.
bool canGiveWay(const World& world, const Building& building)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    if (!building.inUse() || building.condemned || building.paused)
        return false;
    if (rule.worksOn == WorksOn::Crops)
        return !rule.orchard && farmOf(world, building).sown == 0;
    return rule.plants && !destinationOf(world, world.state.buildings.idOf(building));
}

const Building* inmostToGiveWay(const World& world)
{
    const Building* inmost = nullptr;
    int least = 10 * edgeOfTown(world);
    for (const BuildingRule& rule : world.rules->buildings) {
        if (rule.worksOn != WorksOn::Crops && !rule.plants)
            continue;
        for (const BuildingId id : buildingsOf(world, world.rules->buildings.kindOf(rule))) {
            const Building& building = world.state.buildings[id];
            const int distance = walkingDistance(building.footprint.middleCell(), world.state.town.centre);
            if (distance < least && canGiveWay(world, building)) {
                inmost = &building;
                least = distance;
            }
        }
    }
    return inmost;
}

} // namespace

Orders onOutskirts(const World& world)
{
    // After the harvest, and soon enough for the new land to be cleared by spring.
    constexpr int firstMonth = 9;
    constexpr int lastMonth = 11;
    constexpr int leastMonthsOfFood = 7;
    const int month = monthOf(world.state.tick);
    if (month < firstMonth || month > lastMonth || monthsOfFood(world) < leastMonthsOfFood ||
        world.state.town.fuelLow || buildingsIn(world, BuildingRole::SiteToClear).size() > 2 ||
        !buildingsIn(world, BuildingRole::ToMove).empty())
        return {};
    const Building* old = inmostToGiveWay(world);
    const Cell centre = world.state.town.centre;
    const std::optional<orders::Build> plot = old ? findPlot(world, old->kind, centre, furthestPlot) : std::nullopt;
    if (!plot)
        return {};
    const Footprint place = placementOf(*world.rules, *plot).footprint;
    if (walkingDistance(place.middleCell(), centre) <= 10 * edgeOfTown(world))
        return {};
    const Cell cell = old->footprint.middleCell();
    return (*world.rules)[old->kind].isFarm() ? Orders{*plot, orders::Demolish{Area::around(cell, 0)}}
                                              : Orders{moveTo(cell, place)};
}

} // namespace steading::advice
