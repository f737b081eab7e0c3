#include "game/world/world.h"

#include "game/profile/zone.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

#include <functional>

namespace steading {
namespace {

/// Sizes every index for the state and empties it, keeping its memory.
void resetIndexes(World& world)
{
    const State& state = world.state;
    Derived& derived = world.derived;
    const int width = state.surface.width;
    const int height = state.surface.height;
    derived.occupants.width = width;
    derived.occupants.height = height;
    derived.occupants.cells.assign(state.surface.cells.size(), {});
    derived.heights = world.rules->ground.corners;
    derived.chunkStamps =
        Grid<std::uint64_t>::filled((width + chunkSide - 1) / chunkSide, (height + chunkSide - 1) / chunkSide);

    derived.tallies.assign(state.buildings.slots(), {});
    derived.buildingsOfKind.assign(world.rules->buildings.size(), {});
    derived.workers.assign(world.rules->professions.size(), {});
    derived.featureClaims.assign(state.features.slots(), {});
    derived.herdClaims.assign(state.herds.slots(), {});
    derived.roadworkClaims.assign(state.roadworks.slots(), {});
    derived.singles = {};
    derived.stored = {};
    derived.alarms.clear();

    for (auto& index : derived.buildings)
        index.reset(width, height);
    for (auto& index : derived.marked)
        index.reset(width, height);
    for (auto& index : derived.roadworks)
        index.reset(width, height);
    derived.piles.reset(width, height);
    derived.herds.reset(width, height);
}

void fillIndexes(World& world)
{
    const State& state = world.state;
    Derived& derived = world.derived;
    for (const Levelling& levelling : state.levellings)
        level(derived, levelling);
    for (const Building& building : state.buildings) {
        const BuildingId id = state.buildings.idOf(building);
        occupy(world, id, true);
        for (std::size_t i = 0; i < world.rules->goods.size(); ++i)
            if (const int amount = building.stock.values[i])
                tallyStock(world, id, GoodKind::of(i), amount);
    }
    for (const Feature& feature : state.features) {
        const FeatureId id = state.features.idOf(feature);
        derived.occupants[feature.cell].feature = id;
        if (feature.mark != Mark::None || feature.pile.amount > 0)
            reindex(world, id);
    }
    for (const Roadwork& work : state.roadworks) {
        derived.occupants[work.cell].roadwork = state.roadworks.idOf(work);
        reindex(world, state.roadworks.idOf(work));
    }
    for (const Herd& herd : state.herds)
        derived.herds.set(state.herds.idOf(herd), herd.range, true);
    for (const Claim& claim : state.claims)
        tallyClaim(world, state.claims.idOf(claim), 1);
    for (const Citizen& citizen : state.citizens) {
        list(world, state.citizens.idOf(citizen), true);
        derived.alarms.push_back({citizen.wakes, state.citizens.idOf(citizen)});
    }
    std::make_heap(derived.alarms.begin(), derived.alarms.end(), std::greater{});
    stamp(world, mapArea(world));
}

void mendDerived(World& world)
{
    resetIndexes(world);
    fillIndexes(world);
    if (world.derived.router)
        world.derived.router->assign(stepCosts(*world.rules, world.state));
    else
        world.derived.router.emplace(stepCosts(*world.rules, world.state));
}

} // namespace

World makeWorld(std::shared_ptr<const Rules> rules, State state)
{
    World world{std::move(rules), std::move(state)};
    rebuildDerived(world);
    return world;
}

void rebuildDerived(World& world)
{
    STEADING_ZONE("rebuild derived");
    world.derived.router.reset();
    mendDerived(world);
}

void restoreState(World& world, const State& state)
{
    STEADING_ZONE("restore state");
    world.state = state;
    world.events.clear();
    mendDerived(world);
}

} // namespace steading
