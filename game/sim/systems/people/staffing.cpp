#include "game/sim/systems/people/staffing.h"

#include "game/sim/jobs/job.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"
#include "game/world/walks.h"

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
    return citizen.home ? world.state.buildings[citizen.home].door : presentCell(world, citizen);
}

CitizenId nearestLabourer(const World& world, Cell to)
{
    const Dwellers& labourers = world.derived.labourers;
    if (workersOf(world, world.rules->labourer).empty())
        return {};
    const WalkLimits limits{.reach = world.rules->body.longestWalk, .spacing = Spacing::Dense};
    return WalkSearch(world, to, limits).run([&](int furthest, const auto& isWanted) {
        return nearestDweller(world, labourers, to, furthest, [&](Placed<Citizen> labourer) {
            return isWanted(labourer.cell) && connected(world, world.state.citizens[labourer.id].cell, to);
        });
    });
}

/// Labourers and builders work wherever they happen to live.
template <class Measure>
int commute(const World& world, const Citizen& citizen, BuildingId workplace, const Measure& measure)
{
    return workplace ? measure(doorstepOf(world, citizen), world.state.buildings[workplace].door) : 0;
}

/// By how much a swap of posts would shorten the two walks to work, the first of which is known.
template <class Measure>
int gainOfSwap(const World& world, const Citizen& worker, int walk, const Citizen& other, const Measure& measure)
{
    return walk + commute(world, other, other.workplace, measure) - commute(world, other, worker.workplace, measure) -
           commute(world, worker, other.workplace, measure);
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
    // A share of the difference at a time, so that it takes a city little longer than a village.
    const int room = roomInTrade(world, builder);
    for (int changes = (std::abs(room) + 7) / 8; changes > 0; --changes) {
        if (room < 0)
            dismiss(world, workersOf(world, builder).back());
        else if (const auto count = static_cast<int>(labourers.size()); count > 0)
            appoint(world, labourers[static_cast<std::size_t>(world.state.random.people.below(count))], builder, {});
    }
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
    constexpr int neighbourhood = 48;
    const Citizen worker = world.state.citizens[id];
    if (!worker.workplace || !ofWorkingAge(worker))
        return;
    const auto onFoot = [&](Cell from, Cell to) { return walkBetween(world, from, to).value_or(anyWalk); };
    const int walk = commute(world, worker, worker.workplace, onFoot);
    if (walk < 2 * worthSwapping)
        return;
    // Candidates are sifted as the crow flies, and only the one that is left is measured.
    const auto partnerIn = [&](BuildingId home) {
        std::pair best(worthSwapping, CitizenId{});
        for (const CitizenId resident : tallyOf(world, home).residents)
            if (const Citizen& other = world.state.citizens[resident];
                ofWorkingAge(other) && other.workplace != worker.workplace)
                best = std::max(best, std::pair(gainOfSwap(world, worker, walk, other, walkingDistance), resident));
        return best.second;
    };
    const BuildingId home =
        nearestOnFoot(world, buildingsIn(world, BuildingRole::Home), world.state.buildings[worker.workplace].door,
                      {neighbourhood, walk - worthSwapping, Spacing::Dense},
                      [&](BuildingId candidate) { return static_cast<bool>(partnerIn(candidate)); });
    if (!home)
        return;
    const CitizenId partner = partnerIn(home);
    const Citizen& other = world.state.citizens[partner];
    if (gainOfSwap(world, worker, walk, other, onFoot) < worthSwapping || !connected(world, other.cell, worker.cell))
        return;
    appoint(world, id, other.profession, other.workplace);
    appoint(world, partner, worker.profession, worker.workplace);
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
