#include "game/world/world.h"

#include "game/profile/zone.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/roadways.h"
#include "game/world/edit/shaped_ground.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

#include <cstring>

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

    derived.tallies.assign(state.buildings.slotCount(), {});
    derived.buildingsOfKind.assign(world.rules->buildings.size(), {});
    derived.names = NameRegister(world.rules->familyNames.size());
    derived.workers.assign(world.rules->professions.size(), {});
    derived.featureClaims.assign(state.features.slotCount(), {});
    derived.herdClaims.assign(state.herds.slotCount(), {});
    derived.roadworkClaims.assign(state.roadworks.slotCount(), {});
    derived.condemnedBridges.clear();
    derived.routerWithoutCondemned.reset();
    derived.stored.values.assign(world.rules->goods.size(), 0);
    derived.alarms.clear();
    derived.citizens.reset(width, height);
    derived.sites = {};
    derived.homeless = 0;
    derived.households.assign(world.rules->standings.size(), 0);

    derived.services.resize(world.rules->services.size());
    derived.sources.resize(world.rules->buildings.size());
    const auto resetEach = [&](auto& indexes) {
        for (auto& index : indexes)
            index.reset(height);
    };
    resetEach(derived.buildings);
    resetEach(derived.services);
    resetEach(derived.sources);
    resetEach(derived.room);
    resetEach(derived.marked);
    resetEach(derived.roadworks);
    derived.levelled.reset(width, height);
    derived.herds.reset(height);
    derived.toRebuild.reset(height);
    for (IndexByGood<Building>& board : derived.boards)
        board.reset(world.rules->goods.size(), height);
    derived.piles.reset(world.rules->goods.size(), height);
    for (CellSet& cells : derived.ripe)
        cells.reset(width, height);
    for (Dwellers* dwellers : {&derived.labourers, &derived.bachelors}) {
        dwellers->housed.reset(height);
        dwellers->homeless.clear();
    }
}

void fillIndexes(World& world)
{
    const State& state = world.state;
    Derived& derived = world.derived;
    for (const Levelling& levelling : state.levellings)
        level(derived, levelling);
    layShapedGround(state.shaped, derived.heights);
    for (const Building& building : state.buildings) {
        const BuildingId id = state.buildings.idOf(building);
        for (const auto& [good, amount] : stockOf(world, id))
            tallyStock(world, id, good, amount);
        occupy(world, id, true);
    }
    for (const Feature& feature : state.features) {
        const FeatureId id = state.features.idOf(feature);
        derived.occupants[feature.cell].feature = id;
        if (feature.mark != ClearMark::None || feature.pile.amount > 0)
            reindex(world, id);
        else if (feature.growth >= fullGrowth)
            ripeOfKind(world, feature.kind).set(feature.cell, true);
    }
    for (const Roadwork& work : state.roadworks) {
        derived.occupants[work.cell].roadwork = state.roadworks.idOf(work);
        reindex(world, state.roadworks.idOf(work));
        listIfCondemnedBridge(world, state.roadworks.idOf(work), true);
    }
    for (const Herd& herd : state.herds)
        derived.herds.set(state.herds.idOf(herd), herd.range, true);
    for (const Claim& claim : state.claims)
        tallyClaim(world, state.claims.idOf(claim), 1);
    for (const Citizen& citizen : state.citizens) {
        list(world, state.citizens.idOf(citizen), true);
        derived.citizens.add(state.citizens.idOf(citizen), citizen.cell);
        derived.alarms.set({citizen.wakes, state.citizens.idOf(citizen)});
    }
    sumLevers(world);
    stamp(world, mapArea(world));
}

/// Where the cost of a step may differ between two states, found by content.
std::vector<Area> changedGround(const Rules& rules, const State& before, const State& after)
{
    std::vector<Area> changed;
    const std::vector<Surface>& was = before.surface.cells;
    const std::vector<Surface>& is = after.surface.cells;
    for (std::size_t strip = 0; strip < is.size(); strip += cellsPerStrip) {
        const std::size_t end = std::min(strip + cellsPerStrip, is.size());
        if (std::memcmp(&was[strip], &is[strip], (end - strip) * sizeof(Surface)) == 0)
            continue;
        for (std::size_t at = strip; at < end; ++at)
            if (was[at].road != is[at].road)
                changed.push_back(Area::around(
                    Cell::at(static_cast<int>(at) % after.surface.width, static_cast<int>(at) / after.surface.width),
                    0));
    }
    for (const State* state : {&before, &after})
        for (const StoredPatch& patch : state->shaped.footing.patches)
            changed.push_back(SparseGrid<Footing>::areaOf(patch).within(after.surface.area()));
    using Obstacle = std::optional<Footprint>;
    const auto blockedBy = [&](const State& state, std::uint32_t slot) {
        const Building* building = state.buildings.find(state.buildings.idAt(slot));
        return building && blocksTheWay(rules, *building) ? Obstacle(building->footprint) : std::nullopt;
    };
    for (std::uint32_t slot = 0; slot < std::max(before.buildings.slotCount(), after.buildings.slotCount()); ++slot)
        if (blockedBy(before, slot) != blockedBy(after, slot))
            for (const Obstacle& place : {blockedBy(before, slot), blockedBy(after, slot)})
                if (place)
                    changed.push_back(place->bounds());
    return changed;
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
    resetIndexes(world);
    fillIndexes(world);
    world.derived.router.emplace(stepCosts(*world.rules, world.state));
    linkTunnels(world);
}

void restoreState(World& world, State state)
{
    exchangeState(world, state);
}

void exchangeState(World& world, State& state)
{
    STEADING_ZONE("restore state");
    const std::vector<Area> changed = changedGround(*world.rules, world.state, state);
    std::swap(world.state, state);
    world.events.clear();
    resetIndexes(world);
    fillIndexes(world);
    for (const Area area : changed) {
        for (const Cell cell : area) {
            const Building* building = buildingAt(world, cell);
            const bool blocked = building && blocksTheWay(*world.rules, *building) && !isHeldForMove(world, cell);
            world.derived.router->setCost(cell, blocked ? 0 : openStepCost(*world.rules, world.state, cell));
        }
    }
    linkTunnels(world);
}

} // namespace steading
