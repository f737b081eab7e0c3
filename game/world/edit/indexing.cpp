#include "game/world/edit/indexing.h"

#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

#include <atomic>

namespace steading {
namespace {

bool hasRole(const BuildingRule& rule, const Building& building, BuildingRole role)
{
    const bool isSite = building.isSite() && !building.paused;
    const bool takesDeliveries = isSite && building.stage == Stage::Supplying && !building.condemned;
    switch (role) {
    case BuildingRole::Store:
        return rule.isStore() && building.stage == Stage::Finished;
    case BuildingRole::Home:
        return building.inUse() && rule.beds > 0;
    case BuildingRole::VacantHome:
        return !building.isSite() && rule.beds > 0 && !rule.shared && !building.owner;
    case BuildingRole::Hearth:
        return building.inUse() && rule.fuelUse > 0;
    case BuildingRole::Service:
        return building.inUse() && rule.service;
    case BuildingRole::Farm:
        return building.inUse() && rule.isFarm();
    case BuildingRole::Site:
        return isSite && building.priority == Priority::Normal;
    case BuildingRole::UrgentSite:
        return isSite && building.priority == Priority::Urgent;
    case BuildingRole::WantsMaterials:
        return takesDeliveries && building.priority == Priority::Normal;
    case BuildingRole::UrgentlyWantsMaterials:
        return takesDeliveries && building.priority == Priority::Urgent;
    case BuildingRole::Repair:
        return !building.isSite() && building.damage > 0 && building.fire == 0;
    case BuildingRole::Burning:
        return building.fire > 0;
    }
    return false;
}

} // namespace

void reindex(World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    for (std::size_t role = 0; role < enumSize<BuildingRole>; ++role)
        world.derived.buildings[role].set(id, building.door, hasRole(rule, building, static_cast<BuildingRole>(role)));
    stamp(world, building.area);
}

void reindex(World& world, FeatureId id)
{
    Derived& derived = world.derived;
    const Feature& feature = world.state.features[id];
    const bool free = !derived.featureClaims[id.index()];
    derived.marked[indexOf(Priority::Normal)].set(id, feature.cell, free && feature.mark == ClearMark::Clear);
    derived.marked[indexOf(Priority::Urgent)].set(id, feature.cell, free && feature.mark == ClearMark::Urgent);
    derived.piles.set(id, feature.cell, free && feature.mark == ClearMark::None && feature.pile.amount > 0);
}

void reindex(World& world, RoadworkId id)
{
    const Roadwork& work = world.state.roadworks[id];
    const bool free = !world.derived.roadworkClaims[id.index()];
    for (const Priority priority : {Priority::Normal, Priority::Urgent})
        world.derived.roadworks[indexOf(priority)].set(id, work.cell, free && work.priority == priority);
}

void listIfCondemnedBridge(World& world, RoadworkId id, bool present)
{
    Derived& derived = world.derived;
    const Roadwork& work = world.state.roadworks[id];
    if (work.kind || !isWater(world.rules->ground.cells[work.cell].terrain))
        return;
    setListed(derived.condemnedBridges, id, present);
    std::optional<path::Router>& router = derived.routerWithoutCondemned;
    if (derived.condemnedBridges.empty()) {
        router.reset();
        return;
    }
    if (!router)
        router.emplace(stepCosts(*world.rules, world.state));
    router->setCost(work.cell, present ? 0 : openStepCost(*world.rules, world.state, work.cell));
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
    } else if (BuildingTally& tally = derived.tallies[claim.building().index()]; claim.kind == ClaimKind::Spot) {
        tally.spotsTaken += sign;
    } else if (const GoodRule& good = (*world.rules)[claim.good]; claim.kind == ClaimKind::Room) {
        tally.expected.add(claim.good, sign * claim.amount);
        tally.weight += sign * claim.amount * good.weight;
    } else {
        tally.claimed.add(claim.good, sign * claim.amount);
        tally.food -= good.use == Use::Food ? sign * claim.amount : 0;
    }
}

void tallyStock(World& world, BuildingId id, GoodKind good, int change)
{
    const Rules& rules = *world.rules;
    const Building& building = world.state.buildings[id];
    BuildingTally& tally = world.derived.tallies[id.index()];
    tally.weight += change * rules[good].weight;
    tally.food += rules[good].use == Use::Food ? change : 0;
    if (hasRole(rules[building.kind], building, BuildingRole::Store))
        world.derived.stored[good] += change;
}

void list(World& world, CitizenId id, bool present)
{
    Derived& derived = world.derived;
    const Citizen& citizen = world.state.citizens[id];
    if (citizen.home)
        setListed(derived.tallies[citizen.home.index()].residents, id, present);
    if (citizen.workplace) {
        BuildingTally& tally = derived.tallies[citizen.workplace.index()];
        setListed(ofWorkingAge(citizen) ? tally.staff : tally.pupils, id, present);
    }
    if (citizen.profession)
        setListed(derived.workers[citizen.profession.index()], id, present);
    if (ofWorkingAge(citizen) && !citizen.partner)
        setListed(derived.singles[indexOf(citizen.name.sex)], id, present);
}

void occupy(World& world, BuildingId id, bool present)
{
    Derived& derived = world.derived;
    const Building& building = world.state.buildings[id];
    for (const Cell cell : building.area)
        derived.occupants[cell].building = present ? id : BuildingId{};
    std::uint32_t& doors = derived.occupants[building.door].doors;
    doors = present ? doors + 1 : doors - 1;
    setListed(derived.buildingsOfKind[building.kind.index()], id, present);
    if (present) {
        reindex(world, id);
        return;
    }
    for (PlaceIndex<Building>& index : derived.buildings)
        index.set(id, building.door, false);
    stamp(world, building.area);
}

void level(Indexes& indexes, const Levelling& levelling)
{
    for (const Cell corner : Area{levelling.area.min, levelling.area.max + Cell{1, 1}})
        indexes.heights[corner] = levelling.height;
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
