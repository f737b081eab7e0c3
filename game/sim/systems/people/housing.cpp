#include "game/sim/systems/people/housing.h"

#include "game/sim/events.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"
#include "game/world/walks.h"

namespace steading {
namespace {

void setOwner(World& world, BuildingId home, CitizenId owner)
{
    world.state.buildings[home].owner = owner;
    reindex(world, home);
}

template <class Suits>
BuildingId nearestHome(const World& world, const Citizen& citizen, BuildingRole role, const Suits& suits)
{
    const Building* workplace = world.state.buildings.find(citizen.workplace);
    const Cell from =
        workplace && connected(world, citizen.cell, workplace->door) ? workplace->door : presentCell(world, citizen);
    return nearestOnFoot(world, buildingsIn(world, role), from,
                         {.reach = world.rules->body.longestWalk, .spacing = Spacing::Dense},
                         [&](BuildingId id) { return suits(id, world.state.buildings[id]); });
}

/// Children go where their mother lives, and partners where the other has a home of their own.
BuildingId familyHome(const World& world, const Citizen& citizen)
{
    if (!ofWorkingAge(citizen) || (!citizen.home && !citizen.partner)) {
        const Citizen* mother = world.state.citizens.find(citizen.mother);
        return mother ? mother->home : BuildingId{};
    }
    const Citizen* partner = world.state.citizens.find(citizen.partner);
    if (!partner || !hasOwnHome(world, *partner))
        return {};
    // Where both have one, they keep hers.
    return hasOwnHome(world, citizen) && citizen.name.sex == Sex::Female ? citizen.home : partner->home;
}

/// Whether they are one of a couple who may yet have children.
bool mayRaiseFamily(const World& world, const Citizen& citizen)
{
    const Citizen* partner = world.state.citizens.find(citizen.partner);
    return partner && ageOf(citizen.name.sex == Sex::Female ? citizen : *partner) <= world.rules->life.lastChildAge;
}

void takeOver(World& world, CitizenId id, BuildingId home)
{
    moveTo(world, id, home);
    setOwner(world, home, id);
    announce(world, EventKind::MovedHome, id).building = home;
}

} // namespace

bool hasOwnHome(const World& world, const Citizen& citizen)
{
    const Building* home = world.state.buildings.find(citizen.home);
    return home && home->owner && (home->owner == world.state.citizens.idOf(citizen) || home->owner == citizen.partner);
}

int spareBeds(const World& world, BuildingId home)
{
    return (*world.rules)[world.state.buildings[home].kind].beds -
           static_cast<int>(tallyOf(world, home).residents.size());
}

void moveTo(World& world, CitizenId id, BuildingId home)
{
    const Citizen& citizen = world.state.citizens[id];
    if (citizen.home && world.state.buildings[citizen.home].owner == id) {
        const Citizen* partner = world.state.citizens.find(citizen.partner);
        setOwner(world, citizen.home, partner && partner->home == citizen.home ? citizen.partner : CitizenId{});
    }
    changeTies(world, id, [&](Citizen& moved) { moved.home = home; });
}

void reviewHome(World& world, CitizenId id)
{
    const Citizen& citizen = world.state.citizens[id];
    if (const BuildingId family = familyHome(world, citizen)) {
        if (family != citizen.home)
            moveTo(world, id, family);
        return;
    }
    if (hasOwnHome(world, citizen))
        return;
    const bool wantsOwn = citizen.partner && (!citizen.home || mayRaiseFamily(world, citizen));
    if (const BuildingId vacant =
            wantsOwn ? nearestHome(world, citizen, BuildingRole::VacantHome, everyOne) : BuildingId{}) {
        takeOver(world, id, vacant);
        return;
    }
    if (citizen.home)
        return;
    for (const bool lodgingsOnly : {true, false}) {
        const BuildingId bed =
            nearestHome(world, citizen, BuildingRole::SpareBed, [&](BuildingId, const Building& home) {
                return !lodgingsOnly || (*world.rules)[home.kind].shared;
            });
        if (bed) {
            moveTo(world, id, bed);
            return;
        }
    }
}

void seekHomeToInherit(World& world, CitizenId id)
{
    constexpr int yearsToHandOn = 8;
    constexpr int coupleAndChild = 3;
    const Citizen& citizen = world.state.citizens[id];
    if (!mayRaiseFamily(world, citizen) || hasOwnHome(world, citizen) ||
        hasOwnHome(world, world.state.citizens[citizen.partner]))
        return;
    const BuildingId found =
        nearestHome(world, citizen, BuildingRole::SpareBed, [&](BuildingId at, const Building& home) {
            const Citizen* head = world.state.citizens.find(home.owner);
            return head && ageOf(*head) > world.rules->life.lastChildAge + yearsToHandOn &&
                   !mayRaiseFamily(world, *head) &&
                   spareBeds(world, at) + (at == citizen.home ? 1 : 0) >= coupleAndChild;
        });
    if (found)
        takeOver(world, id, found);
}

void evictResidents(World& world, BuildingId home)
{
    while (!tallyOf(world, home).residents.empty())
        moveTo(world, tallyOf(world, home).residents.back(), {});
}

} // namespace steading
