#include "game/sim/jobs/choose.h"

#include "game/profile/zone.h"
#include "game/sim/systems/people/body.h"
#include "game/world/citizen_queries.h"

namespace steading {
namespace {

bool seekSurvival(Seeker& seeker)
{
    Citizen& citizen = seeker.citizen;
    const BodyTuning& body = seeker.rules.body;
    citizen.want = Reason::None;
    if (citizen.hunger >= body.hungryAt)
        eatFrom(seeker.world, citizen, citizen.load);
    const bool hungry = citizen.hunger >= body.hungryAt;
    const bool cold = citizen.chill >= body.chilledAt;
    if (cold && citizen.chill > citizen.hunger)
        return seekWarmth(seeker) || (hungry && seekFood(seeker));
    return (hungry && seekFood(seeker)) || (cold && seekWarmth(seeker));
}

bool seekSchool(Seeker& seeker)
{
    const Building* school = seeker.world.state.buildings.find(seeker.citizen.workplace);
    if (!school || !seeker.canWalkTo(school->door))
        return false;
    seeker.begin(Task::Study).site = seeker.citizen.workplace;
    return true;
}

bool seekOwnTrade(Seeker& seeker)
{
    return seeker.citizen.profession == seeker.rules.builder ? seekBuilding(seeker) : seekTrade(seeker);
}

/// Indoors in the cold and the wet, and otherwise mostly about the doorstep.
void passTime(Seeker& seeker)
{
    constexpr int roam = 5;
    State& state = seeker.world.state;
    const Building* home = state.buildings.find(seeker.citizen.home);
    const bool atHand = home && seeker.canWalkTo(home->door);
    const bool foul = ticksPerChill(seeker.world, seeker.citizen) || state.weather.rain > 30;
    if (atHand && (foul || state.random.jobs.chance(1, 3))) {
        seeker.begin(Task::Rest).site = seeker.citizen.home;
        return;
    }
    const Cell centre = atHand                                ? home->door
                        : seeker.canWalkTo(state.town.centre) ? state.town.centre
                                                              : seeker.citizen.cell;
    const int dx = state.random.jobs.between(-roam, roam);
    const Cell spot = centre + Cell::at(dx, state.random.jobs.between(-roam, roam));
    seeker.begin(Task::Stroll).spot = seeker.canWalkTo(spot) ? spot : seeker.citizen.cell;
}

bool seekOccupation(Seeker& seeker)
{
    using enum Option;
    const Citizen& citizen = seeker.citizen;
    const bool desperate = std::max(citizen.hunger, citizen.chill) >= direNeed;
    if ((desperate && seeker.consider(Survive, seekSurvival)) || seeker.consider(Stow, seekStowing) ||
        (!desperate && seeker.consider(Survive, seekSurvival)))
        return true;
    if (citizen.illness > 0)
        return seeker.consider(Sickbed, seekSickbed) || seeker.stuck(Reason::Ill);
    if (!ofWorkingAge(citizen))
        return seeker.consider(Equip, seekEquipment) || seeker.consider(Comfort, seekComfort) ||
               seeker.consider(School, seekSchool) || seeker.stuck(Reason::TooYoung);
    return seeker.consider(Fire, seekFire) || seeker.consider(Equip, seekEquipment) ||
           seeker.consider(Housekeep, seekHousekeeping) || seeker.consider(Comfort, seekComfort) ||
           seeker.consider(OwnTrade, seekOwnTrade) || seeker.consider(Labour, seekLabour) ||
           seeker.stuck(Reason::NoWork);
}

} // namespace

void chooseJob(World& world, CitizenId id)
{
    STEADING_ZONE("choose job");
    Seeker seeker(world, id);
    if (seekOccupation(seeker))
        return;
    passTime(seeker);
    seeker.citizen.idle = seeker.reason();
    seeker.citizen.idleGood = seeker.reasonGood();
}

} // namespace steading
