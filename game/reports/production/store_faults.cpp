#include "game/reports/production/store_faults.h"

#include "game/sim/jobs/job.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/queries.h"
#include "game/world/stores.h"

namespace steading::reports {
namespace {

using protocol::Bottleneck;
using protocol::Constraint;
using protocol::Landmark;

/// In cells. No store could be much nearer than this.
constexpr int handy = 14;

template <class Accepts>
Landmark nearestStore(const World& world, const Building& workplace, int reach, const Accepts& accepts)
{
    const BuildingId found = buildingsIn(world, BuildingRole::Store).nearest(workplace.door, reach, [&](BuildingId id) {
        return accepts(id) && connected(world, workplace.door, world.state.buildings[id].door);
    });
    return landmarkOf(world, found, workplace.door);
}

Landmark storeWithRoom(const World& world, const Building& workplace, GoodKind good)
{
    return nearestStore(world, workplace, world.rules->body.longestWalk,
                        [&](BuildingId id) { return roomFor(world, id, good) > 0; });
}

Landmark storeHolding(const World& world, const Building& workplace, GoodKind good, int reach)
{
    return nearestStore(world, workplace, reach, [&](BuildingId id) { return stockOf(world, id)[good] > 0; });
}

/// The nearest within reach that could keep the good and is set not to, or else the nearest that could.
Bottleneck blameNearerStore(const World& world, const Building& workplace, GoodKind good, int reach,
                            Constraint otherwise)
{
    const auto couldKeep = [&](BuildingId id) {
        const BuildingRule& rule = (*world.rules)[world.state.buildings[id].kind];
        return rule.buildable && takesLimits(rule) && canKeep(*world.rules, rule, good);
    };
    const auto refuses = [&](BuildingId id) {
        return couldKeep(id) &&
               stockOf(world, id)[good] + tallyOf(world, id).expected[good] >= limitOf(world, id, good).most;
    };
    if (const Landmark refusing = nearestStore(world, workplace, reach, refuses)) {
        return {.cause = Constraint::StoreRefuses, .good = good, .nearer = refusing};
    }
    return {.cause = otherwise, .good = good, .nearer = nearestStore(world, workplace, reach, couldKeep)};
}

/// `otherwise` is what it means if a store at half the distance would take the good.
std::optional<Bottleneck> faultOfDistance(const World& world, const Building& workplace, GoodKind good,
                                          const Landmark& store, Constraint otherwise)
{
    if (!store || store.distance <= handy) {
        return std::nullopt;
    }
    Bottleneck fault = blameNearerStore(world, workplace, good, store.distance / 2, otherwise);
    fault.store = store;
    if (!fault.nearer) {
        fault.cause = Constraint::FarStore;
    }
    return fault;
}

} // namespace

Landmark landmarkOf(const World& world, BuildingId id, Cell from)
{
    const Building* building = world.state.buildings.find(id);
    if (building == nullptr) {
        return {};
    }
    return {EntityRef::of(EntityKind::Building, id), building->kind, building->area.centre(),
            walkingDistance(from, building->door) / 10};
}

std::optional<Bottleneck> faultOfRoom(const World& world, const Building& workplace, GoodKind good)
{
    if (storeWithRoom(world, workplace, good)) {
        return std::nullopt;
    }
    return blameNearerStore(world, workplace, good, world.rules->body.longestWalk, Constraint::NoRoom);
}

std::optional<Bottleneck> faultOfStoring(const World& world, const Building& workplace, GoodKind good)
{
    return faultOfDistance(world, workplace, good, storeWithRoom(world, workplace, good), Constraint::NoRoom);
}

std::optional<Bottleneck> faultOfFetching(const World& world, const Building& workplace, GoodKind good)
{
    constexpr int armfulsToKeep = 8;
    const Landmark holder = storeHolding(world, workplace, good, world.rules->body.longestWalk);
    std::optional<Bottleneck> fault = faultOfDistance(world, workplace, good, holder, Constraint::FarStore);
    if (fault && fault->cause == Constraint::FarStore && fault->nearer &&
        limitOf(world, fault->nearer.entity.id<Building>(), good).least == 0) {
        fault->leastToSet = armfulsToKeep * armful(*world.rules, good);
    }
    return fault;
}

std::optional<Bottleneck> faultOfReach(const World& world, const Building& workplace, GoodKind good)
{
    const int walk = world.rules->body.longestWalk;
    if (world.derived.stored[good] * std::int64_t{2} < targetOf(world, good) ||
        storeHolding(world, workplace, good, walk)) {
        return std::nullopt;
    }
    const BuildingId holder =
        buildingsIn(world, BuildingRole::Store).nearest(workplace.door, acrossTheMap(world), [&](BuildingId id) {
            return stockOf(world, id)[good] > 0;
        });
    if (!holder) {
        return std::nullopt;
    }
    Bottleneck fault = blameNearerStore(world, workplace, good, walk, Constraint::OutOfReach);
    fault.store = landmarkOf(world, holder, workplace.door);
    return fault;
}

} // namespace steading::reports
