#include "game/sim/jobs/choose.h"

#include "game/profile/zone.h"
#include "game/sim/jobs/seeker.h"
#include "game/sim/systems/people/body.h"
#include "game/world/edit/indexing.h"

namespace steading {
namespace {

/// Indoors in the cold and the wet, and otherwise mostly about the doorstep.
void passTime(Seeker& seeker)
{
    constexpr int roam = 5;
    State& state = seeker.world.state;
    const Building* home = state.buildings.find(seeker.citizen.home);
    const bool atHand = home && seeker.canWalkTo(home->door);
    const bool foul = ticksPerChill(seeker.world, seeker.citizen) || state.weather.rain > 30;
    if (atHand && (foul || state.random.jobs.chance(1, 3))) {
        seeker.begin(seeker.rules.task.rest).target = JobTarget::of(seeker.citizen.home);
        return;
    }
    const Cell centre = atHand                                ? home->door
                        : seeker.canWalkTo(state.town.centre) ? state.town.centre
                                                              : seeker.citizen.cell;
    const int dx = state.random.jobs.between(-roam, roam);
    const Cell spot = centre + Cell::at(dx, state.random.jobs.between(-roam, roam));
    seeker.begin(seeker.rules.task.stroll).spot = seeker.canWalkTo(spot) ? spot : seeker.citizen.cell;
}

bool seekOccupation(Seeker& seeker)
{
    for (const OptionKind option : seeker.rules.priorities)
        if (seeker.traits.hasAll(seeker.rules[option].who) && seeker.consider(option))
            return true;
    return seeker.stuck(seeker.traits.has(Trait::Ill)     ? Reason::Ill
                        : seeker.traits.has(Trait::Child) ? Reason::TooYoung
                                                          : Reason::NoWork);
}

} // namespace

void chooseJob(World& world, CitizenId id)
{
    STEADING_ZONE("choose job");
    Seeker seeker(world, id);
    if (!seekOccupation(seeker)) {
        passTime(seeker);
        seeker.citizen.idle = seeker.setback().reason;
        seeker.citizen.idleGood = seeker.setback().good;
    }
    listJob(world, id, true);
}

} // namespace steading
