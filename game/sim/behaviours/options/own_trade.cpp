// A citizen's own trade: building, or whatever their workplace's kind of work finds.
#include "game/sim/behaviours/options/mend.h"
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/matching/site_order.h"
#include "game/sim/matching/supplies.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/homes/rebuilding.h"
#include "game/world/hardships/flood.h"
#include "game/world/region/trade_stock.h"

namespace steading {
namespace {

bool beginBuilding(Seeker& seeker, BuildingId site)
{
    const Building& building = seeker.world.state.buildings[site];
    seeker.begin(building.condemned ? seeker.rules.task.demolish : seeker.rules.task.build).spot =
        besideBuilding(seeker, building);
    seeker.claimSpot(site);
    return true;
}

bool seekRebuilding(Seeker& seeker)
{
    constexpr int buildersToAHome = 2;
    const World& world = seeker.world;
    if (world.derived.toRebuild.empty())
        return false;
    const BuildingId home =
        nearestOnFoot(world, world.derived.toRebuild, seeker.citizen.cell, seeker.limits(seeker.reach),
                      [&](BuildingId id) { return tallyOf(world, id).spotsTaken < buildersToAHome; });
    return home && beginBuilding(seeker, home);
}

bool seekMoving(Seeker& seeker)
{
    constexpr int buildersToAMove = 4;
    const World& world = seeker.world;
    const PlaceIndex<Building>& waiting = buildingsIn(world, BuildingRole::ToMove);
    if (waiting.empty())
        return false;
    const BuildingId building =
        nearestOnFoot(world, waiting, seeker.citizen.cell, seeker.limits(seeker.reach),
                      [&](BuildingId id) { return tallyOf(world, id).spotsTaken < buildersToAMove; });
    return building && beginBuilding(seeker, building);
}

bool seekSite(Seeker& seeker, BuildingRole role)
{
    const World& world = seeker.world;
    const auto hasWork = [&](BuildingId id) {
        return tallyOf(world, id).spotsTaken < buildersWanted(seeker.rules, world.state.buildings[id]);
    };
    if (buildingsIn(world, role).empty())
        return false;
    const BuildingId site = findFirstSite(seeker, [&](const auto& visit) { visit(buildingsIn(world, role), hasWork); });
    seeker.trace({role, seeker.citizen.cell, seeker.limits(seeker.reach)}, site, hasWork);
    return site && beginBuilding(seeker, site);
}

bool seekBuilding(Seeker& seeker)
{
    using enum BuildingRole;
    return seekSite(seeker, UrgentSiteToBuild) || seekSite(seeker, Repair) || seekMending(seeker) ||
           seekMoving(seeker) || seekSite(seeker, SiteToBuild) || seekRebuilding(seeker);
}

void finishBuildersStint(const FinishedJob& done)
{
    if (done.job.site())
        addBuildersWork(done.world, done.job.site(), done.job.duration);
}

bool seekAt(Seeker& seeker, const Building& workplace)
{
    const BuildingRule& rule = seeker.rules[workplace.kind];
    if (workplace.paused || workplace.fire > 0)
        return seeker.stuck(workplace.paused ? Reason::Paused : Reason::OnFire);
    if (isFlooded(seeker.world, workplace))
        return seeker.stuck(Reason::Flooded);
    if ((!rule.supplies.empty() || handlesTrade(rule)) && seekSupplies(seeker, seeker.citizen.workplace))
        return true;
    return rule.work && seeker.rules[rule.work].mechanism.find(seeker, workplace);
}

bool seekTrade(Seeker& seeker)
{
    Building* workplace = seeker.world.state.buildings.find(seeker.citizen.workplace);
    if (!workplace)
        return false;
    if (!seeker.canWalkTo(workplace->door))
        seeker.stuck(Reason::NoRoute);
    else if (seeker.reach < seeker.rules.body.longestWalk && isTooFar(seeker, workplace->door))
        seeker.stuck(Reason::TooFar);
    else if (seekAt(seeker, *workplace)) {
        workplace->stall = Reason::None;
        workplace->stallGood = {};
        return true;
    }
    workplace->stall = seeker.setbackOfOption().reason;
    workplace->stallGood = seeker.setbackOfOption().good;
    return false;
}

bool seekOwnTrade(Seeker& seeker)
{
    return seeker.citizen.profession == seeker.rules.builder ? seekBuilding(seeker) : seekTrade(seeker);
}

} // namespace

void registerOwnTrade(Registry& registry)
{
    registry.searches.add("own_trade", seekOwnTrade);
    registry.finishes.add("build", finishBuildersStint);
}

} // namespace steading
