#include "game/sim/systems/people/housing.h"

#include "game/sim/events.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"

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
    return buildingsIn(world, role)
        .nearest(workplace ? workplace->door : citizen.cell, world.rules->body.longestWalk, [&](BuildingId id) {
            const Building& home = world.state.buildings[id];
            return suits(id, home) && connected(world, citizen.cell, home.door);
        });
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

/// An empty home, or else one whose old folk have the room to hand it on. Without that, a town that stops building
/// grows old in half-empty houses.
BuildingId findOwnHome(const World& world, const Citizen& citizen)
{
    constexpr int yearsToHandOn = 8;
    constexpr int coupleAndChild = 3;
    const bool young = mayRaiseFamily(world, citizen);
    if (!young && citizen.home)
        return {};
    const BuildingId vacant =
        nearestHome(world, citizen, BuildingRole::VacantHome, [](BuildingId, const Building&) { return true; });
    if (vacant || !young)
        return vacant;
    return nearestHome(world, citizen, BuildingRole::Home, [&](BuildingId id, const Building& home) {
        const Citizen* head = world.state.citizens.find(home.owner);
        return head && ageOf(*head) > world.rules->life.lastChildAge + yearsToHandOn && !mayRaiseFamily(world, *head) &&
               spareBeds(world, id) + (id == citizen.home ? 1 : 0) >= coupleAndChild;
    });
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
    if (const BuildingId own = citizen.partner ? findOwnHome(world, citizen) : BuildingId{}) {
        moveTo(world, id, own);
        setOwner(world, own, id);
        announce(world, EventKind::MovedHome, id).building = own;
        return;
    }
    if (citizen.home)
        return;
    for (const bool lodgingsOnly : {true, false}) {
        const BuildingId bed =
            nearestHome(world, citizen, BuildingRole::Home, [&](BuildingId at, const Building& home) {
                return spareBeds(world, at) > 0 && (!lodgingsOnly || (*world.rules)[home.kind].shared);
            });
        if (bed) {
            moveTo(world, id, bed);
            return;
        }
    }
}

void evictResidents(World& world, BuildingId home)
{
    while (!tallyOf(world, home).residents.empty())
        moveTo(world, tallyOf(world, home).residents.back(), {});
}

} // namespace steading
