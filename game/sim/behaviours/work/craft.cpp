// Workshops, quarries and mines: fetching inputs, and making a batch of a recipe.
#include "game/sim/events.h"
#include "game/sim/jobs/batches.h"
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/world/edit/worked_land.h"

namespace steading {
namespace {

bool seekCraft(Seeker& seeker, const Building& workplace)
{
    return seekAnyBatch(seeker, workplace, taskOf(seeker.rules, workplace));
}

void finishBatch(const FinishedJob& done)
{
    World& world = done.world;
    const BuildingId id = done.job.site();
    if (!id || !done.job.recipe)
        return;
    done.useClaimed();
    done.make((*world.rules)[done.job.recipe].outputs);
    Building& site = world.state.buildings[id];
    if ((*world.rules)[site.kind].deposit == 0 || isWorkedOut(world, site))
        return;
    digBatch(*world.rules, world.state, id);
    if (isWorkedOut(world, site)) {
        site.posts = 0;
        announce(world, EventKind::Exhausted, id);
    }
}

} // namespace

void registerCraft(Registry& registry)
{
    registry.work.add("craft", {.worksOn = WorksOn::Recipes, .find = seekCraft});
    registry.finishes.add("craft", finishBatch);
}

} // namespace steading
