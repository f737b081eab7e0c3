#include "game/sim/matching/deliveries.h"

#include "game/sim/matching/site_order.h"
#include "game/sim/matching/sources.h"

namespace steading {
namespace {

bool canBeServed(const Seeker& seeker, const Request& request)
{
    return request.goods.amount > 0 && hasSource(seeker, request);
}

bool canBeServed(const Seeker& seeker, Demand demand, BuildingId id)
{
    return std::ranges::any_of(goodsInDemand(seeker.world, demand), [&](GoodKind good) {
        return canBeServed(seeker, requestOf(seeker.world, demand, id, good));
    });
}

/// Visits the boards of the goods that are both asked for and offered near the seeker. The others wait unread.
template <class Visit>
void forEachOpenBoard(const Seeker& seeker, Demand demand, const Visit& visit)
{
    const World& world = seeker.world;
    for (const GoodKind good : goodsInDemand(world, demand)) {
        const PlaceIndex<Building>& requesters = *requestersOf(world, demand, good);
        if (requesters.mayHaveIn(Area::around(seeker.citizen.cell, seeker.reach)) &&
            mayBeOffered(world, good, importanceOf(demand), Area::around(seeker.citizen.cell, 2 * seeker.reach)))
            visit(requesters, [&](BuildingId id) { return canBeServed(seeker, requestOf(world, demand, id, good)); });
    }
}

bool serve(const Seeker& seeker, Demand demand, BuildingId id)
{
    // Beginning a job changes the list, and ends the loop.
    for (const GoodKind good : goodsInDemand(seeker.world, demand))
        if (const Request request = requestOf(seeker.world, demand, id, good);
            request.goods.amount > 0 && deliver(seeker, request))
            return true;
    return false;
}

/// The nearest that stands in the way of a site, and that nobody is clearing yet.
FeatureId nextInTheWay(const Seeker& seeker, BuildingId id)
{
    const World& world = seeker.world;
    NearestSoFar<Feature> nearest{seeker.citizen.cell, anyWalk};
    world.derived.marked[indexOf(Priority::Urgent)].forEachIn(world.state.buildings[id].area, [&](FeatureId feature) {
        const Cell cell = world.state.features[feature].cell;
        if (occupantsOf(world, cell).building == id && walkingDistance(nearest.from, cell) <= nearest.furthest &&
            seeker.canWalkTo(cell))
            nearest.take({feature, cell});
    });
    return nearest.found.id;
}

} // namespace

bool seekDelivery(Seeker& seeker, Demand demand)
{
    if (goodsInDemand(seeker.world, demand).empty())
        return false;
    const BuildingId id = WalkSearch(seeker.world, seeker.citizen.cell, seeker.limits(seeker.reach, Spacing::Dense))
                              .among<Building>([&](const auto& visit) { forEachOpenBoard(seeker, demand, visit); });
    return id && serve(seeker, demand, id);
}

bool seekSiteLabour(Seeker& seeker, Priority priority)
{
    const World& world = seeker.world;
    const bool urgent = priority == Priority::Urgent;
    const BuildingRole role = urgent ? BuildingRole::UrgentSite : BuildingRole::Site;
    if (buildingsIn(world, role).empty())
        return false;
    const Demand demand = urgent ? Demand::UrgentSites : Demand::Sites;
    const auto needsClearing = [&](BuildingId id) { return static_cast<bool>(nextInTheWay(seeker, id)); };
    const BuildingId site = findFirstSite(seeker, [&](const auto& visit) {
        visit(buildingsIn(world, urgent ? BuildingRole::UrgentSiteToClear : BuildingRole::SiteToClear), needsClearing);
        forEachOpenBoard(seeker, demand, visit);
    });
    seeker.trace({role, seeker.citizen.cell, seeker.limits(seeker.reach)}, site, [&](BuildingId id) {
        return world.state.buildings[id].stage == Stage::Supplying ? canBeServed(seeker, demand, id)
                                                                   : needsClearing(id);
    });
    if (!site)
        return false;
    return world.state.buildings[site].stage == Stage::Clearing
               ? seeker.workOn(nextInTheWay(seeker, site), seeker.rules.task.clear)
               : serve(seeker, demand, site);
}

} // namespace steading
