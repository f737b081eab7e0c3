#include "game/sim/systems/people/illness.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/world/citizen_queries.h"
#include "game/world/people/wellbeing.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

constexpr Ticks illnessPeriod = 10 * ticksPerSecond;
constexpr std::uint8_t immuneMonths = 48;

bool underCare(const World& world, const Citizen& citizen)
{
    const Building* bed = world.state.buildings.find(citizen.job.site());
    return citizen.job.task == world.rules->task.recover && bed &&
           (*world.rules)[bed->kind].provides == Facility::Healing;
}

/// Someone in a home near by, which may be their own. The healthy often shrug it off.
void infectNeighbour(World& world, Cell near)
{
    constexpr int reach = 14;
    RandomStream& random = world.state.random.hazards;
    const int dx = random.between(-reach, reach);
    const Cell towards = near + Cell::at(dx, random.between(-reach, reach));
    const BuildingId home = buildingsIn(world, BuildingRole::Home)
                                .nearest(onMap(world, towards) ? towards : near, 2 * reach,
                                         [&](BuildingId id) { return !tallyOf(world, id).residents.empty(); });
    if (!home)
        return;
    const std::vector<CitizenId>& residents = tallyOf(world, home).residents;
    const CitizenId victim = residents[static_cast<std::size_t>(random.below(static_cast<int>(residents.size())))];
    if (random.chance((130 - world.state.citizens[victim].health) * percentOf(world, Lever::Illness) / 100, 100))
        fallIll(world, victim, true);
}

} // namespace

void riskIllness(World& world, CitizenId id)
{
    const std::int64_t frailty = 100 - world.state.citizens[id].health;
    if (world.state.random.people.chance(world.rules->body.illnessPerYear * frailty * frailty *
                                             percentOf(world, Lever::Illness) / 100,
                                         100 * 100 * 100 * monthsPerYear))
        fallIll(world, id, false);
}

void fallIll(World& world, CitizenId id, bool contagious)
{
    Citizen& citizen = world.state.citizens[id];
    if (citizen.illness > 0 || (contagious && citizen.memories.immunity > 0))
        return;
    citizen.illness = 100;
    citizen.contagious = contagious;
    citizen.troubled = world.state.tick;
    interrupt(world, id);
    announce(world, EventKind::FellIll, id);
}

std::optional<DeathCause> updateIllness(World& world, CitizenId id, const Elapsed& elapsed)
{
    const int periods = elapsed.periods(illnessPeriod);
    if (periods == 0)
        return std::nullopt;
    const BodyTuning& body = world.rules->body;
    RandomStream& random = world.state.random.hazards;
    Citizen& citizen = world.state.citizens[id];
    const bool cared = underCare(world, citizen);
    if (citizen.contagious && !cared && random.chance(periods, 24))
        infectNeighbour(world, presentCell(world, citizen));

    const int pace = 100 + (cared ? 100 : 0) + recoveryFromNeeds(world, id);
    addSaturating(citizen.illness,
                  -roundByChance(random, periods * illnessPeriod * pace, body.illnessMonths * ticksPerMonth));
    if (citizen.illness > 0)
        return std::nullopt;
    if (random.chance(body.illnessDeaths * (100 - citizen.health), 100 * 100 * (cared ? 4 : 1)))
        return DeathCause::Illness;
    if (std::exchange(citizen.contagious, false))
        citizen.memories.immunity = immuneMonths;
    announce(world, EventKind::Recovered, id);
    return std::nullopt;
}

} // namespace steading
