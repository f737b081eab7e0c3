// The work that anyone may do: hauling to sites, clearing land, paving, and tidying up.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/jobs/supplies.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roadworks.h"

namespace steading {
namespace {

constexpr std::array<BuildingRole, enumSize<Priority>> siteRoles{BuildingRole::Site, BuildingRole::UrgentSite};

/// Something that a site lacks and a store has.
std::optional<Goods> deliverable(const Seeker& seeker, BuildingId id, const Building& site)
{
    for (const Goods& material : seeker.rules[site.kind].cost)
        if (const int lacking = shortfall(seeker.world, id, material);
            lacking > 0 && seeker.findGoods(material.good, site.door, id))
            return Goods{material.good, lacking};
    return std::nullopt;
}

bool seekDelivery(Seeker& seeker, Priority priority)
{
    const BuildingRole role =
        priority == Priority::Urgent ? BuildingRole::UrgentlyWantsMaterials : BuildingRole::WantsMaterials;
    const BuildingId site = seeker.nearest(
        role, [&](BuildingId id, const Building& building) { return deliverable(seeker, id, building).has_value(); });
    return site && seeker.fetchFor(site, *deliverable(seeker, site, seeker.world.state.buildings[site]));
}

bool seekClearing(Seeker& seeker, Priority priority)
{
    const World& world = seeker.world;
    const FeatureId feature =
        world.derived.marked[indexOf(priority)].nearest(seeker.citizen.cell, seeker.reach, [&](FeatureId id) {
            return seeker.canWalkTo(world.state.features[id].cell);
        });
    return feature && seeker.workOn(feature, seeker.rules.task.clear);
}

/// On the cell, or for a bridge beside it.
std::optional<Cell> standFor(const Seeker& seeker, const Roadwork& work)
{
    if (!isWater(seeker.rules.ground.cells[work.cell].terrain))
        return seeker.canWalkTo(work.cell) ? std::optional(work.cell) : std::nullopt;
    for (std::size_t side = 0; side < neighbourSteps.size(); side += 2)
        if (const Cell cell = work.cell + neighbourSteps[side];
            seeker.canWalkTo(cell) && !isCondemnedBridge(seeker.world, cell))
            return cell;
    return std::nullopt;
}

bool seekPaving(Seeker& seeker, Priority priority)
{
    World& world = seeker.world;
    const auto costOf = [&](const Roadwork& work) { return work.kind ? seeker.rules[work.kind].cost : Goods{}; };
    const auto supplier = [&](const Roadwork& work) {
        const Goods cost = costOf(work);
        if (world.derived.stored[cost.good] < cost.amount)
            return BuildingId{};
        return seeker.nearest(BuildingRole::Store, work.cell, seeker.reach, [&](BuildingId id, const Building&) {
            return seeker.spare(id, cost.good) >= cost.amount;
        });
    };
    const RoadworkId found =
        world.derived.roadworks[indexOf(priority)].nearest(seeker.citizen.cell, seeker.reach, [&](RoadworkId id) {
            const Roadwork& work = world.state.roadworks[id];
            return work.awaited == 0 && !needsClearing(world, work.cell) && standFor(seeker, work) &&
                   (!costOf(work).good || supplier(work));
        });
    if (!found)
        return false;
    const Roadwork& work = world.state.roadworks[found];
    Job& job = seeker.begin(seeker.rules.task.pave);
    job.target = JobTarget::of(found);
    job.spot = *standFor(seeker, work);
    job.duration = static_cast<std::uint16_t>(work.kind ? seeker.rules[work.kind].work : ticksPerSecond);
    if (costOf(work).good) {
        job.source = supplier(work);
        seeker.claimGoods(job.source, costOf(work));
    }
    addClaim(world, seeker.id, {.target = job.target});
    return true;
}

bool seekUnloadingCart(Seeker& seeker)
{
    for (const BuildingId cart : buildingsOf(seeker.world, seeker.rules.cart)) {
        for (const auto& [good, amount] : stockOf(seeker.world, cart)) {
            if (seeker.spare(cart, good) <= 0 || !seeker.canWalkTo(seeker.world.state.buildings[cart].door))
                continue;
            if (const Room room = seeker.findStore(good); room.building)
                return seeker.haul(cart, room.building, {good, room.amount});
        }
    }
    return false;
}

/// Work is ordered, yet none was found: says what stands in the way of the nearest.
bool explainNoLabour(Seeker& seeker)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const int anywhere = acrossTheMap(world);
    const auto any = [](auto) { return true; };
    const auto outOfReach = [&](Cell cell) {
        if (!seeker.canWalkTo(cell))
            seeker.stuck(Reason::NoRoute);
        else if (walkingDistance(here, cell) > seeker.reach * 10)
            seeker.stuck(Reason::TooFar);
    };
    for (const Priority priority : {Priority::Urgent, Priority::Normal}) {
        if (const BuildingId id = buildingsIn(world, siteRoles[indexOf(priority)]).nearest(here, anywhere, any)) {
            const Building& site = world.state.buildings[id];
            outOfReach(site.door);
            if (site.stall == Reason::NoMaterials || site.stall == Reason::NoBuilders)
                seeker.stuck(site.stall, site.stallGood);
        }
        if (const FeatureId id = world.derived.marked[indexOf(priority)].nearest(here, anywhere, any))
            outOfReach(world.state.features[id].cell);
    }
    if (const FeatureId id = world.derived.piles.nearest(here, seeker.reach, any))
        if (const GoodKind good = world.state.features[id].pile.good; !seeker.hasRoomFor(good))
            seeker.stuck(Reason::NoStorage, good);
    return false;
}

bool seekLabour(Seeker& seeker)
{
    using enum Priority;
    return seekDelivery(seeker, Urgent) || seekClearing(seeker, Urgent) || seekPaving(seeker, Urgent) ||
           seekDelivery(seeker, Normal) || seekPile(seeker, seeker.citizen.cell, seeker.reach) ||
           seekPaving(seeker, Normal) || seekClearing(seeker, Normal) || seekUnstaffedSupplies(seeker) ||
           seekUnloadingCart(seeker) || explainNoLabour(seeker);
}

void finishPaving(const FinishedJob& done)
{
    const Roadwork* work = done.world.state.roadworks.find(done.job.target.as<Roadwork>());
    if (!work)
        return;
    const Goods cost = work->kind ? (*done.world.rules)[work->kind].cost : Goods{};
    if (cost.good) {
        if (done.citizen.load.good != cost.good || done.citizen.load.amount < cost.amount)
            return;
        lighten(done.citizen.load, cost.amount);
        accountOf(done.world, cost.good).used += cost.amount;
    }
    finishRoadwork(done.world, done.job.target.as<Roadwork>());
}

} // namespace

void registerLabour(Registry& registry)
{
    registry.searches.add("labour", seekLabour);
    registry.finishes.add("pave", finishPaving);
}

} // namespace steading
