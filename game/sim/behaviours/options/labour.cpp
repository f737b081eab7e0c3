// The work that anyone may do: serving requests, clearing land, paving, and tidying up.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/sim/matching/deliveries.h"
#include "game/sim/matching/destinations.h"
#include "game/sim/matching/great_work_labour.h"
#include "game/sim/matching/sources.h"
#include "game/sim/matching/transfers.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/figures/flows.h"

namespace steading {
namespace {

constexpr std::array<BuildingRole, enumSize<Priority>> siteRoles{BuildingRole::Site, BuildingRole::UrgentSite};

template <class IsDue>
bool seekMarked(Seeker& seeker, Priority mark, const IsDue& isDue)
{
    const FeatureId feature = nearestOnFoot(seeker.world, seeker.world.derived.marked[indexOf(mark)],
                                            seeker.citizen.cell, seeker.limits(seeker.reach, Spacing::Dense), isDue);
    return feature && seeker.workOn(feature, seeker.rules.task.clear);
}

/// Whatever is in the way is marked urgent, but is only as urgent as its road. Sites see to their own ground.
bool seekUrgentMark(Seeker& seeker, Priority priority)
{
    const World& world = seeker.world;
    return seekMarked(seeker, Priority::Urgent, [&](FeatureId id) {
        const Cell cell = world.state.features[id].cell;
        const Building* over = buildingAt(world, cell);
        const Roadwork* work = roadworkAt(world, cell);
        return (!over || over->stage != Stage::Clearing) && (work ? work->priority : Priority::Urgent) == priority;
    });
}

/// On the cell, or for a bridge or a cliff beside it.
std::optional<Cell> standFor(const Seeker& seeker, const Roadwork& work)
{
    if (!isWater(seeker.rules.ground.cells[work.cell].terrain) && !isCliff(seeker.world, work.cell))
        return seeker.canWalkTo(work.cell) ? std::optional(work.cell) : std::nullopt;
    for (std::size_t side = 0; side < neighbourSteps.size(); side += 2)
        if (const Cell cell = work.cell + neighbourSteps[side];
            seeker.canWalkTo(cell) && !isCondemnedBridge(seeker.world, cell))
            return cell;
    return std::nullopt;
}

/// What one cell of road takes.
Request requestFor(const Seeker& seeker, const Roadwork& work, Cell stand)
{
    return {{}, stand, work.kind ? seeker.rules[work.kind].cost : Goods{}, importanceOf(work.priority)};
}

RoadworkId findRoadwork(const Seeker& seeker, Priority priority, GoodKind withheld)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const auto canBeLaid = [&](const Roadwork& work, const auto& isWanted) {
        if (work.awaited > 0)
            return false;
        const Request request = requestFor(seeker, work, work.cell);
        const auto& [good, amount] = request.goods;
        if (good &&
            (good == withheld || !mayBeOffered(world, good, request.importance, Area::around(work.cell, seeker.reach))))
            return false;
        const std::optional<Cell> stand = needsClearing(world, work.cell) ? std::nullopt : standFor(seeker, work);
        return stand && isWanted(*stand) && (!good || hasSource(seeker, requestFor(seeker, work, *stand), amount));
    };
    return WalkSearch(world, here, seeker.limits(seeker.reach, Spacing::Dense))
        .run([&](int furthest, const auto& isWanted) {
            Placed<Roadwork> found =
                world.derived.roadworks[indexOf(priority)].nearestPlaced(here, furthest, [&](Placed<Roadwork> item) {
                    return canBeLaid(world.state.roadworks[item.id], isWanted);
                });
            if (found.id)
                found.cell = standFor(seeker, world.state.roadworks[found.id]).value_or(found.cell);
            return found;
        });
}

/// False if its material is held for something more urgent.
bool beginPaving(Seeker& seeker, RoadworkId id)
{
    const Roadwork& work = seeker.world.state.roadworks[id];
    const Request request = requestFor(seeker, work, standFor(seeker, work).value_or(work.cell));
    const Goods cost = request.goods;
    const Source source = cost.good ? findSource(seeker, request, cost.amount) : Source{};
    if (source.ration.amount < cost.amount)
        return source.building && seeker.stuck(Reason::Reserved, cost.good);
    Job& job = seeker.begin(seeker.rules.task.pave);
    job.target = JobTarget::of(id);
    job.spot = request.place;
    job.duration = static_cast<std::uint16_t>(work.kind ? seeker.rules[work.kind].work : ticksPerSecond);
    job.source = source.building;
    if (cost.good)
        seeker.claimGoods(job.source, cost);
    addClaim(seeker.world, seeker.id, {.target = job.target});
    return true;
}

bool seekPaving(Seeker& seeker, Priority priority)
{
    if (seeker.world.derived.roadworks[indexOf(priority)].empty())
        return false;
    const RoadworkId nearest = findRoadwork(seeker, priority, {});
    if (!nearest || beginPaving(seeker, nearest))
        return static_cast<bool>(nearest);
    const RoadworkId other =
        findRoadwork(seeker, priority, seeker.rules[seeker.world.state.roadworks[nearest].kind].cost.good);
    return other && beginPaving(seeker, other);
}

bool seekUnloadingCart(Seeker& seeker)
{
    for (const BuildingId cart : buildingsOf(seeker.world, seeker.rules.cart)) {
        for (const auto& [good, amount] : stockOf(seeker.world, cart)) {
            if (spareIn(seeker.world, cart, good) <= 0 || !seeker.canWalkTo(seeker.world.state.buildings[cart].door))
                continue;
            if (const Room room = findStoreFor(seeker, good); room.building)
                return haul(seeker, cart, room.building, {good, room.amount});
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
    const auto outOfReach = [&](Cell cell) {
        if (!seeker.canWalkTo(cell))
            seeker.stuck(Reason::NoRoute);
        else if (isTooFar(seeker, cell))
            seeker.stuck(Reason::TooFar);
    };
    for (const Priority priority : {Priority::Urgent, Priority::Normal}) {
        if (const BuildingId id = buildingsIn(world, siteRoles[indexOf(priority)]).nearest(here, anywhere, everyOne)) {
            const Building& site = world.state.buildings[id];
            outOfReach(site.door);
            if (site.stall == Reason::NoMaterials || site.stall == Reason::NoBuilders)
                seeker.stuck(site.stall, site.stallGood);
        }
        if (const FeatureId id = world.derived.marked[indexOf(priority)].nearest(here, anywhere, everyOne))
            outOfReach(world.state.features[id].cell);
    }
    for (const GoodKind good : world.derived.piles.posted())
        if (seeker.anyInReach(world.derived.piles[good], here, everyOne) && !hasRoomFor(seeker, good))
            return seeker.stuck(Reason::NoStorage, good);
    return false;
}

bool seekLabour(Seeker& seeker)
{
    using enum Priority;
    return seekDelivery(seeker, Demand::ColdHomes) || seekDelivery(seeker, Demand::LifeWork) ||
           seekSiteLabour(seeker, Urgent) || seekUrgentMark(seeker, Urgent) || seekPaving(seeker, Urgent) ||
           seekSiteLabour(seeker, Normal) || seekPile(seeker, seeker.citizen.cell, seeker.reach) ||
           seekTransfer(seeker) || seekUrgentMark(seeker, Normal) || seekPaving(seeker, Normal) ||
           seekMarked(seeker, Normal, everyOne) || seekDelivery(seeker, Demand::Supplies) ||
           seekUnloadingCart(seeker) || seekGreatWork(seeker) || explainNoLabour(seeker);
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
        noteUsed(done.world, FlowType::Built, cost);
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
