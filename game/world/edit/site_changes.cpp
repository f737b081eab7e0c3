#include "game/world/edit/site_changes.h"

namespace steading {
namespace {

void note(SiteMemory& memory, const SiteChange& change)
{
    memory.nearestSites.note(change);
    memory.plots.note(change);
    memory.frontages.note(change);
}

bool touchesTwoRegions(const path::Router& router, Area area)
{
    std::uint32_t first = 0;
    for (const Cell cell : area.grown(1)) {
        const std::uint32_t region = router.region(cell);
        first = first != 0 ? first : region;
        if (region != 0 && region != first)
            return true;
    }
    return false;
}

} // namespace

void noteLocalChange(World& world, Area area)
{
    note(world.derived.sites, {area, SiteChange::Effect::Local});
}

void noteFreeing(World& world, Area area)
{
    SiteMemory& memory = world.derived.sites;
    if (memory.nearestSites.empty() && memory.plots.empty() && memory.frontages.empty())
        return;
    if (touchesTwoRegions(*world.derived.router, area))
        memory = {.streets = memory.streets};
    else
        note(memory, {area, SiteChange::Effect::Freeing});
}

} // namespace steading
