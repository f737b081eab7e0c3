#include "game/sim/systems/people/staffing.h"

#include "game/sim/jobs/job.h"
#include "game/sim/systems/people/candidates.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/people.h"
#include "game/world/people/skill.h"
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

void swapPosts(World& world, CitizenId one, CitizenId other)
{
    const Citizen first = world.state.citizens[one];
    const Citizen second = world.state.citizens[other];
    appoint(world, one, second.profession, second.workplace);
    appoint(world, other, first.profession, first.workplace);
}

bool isHiring(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const ProfessionKind trade = (*world.rules)[building.kind].profession;
    return trade && !building.condemned && openPosts(world, id) > 0 && roomInTrade(world, trade) > 0;
}

Reason whyUnstaffed(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    if (isWorkedOut(world, building))
        return Reason::Exhausted;
    if (building.paused)
        return Reason::Paused;
    return lacksPeopleOfStanding(world, id) ? Reason::LowStanding : Reason::NoWorkers;
}

/// Only while a labourer can step into the post that this leaves, so that no workshop takes the last of the farmers.
void drawFromLowerPost(World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const ProfessionKind trade = (*world.rules)[building.kind].profession;
    if (!lacksPeopleOfStanding(world, id))
        return;
    const CitizenId drawn = overqualifiedWorkerFor(world, trade, building.door);
    if (!drawn)
        return;
    const Citizen worker = world.state.citizens[drawn];
    const Cell left = worker.workplace ? world.state.buildings[worker.workplace].door : building.door;
    if (const CitizenId successor = bestLabourerFor(world, worker.profession, left)) {
        appoint(world, successor, worker.profession, worker.workplace);
        appoint(world, drawn, trade, id);
    }
}

/// A labourer picked by chance. If they have another skill, a few more are tried.
CitizenId newBuilder(World& world)
{
    constexpr int mostTries = 4;
    const std::vector<CitizenId>& labourers = workersOf(world, world.rules->labourer);
    for (int tries = 1;; ++tries) {
        const int place = world.state.random.people.below(static_cast<int>(labourers.size()));
        const CitizenId id = labourers[static_cast<std::size_t>(place)];
        const Citizen& citizen = world.state.citizens[id];
        if (tries == mostTries || citizen.skill.level == skillIn(citizen, world.rules->builder))
            return id;
    }
}

/// What skill is worth, as a walk to work that is longer by so much.
int worthOfSkill(const Citizen& citizen, ProfessionKind trade)
{
    constexpr int worthOfFullSkill = 800;
    return skillIn(citizen, trade) * worthOfFullSkill / fullSkill;
}

bool maySwap(const World& world, const Citizen& one, const Citizen& other)
{
    return ofWorkingAge(other) && other.workplace != one.workplace &&
           (one.profession == other.profession ||
            (suits(world, one, other.profession) && suits(world, other, one.profession)));
}

/// Labourers and builders work wherever they happen to live.
template <class Measure>
int commute(const World& world, const Citizen& citizen, BuildingId workplace, const Measure& measure)
{
    return workplace ? measure(doorstepOf(world, citizen), world.state.buildings[workplace].door) : 0;
}

/// By how much a swap of posts would shorten the two walks to work, the first of which is known, less the worth
/// of the skill that it would waste.
template <class Measure>
int gainOfSwap(const World& world, const Citizen& worker, int walk, const Citizen& other, const Measure& measure)
{
    const int waste = worthOfSkill(worker, worker.profession) - worthOfSkill(worker, other.profession) +
                      worthOfSkill(other, other.profession) - worthOfSkill(other, worker.profession);
    return walk + commute(world, other, other.workplace, measure) - commute(world, other, worker.workplace, measure) -
           commute(world, worker, other.workplace, measure) - waste;
}

} // namespace

void fillPost(World& world, BuildingId id)
{
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    if (!rule.profession)
        return;
    if (isHiring(world, id))
        if (const CitizenId hired = bestLabourerFor(world, rule.profession, building.door))
            appoint(world, hired, rule.profession, id);
    if (tallyOf(world, id).staff.empty()) {
        building.stall = whyUnstaffed(world, id);
        building.stallGood = {};
    }
}

void staffWorkplace(World& world, BuildingId id, const Elapsed& elapsed)
{
    constexpr Ticks betweenLongSearches = 30 * ticksPerSecond;
    const Building& building = world.state.buildings[id];
    if (levelAskedBy(*world.rules, (*world.rules)[building.kind].profession) == 1) {
        fillPost(world, id);
        return;
    }
    // A search for people of standing may go through every labourer in vain.
    const bool triedAlready = building.stall == Reason::LowStanding || !tallyOf(world, id).staff.empty();
    if (!triedAlready || !isHiring(world, id) || elapsed.periods(betweenLongSearches) > 0)
        fillPost(world, id);
    if (elapsed.periods(ticksPerMonth) > 0)
        drawFromLowerPost(world, id);
}

bool lacksPeopleOfStanding(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const ProfessionKind trade = (*world.rules)[building.kind].profession;
    return levelAskedBy(*world.rules, trade) > 1 && isHiring(world, id) && anyLabourerNear(world, building.door) &&
           !bestLabourerFor(world, trade, building.door);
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
        else if (!labourers.empty())
            appoint(world, newBuilder(world), builder, {});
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
            if (const Citizen& other = world.state.citizens[resident]; maySwap(world, worker, other))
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
    swapPosts(world, id, partner);
}

void leaveRoughWork(World& world, CitizenId id)
{
    const Citizen& worker = world.state.citizens[id];
    if (worker.workplace && shuns(world, worker, worker.profession))
        if (const CitizenId relief = reliefFor(world, worker))
            swapPosts(world, id, relief);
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
