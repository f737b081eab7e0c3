#include "game/sim/jobs/choose.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/fire.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/edit/goods.h"

namespace steading {
namespace {

constexpr std::array<Role, enumSize<Priority>> siteRoles{Role::Site, Role::UrgentSite};

/// A cell beside a building, so that those who work on it stand apart.
Cell besideBuilding(const Seeker& seeker, const Building& building)
{
    RandomStream& random = seeker.world.state.random.jobs;
    const Area ring = building.area.grown(1);
    if (ring.contains(seeker.citizen.cell) && seeker.citizen.cell != building.door && random.chance(2, 3))
        return seeker.citizen.cell;
    const int x = random.between(ring.min.x + 1, ring.max.x - 1);
    const int y = random.between(ring.min.y + 1, ring.max.y - 1);
    const std::array sides{Cell::at(x, ring.min.y), Cell::at(x, ring.max.y), Cell::at(ring.min.x, y),
                           Cell::at(ring.max.x, y)};
    const Cell cell = sides[static_cast<std::size_t>(random.below(sides.size()))];
    return seeker.canWalkTo(cell) ? cell : building.door;
}

/// Something that a site lacks and a store has.
std::optional<Goods> deliverable(const Seeker& seeker, BuildingId id, const Building& site)
{
    if (site.stage == Stage::Supplying && !site.condemned)
        for (const Goods& material : seeker.rules[site.kind].cost)
            if (const int lacking = shortfall(seeker.world, id, material);
                lacking > 0 && seeker.findGoods(material.good, site.door, id))
                return Goods{material.good, lacking};
    return std::nullopt;
}

bool seekDelivery(Seeker& seeker, Priority priority)
{
    const BuildingId site = seeker.nearest(siteRoles[indexOf(priority)], [&](BuildingId id, const Building& building) {
        return deliverable(seeker, id, building).has_value();
    });
    return site && seeker.fetchFor(site, *deliverable(seeker, site, seeker.world.state.buildings[site]));
}

bool seekClearing(Seeker& seeker, Priority priority)
{
    const World& world = seeker.world;
    const FeatureId feature =
        world.derived.marked[indexOf(priority)].nearest(seeker.citizen.cell, seeker.reach, [&](FeatureId id) {
            return seeker.canWalkTo(world.state.features[id].cell);
        });
    return feature && seeker.workOn(feature, Task::Clear);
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
        return seeker.nearest(Role::Store, work.cell, seeker.reach, [&](BuildingId id, const Building&) {
            return seeker.spare(id, cost.good) >= cost.amount;
        });
    };
    const RoadworkId found =
        world.derived.roadworks[indexOf(priority)].nearest(seeker.citizen.cell, seeker.reach, [&](RoadworkId id) {
            const Roadwork& work = world.state.roadworks[id];
            return !needsClearing(world, work.cell) && standFor(seeker, work) && (!costOf(work).good || supplier(work));
        });
    if (!found)
        return false;
    const Roadwork& work = world.state.roadworks[found];
    Job& job = seeker.begin(Task::Pave);
    job.roadwork = found;
    job.spot = *standFor(seeker, work);
    job.duration = static_cast<std::uint16_t>(work.kind ? seeker.rules[work.kind].work : ticksPerSecond);
    if (costOf(work).good) {
        job.source = supplier(work);
        seeker.claimGoods(job.source, costOf(work));
    }
    addClaim(world, seeker.id, {.roadwork = found});
    return true;
}

bool seekUnloadingCart(Seeker& seeker)
{
    for (const BuildingId cart : buildingsOf(seeker.world, seeker.rules.cart)) {
        for (std::size_t i = 0; i < seeker.rules.goods.size(); ++i) {
            const GoodKind good = GoodKind::of(i);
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

} // namespace

bool seekStowing(Seeker& seeker)
{
    const Load load = seeker.citizen.load;
    if (!load.good)
        return false;
    const Room room = seeker.findRoom(load.good);
    if (!room.building) {
        seeker.citizen.load = {};
        dropGoods(seeker.world, seeker.citizen.cell, {load.good, load.amount});
        return seeker.stuck(Reason::NoStorage, load.good);
    }
    seeker.begin(Task::Stow);
    seeker.claimRoom(room.building, {load.good, std::min<int>(load.amount, room.amount)});
    return true;
}

bool seekFire(Seeker& seeker)
{
    constexpr int mostFighters = 14;
    const World& world = seeker.world;
    const BuildingId fire =
        seeker.nearest(Role::Burning, seeker.citizen.cell, fireAlarmReach,
                       [&](BuildingId id, const Building&) { return tallyOf(world, id).spotsTaken < mostFighters; });
    if (!fire)
        return false;
    const Building& building = world.state.buildings[fire];
    const BuildingId well =
        seeker.nearest(Role::Service, building.door, fireAlarmReach, [&](BuildingId, const Building& other) {
            return seeker.rules[other.kind].service == Service::Water;
        });
    const bool onShore = standsByWater(world, building);
    if (!well && !onShore)
        return false;
    Job& job = seeker.begin(Task::Douse);
    job.source = onShore ? BuildingId{} : well;
    job.spot = besideBuilding(seeker, building);
    seeker.claimSpot(fire);
    return true;
}

bool seekPile(Seeker& seeker, Cell near, int reach)
{
    const FeatureId pile = seeker.world.derived.piles.nearest(near, reach, [&](FeatureId id) {
        const Feature& feature = seeker.world.state.features[id];
        return seeker.hasRoomFor(feature.pile.good) && seeker.canWalkTo(feature.cell);
    });
    return pile && seeker.workOn(pile, Task::Clear);
}

bool seekLabour(Seeker& seeker)
{
    using enum Priority;
    return seekDelivery(seeker, Urgent) || seekClearing(seeker, Urgent) || seekPaving(seeker, Urgent) ||
           seekDelivery(seeker, Normal) || seekPile(seeker, seeker.citizen.cell, seeker.reach) ||
           seekPaving(seeker, Normal) || seekClearing(seeker, Normal) || seekUnstaffedSupplies(seeker) ||
           seekUnloadingCart(seeker) || explainNoLabour(seeker);
}

bool seekBuilding(Seeker& seeker)
{
    const auto hasWork = [&](BuildingId id, const Building& building) {
        return tallyOf(seeker.world, id).spotsTaken < buildersWanted(seeker.rules, building);
    };
    for (const Role role : {Role::UrgentSite, Role::Repair, Role::Site}) {
        if (const BuildingId site = seeker.nearest(role, hasWork)) {
            const Building& building = seeker.world.state.buildings[site];
            seeker.begin(building.condemned ? Task::Demolish : Task::Build).spot = besideBuilding(seeker, building);
            seeker.claimSpot(site);
            return true;
        }
    }
    return false;
}

} // namespace steading
