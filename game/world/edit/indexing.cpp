#include "game/world/edit/indexing.h"

#include "game/world/citizen_queries.h"
#include "game/world/edit/posting.h"
#include "game/world/edit/roadways.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"
#include "game/world/stores.h"

#include <atomic>

namespace steading {
namespace {

void setDwelling(const World& world, Dwellers& dwellers, CitizenId id, bool present)
{
    if (const BuildingId home = world.state.citizens[id].home)
        dwellers.housed.set(id, world.state.buildings[home].door, present);
    else
        setListed(dwellers.homeless, id, present);
}

void addHeld(BuildingTally& tally, const GoodRule& good, int amount)
{
    tally.weight += amount * good.weight;
    tally.shelves[indexOf(good.shelf)] += amount * good.weight;
    tally.fuel += good.use == Use::Fuel ? amount : 0;
}

void tallyAmount(World& world, const Claim& claim, int sign)
{
    BuildingTally& tally = world.derived.tallies[claim.building().index()];
    const GoodRule& good = (*world.rules)[claim.good];
    if (claim.kind == ClaimKind::Room) {
        tally.expected.add(claim.good, sign * claim.amount);
        addHeld(tally, good, sign * claim.amount);
    } else {
        tally.claimed.add(claim.good, sign * claim.amount);
        tally.food -= good.use == Use::Food ? sign * claim.amount : 0;
    }
    postGood(world, claim.building(), claim.good);
}

/// A house is drawn joined to its neighbours, in the chunks that hold their middles.
void stampAround(World& world, const Building& building)
{
    constexpr int toTheirMiddles = 6;
    stamp(world, building.area.grown((*world.rules)[building.kind].beds > 0 ? toTheirMiddles : 0));
}

} // namespace

void reindex(World& world, BuildingId id)
{
    postBuilding(world, id, true);
    stampAround(world, world.state.buildings[id]);
}

void reindex(World& world, FeatureId id)
{
    Derived& derived = world.derived;
    const Feature& feature = world.state.features[id];
    const bool free = !derived.featureClaims[id.index()];
    derived.marked[indexOf(Priority::Normal)].set(id, feature.cell, free && feature.mark == ClearMark::Clear);
    derived.marked[indexOf(Priority::Urgent)].set(id, feature.cell, free && feature.mark == ClearMark::Urgent);
    if (feature.pile.good)
        derived.piles.set(feature.pile.good, {id, feature.cell},
                          free && feature.mark == ClearMark::None && feature.pile.amount > 0);
    ripeOfKind(world, feature.kind).set(feature.cell, feature.growth >= fullGrowth);
}

void reindex(World& world, RoadworkId id)
{
    const Roadwork& work = world.state.roadworks[id];
    const bool free = !world.derived.roadworkClaims[id.index()] && !work.planned;
    for (const Priority priority : {Priority::Normal, Priority::Urgent})
        world.derived.roadworks[indexOf(priority)].set(id, work.cell, free && work.priority == priority);
}

void listIfCondemnedBridge(World& world, RoadworkId id, bool present)
{
    Derived& derived = world.derived;
    const Roadwork& work = world.state.roadworks[id];
    const bool isWet = isWater(world.rules->ground.cells[work.cell].terrain);
    if (work.kind || (!isWet && !tunnelAt(world.state, work.cell)))
        return;
    setListed(derived.condemnedBridges, id, present);
    std::optional<path::Router>& router = derived.routerWithoutCondemned;
    if (derived.condemnedBridges.empty()) {
        router.reset();
        return;
    }
    if (!router)
        router.emplace(stepCosts(*world.rules, world.state));
    router->setCost(work.cell, present && isWet ? 0 : openStepCost(*world.rules, world.state, work.cell));
    linkTunnels(world);
}

void tallyClaim(World& world, ClaimId id, int sign)
{
    Derived& derived = world.derived;
    const Claim& claim = world.state.claims[id];
    const ClaimId holder = sign > 0 ? id : ClaimId{};
    if (const FeatureId feature = claim.target.as<Feature>()) {
        derived.featureClaims[feature.index()] = holder;
        reindex(world, feature);
    } else if (const RoadworkId roadwork = claim.target.as<Roadwork>()) {
        derived.roadworkClaims[roadwork.index()] = holder;
        reindex(world, roadwork);
    } else if (const HerdId herd = claim.target.as<Herd>()) {
        derived.herdClaims[herd.index()] = holder;
    } else if (claim.kind == ClaimKind::Spot) {
        derived.tallies[claim.building().index()].spotsTaken += sign;
    } else {
        tallyAmount(world, claim, sign);
    }
}

void tallyStock(World& world, BuildingId id, GoodKind good, int change)
{
    const Rules& rules = *world.rules;
    const Building& building = world.state.buildings[id];
    BuildingTally& tally = world.derived.tallies[id.index()];
    addHeld(tally, rules[good], change);
    tally.food += rules[good].use == Use::Food ? change : 0;
    if (servesAsStore(rules[building.kind], building))
        world.derived.stored[good] += change;
}

void list(World& world, CitizenId id, bool present)
{
    Derived& derived = world.derived;
    const Citizen& citizen = world.state.citizens[id];
    if (citizen.home) {
        setListed(derived.tallies[citizen.home.index()].residents, id, present);
        postRoles(world, citizen.home);
        postHousehold(world, citizen.home);
    } else {
        derived.homeless += present ? 1 : -1;
    }
    if (citizen.workplace) {
        BuildingTally& tally = derived.tallies[citizen.workplace.index()];
        setListed(ofWorkingAge(citizen) ? tally.staff : tally.pupils, id, present);
    }
    derived.names.note(citizen.name, present);
    if (citizen.profession)
        setListed(derived.workers[citizen.profession.index()], id, present);
    if (citizen.profession == world.rules->labourer)
        setDwelling(world, derived.labourers, id, present);
    if (ofWorkingAge(citizen) && !citizen.partner && citizen.name.sex == Sex::Male)
        setDwelling(world, derived.bachelors, id, present);
    listJob(world, id, present);
}

void listJob(World& world, CitizenId id, bool present)
{
    const Citizen& citizen = world.state.citizens[id];
    for (const BuildingId building : {citizen.job.source, citizen.job.site()})
        if (building && building != citizen.home && building != citizen.workplace)
            setListed(world.derived.tallies[building.index()].visitors, id, present);
}

void occupy(World& world, BuildingId id, bool present)
{
    Derived& derived = world.derived;
    const Building& building = world.state.buildings[id];
    const auto take = [&](const Footprint& footprint, Cell door) {
        for (const Cell cell : footprint.cells())
            derived.occupants[cell].building = present ? id : BuildingId{};
        if (std::uint32_t& doors = derived.occupants[door].doors; !(*world.rules)[building.kind].isOrnament())
            doors = present ? doors + 1 : doors - 1;
        stamp(world, footprint.bounds());
    };
    take(building.footprint, building.door);
    if (const Relocation* move = destinationOf(world, id))
        take(move->footprint, move->door);
    setListed(derived.buildingsOfKind[building.kind.index()], id, present);
    postBuilding(world, id, present);
    stampAround(world, building);
}

void level(Indexes& indexes, const Levelling& levelling)
{
    for (const Cell corner : Area{levelling.area.min, levelling.area.max + Cell{1, 1}})
        indexes.heights[corner] = levelling.height;
    for (const Cell cell : levelling.area)
        indexes.levelled.set(cell, true);
}

void stamp(World& world, Area area)
{
    // Shared by all worlds, so that one swapped in for another never repeats its stamps. Only drawing reads them.
    static std::atomic<std::uint64_t> latest = 0;
    const std::uint64_t fresh = latest.fetch_add(1, std::memory_order_relaxed) + 1;
    const auto chunkOf = [](Cell cell) { return Cell::at(cell.x / chunkSide, cell.y / chunkSide); };
    Grid<std::uint64_t>& stamps = world.derived.chunkStamps;
    for (const Cell chunk : Area{chunkOf(area.min), chunkOf(area.max)}.within(stamps.area()))
        stamps[chunk] = fresh;
}

} // namespace steading
