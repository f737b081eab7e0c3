// A pupil's lessons.
#include "game/sim/counters.h"
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/seeker.h"
#include "game/world/town/levers.h"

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
    constexpr int learntInALesson = 3;
    const int hundredths = learntInALesson * percentOf(done.world, Lever::Schooling);
    // With the lever at rest no random number is drawn, so that a town without levers keeps its luck.
    addSaturating(done.citizen.schooling, hundredths % 100 == 0
                                              ? hundredths / 100
                                              : roundByChance(done.world.state.random.people, hundredths, 100));
}

} // namespace

void registerSchool(Registry& registry)
{
    registry.searches.add("school", seekSchool);
    registry.finishes.add("study", finishLesson);
}

} // namespace steading
