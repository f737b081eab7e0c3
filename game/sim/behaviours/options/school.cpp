// A pupil's lessons.
#include "game/sim/counters.h"
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/seeker.h"

namespace steading {
namespace {

bool seekSchool(Seeker& seeker)
{
    const Building* school = seeker.world.state.buildings.find(seeker.citizen.workplace);
    if (!school || !seeker.canWalkTo(school->door))
        return false;
    seeker.begin(seeker.rules.task.study).target = JobTarget::of(seeker.citizen.workplace);
    return true;
}

void finishLesson(const FinishedJob& done)
{
    addSaturating(done.citizen.schooling, 3);
}

} // namespace

void registerSchool(Registry& registry)
{
    registry.searches.add("school", seekSchool);
    registry.finishes.add("study", finishLesson);
}

} // namespace steading
