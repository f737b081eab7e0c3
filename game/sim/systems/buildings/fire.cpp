#include "game/sim/systems/buildings/fire.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/roads/bridge_damage.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/indexing.h"
#include "game/world/hardships/readiness.h"
#include "game/world/people/wellbeing.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

constexpr int sparkReach = 3;

void spark(World& world, const Building& burning)
{
    RandomStream& random = world.state.random.hazards;
    const Area reach = burning.area.grown(sparkReach);
    const int x = random.between(reach.min.x, reach.max.x);
    const Cell cell = Cell::at(x, random.between(reach.min.y, reach.max.y));
    const bool reached = burning.footprint.grown(sparkReach).covers(cell) && !isHeldForMove(world, cell);
    if (reached && canBreakBridge(world, cell))
        breakBridge(world, cell);
    const Building* hit = reached ? buildingAt(world, cell) : nullptr;
    const int fanned = (50 + world.state.weather.wind) * percentOf(world, Lever::Fire) / 100;
    if (!hit || !canCatchFire(*world.rules, *hit) ||
        !random.chance((*world.rules)[hit->kind].flammability * fanned, 200 * 100))
        return;
    const BuildingId id = world.state.buildings.idOf(*hit);
    ignite(world, id);
    announce(world, EventKind::DisasterStruck, id).disaster = Disaster::Fire;
}

} // namespace

bool canCatchFire(const Rules& rules, const Building& building)
{
    return building.stage == Stage::Finished && rules[building.kind].flammability > 0 && building.fire == 0;
}

void ignite(World& world, BuildingId id)
{
    constexpr Percent firstFlames = 12;
    Building& building = world.state.buildings[id];
    building.fire = firstFlames;
    reindex(world, id);
    std::vector<CitizenId> called;
    forEachCitizenNear(world, Area::around(building.door, fireAlarmReach), [&](CitizenId near) {
        const Citizen& citizen = world.state.citizens[near];
        const bool canHelp = ofWorkingAge(citizen) && citizen.job.task && citizen.job.task != world.rules->task.douse &&
                             !meetsVitalNeed(*world.rules, citizen.job);
        if (canHelp && walkingDistance(presentCell(world, citizen), building.door) <= fireAlarmReach * 10)
            called.push_back(near);
    });
    std::ranges::sort(called);
    for (const CitizenId helper : called)
        interrupt(world, helper);
}

bool burn(World& world, BuildingId id, int periods)
{
    Building& building = world.state.buildings[id];
    for (; building.fire > 0 && periods > 0; --periods) {
        RandomStream& random = world.state.random.hazards;
        const int fanned = (*world.rules)[building.kind].flammability * (world.state.weather.rain > 40 ? 1 : 3);
        addSaturating(building.fire, roundByChance(random, fanned, 100));
        addSaturating(building.damage, roundByChance(random, building.fire, 30));
        stamp(world, building.area);
        if (building.fire > 45)
            spark(world, building);
    }
    if (building.damage < 100)
        return false;
    const Hardship& hardship = world.state.town.hardships.present;
    Event& event = announce(world, EventKind::Destroyed, id);
    event.disaster = building.fire > 0 ? Disaster::Fire : Disaster::Storm;
    event.hardship = hardship.force > 0 && isAtRisk(world, id) ? hardship.kind : HardshipKind{};
    return true;
}

void douse(World& world, BuildingId id)
{
    constexpr int perBucket = 6;
    Building& building = world.state.buildings[id];
    if (building.fire == 0)
        return;
    addSaturating(building.fire, -perBucket);
    reindex(world, id);
    if (building.fire > 0)
        return;
    announce(world, EventKind::FireOut, id);
    for (const CitizenId visitor : jobsAt(world, id))
        if (const Job& job = world.state.citizens[visitor].job; job.task == world.rules->task.douse && job.site() == id)
            interrupt(world, visitor);
}

bool standsByWater(const World& world, const Building& building)
{
    for (const Cell cell : building.footprint.grown(4).cells())
        if (onMap(world, cell) && isWater(world.rules->ground.cells[cell].terrain))
            return true;
    return false;
}

} // namespace steading
