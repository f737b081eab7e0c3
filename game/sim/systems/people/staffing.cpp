#include "game/sim/systems/people/staffing.h"

#include "game/sim/jobs/job.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"

#include <limits>

namespace steading {
namespace {

void appoint(World& world, CitizenId id, ProfessionKind profession, BuildingId workplace)
{
    if (const TaskKind task = world.state.citizens[id].job.task; task && (*world.rules)[task].ofTrade)
        interrupt(world, id);
    changeTies(world, id, [&](Citizen& citizen) {
        citizen.profession = profession;
        citizen.workplace = workplace;
    });
}

void dismiss(World& world, CitizenId id)
{
    appoint(world, id, world.rules->labourer, {});
}

/// How many more of a trade the player has asked for; negative if there are too many.
int roomInTrade(const World& world, ProfessionKind profession)
{
    int ordered = world.state.town.workers[profession];
    if (ordered < 0)
        ordered = profession == world.rules->builder ? world.rules->town.builders : std::numeric_limits<int>::max();
    return ordered - static_cast<int>(workersOf(world, profession).size());
}

int openPosts(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    return (building.paused ? 0 : building.posts) - static_cast<int>(tallyOf(world, id).staff.size());
}

Cell doorstepOf(const World& world, const Citizen& citizen)
{
    return citizen.home ? world.state.buildings[citizen.home].door : citizen.cell;
}

CitizenId nearestLabourer(const World& world, Cell to)
{
    std::pair best(world.rules->body.longestWalk * 10, CitizenId{});
    for (const CitizenId id : workersOf(world, world.rules->labourer)) {
        const Citizen& citizen = world.state.citizens[id];
        const std::pair rank(walkingDistance(doorstepOf(world, citizen), to), id);
        if (rank < best && connected(world, citizen.cell, to))
            best = rank;
    }
    return best.second;
}

/// Labourers and builders work wherever they happen to live.
int commute(const World& world, const Citizen& citizen, BuildingId workplace)
{
    return workplace ? walkingDistance(doorstepOf(world, citizen), world.state.buildings[workplace].door) : 0;
}

} // namespace

void fillPost(World& world, BuildingId id)
{
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    if (!rule.profession)
        return;
    if (!building.condemned && openPosts(world, id) > 0 && roomInTrade(world, rule.profession) > 0)
        if (const CitizenId hired = nearestLabourer(world, building.door))
            appoint(world, hired, rule.profession, id);
    if (tallyOf(world, id).staff.empty()) {
        const bool exhausted = isWorkedOut(world, building);
        building.stall = exhausted ? Reason::Exhausted : building.paused ? Reason::Paused : Reason::NoWorkers;
        building.stallGood = {};
    }
}

void staffBuilders(World& world)
{
    const ProfessionKind builder = world.rules->builder;
    const std::vector<CitizenId>& labourers = workersOf(world, world.rules->labourer);
    if (const int room = roomInTrade(world, builder); room < 0)
        dismiss(world, workersOf(world, builder).back());
    else if (room > 0 && !labourers.empty())
        appoint(
            world,
            labourers[static_cast<std::size_t>(world.state.random.people.below(static_cast<int>(labourers.size())))],
            builder, {});
}

void reviewPost(World& world, CitizenId id)
{
    const Citizen& citizen = world.state.citizens[id];
    if (!citizen.workplace || !ofWorkingAge(citizen))
        return;
    const bool cutOff = citizen.idle == Reason::NoRoute &&
                        !connected(world, citizen.cell, world.state.buildings[citizen.workplace].door);
    if (cutOff || openPosts(world, citizen.workplace) < 0 || roomInTrade(world, citizen.profession) < 0)
        dismiss(world, id);
}

void matchWorkToHome(World& world, CitizenId id)
{
    constexpr int worthSwapping = 100;
    constexpr int neighbourhood = 24;
    const Citizen worker = world.state.citizens[id];
    if (!worker.workplace || !ofWorkingAge(worker) || commute(world, worker, worker.workplace) < 2 * worthSwapping)
        return;
    const Cell door = world.state.buildings[worker.workplace].door;
    const int reach = std::min(commute(world, worker, worker.workplace) / 10, 2 * neighbourhood);
    std::pair best(worthSwapping, CitizenId{});
    buildingsIn(world, BuildingRole::Home)
        .forEachIn(Area::around(door, reach).within(mapArea(world)), [&](BuildingId home) {
            for (const CitizenId otherId : tallyOf(world, home).residents) {
                const Citizen& other = world.state.citizens[otherId];
                if (!ofWorkingAge(other))
                    continue;
                const std::pair gain(commute(world, worker, worker.workplace) + commute(world, other, other.workplace) -
                                         commute(world, other, worker.workplace) -
                                         commute(world, worker, other.workplace),
                                     otherId);
                if (gain > best && connected(world, other.cell, worker.cell))
                    best = gain;
            }
        });
    if (!best.second)
        return;
    const Citizen& other = world.state.citizens[best.second];
    appoint(world, id, other.profession, other.workplace);
    appoint(world, best.second, worker.profession, worker.workplace);
}

void dismissAll(World& world, BuildingId id)
{
    const BuildingTally& tally = tallyOf(world, id);
    while (!tally.staff.empty())
        dismiss(world, tally.staff.back());
    while (!tally.pupils.empty())
        changeTies(world, tally.pupils.back(), [](Citizen& pupil) {
            pupil.workplace = {};
            pupil.stage = LifeStage::Child;
        });
}

} // namespace steading
