// A need that is met by going to a festival, while one is under way. Who came is counted; the town pays at its end.
#include "game/sim/jobs/finished_job.h"
#include "game/sim/jobs/searches.h"
#include "game/world/people/wellbeing.h"

namespace steading {
namespace {

/// Anywhere on a green; round the walls of what cannot be walked over.
Cell spotAt(const Seeker& seeker, const Building& venue)
{
    RandomStream& random = seeker.world.state.random.jobs;
    const int x = random.between(venue.area.min.x, venue.area.max.x);
    const Cell cell = Cell::at(x, random.between(venue.area.min.y, venue.area.max.y));
    return seeker.canWalkTo(cell) ? cell : besideBuilding(seeker, venue);
}

bool seekFestival(Seeker& seeker, const NeedRule& need)
{
    constexpr Ticks usualWalk = 25 * ticksPerSecond;
    const World& world = seeker.world;
    const Festivity& festivity = world.state.town.council.festivity;
    if (!festivity.kind || festivity.until - world.state.tick < usualWalk + seeker.rules[need.task].duration)
        return false;
    const FestivalRule& festival = seeker.rules[festivity.kind];
    const BuildingId venue = seeker.search(
        {BuildingRole::Service, seeker.citizen.cell, seeker.limits(std::min(festival.reach, seeker.reach))},
        [&](const auto& visit) {
            for (const ServiceKind service : festival.venues)
                visit(buildingsOf(world, service));
        },
        [&](BuildingId id) {
            return std::ranges::count(festival.venues, seeker.rules[world.state.buildings[id].kind].service) > 0;
        });
    if (!venue)
        return false;
    const Cell spot = spotAt(seeker, world.state.buildings[venue]);
    beginMeeting(seeker, need, venue).spot = spot;
    return true;
}

void attend(const FinishedJob& done)
{
    if (Festivity& festivity = done.world.state.town.council.festivity; festivity.kind) {
        ++festivity.guests;
        const NeedRule& need = (*done.world.rules)[done.job.need];
        done.world.state.citizenParts.columns(need.monthsLeft, done.id) = need.months;
    }
}

} // namespace

void registerCelebrate(Registry& registry)
{
    registry.needs.add("celebrate",
                       {.state = rememberedState, .seek = seekFestival, .meet = attend, .remembered = true});
}

} // namespace steading
