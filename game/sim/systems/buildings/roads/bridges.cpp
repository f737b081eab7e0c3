#include "game/sim/systems/buildings/roads/bridges.h"

#include "game/profile/zone.h"
#include "game/sim/jobs/job.h"
#include "game/sim/jobs/walking.h"
#include "game/sim/systems/buildings/roads/banks.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/sim/systems/people/housing.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/places.h"
#include "game/world/people/wellbeing.h"
#include "game/world/queries.h"

#include <set>

namespace steading {
namespace {

/// Where someone is, and the bank on which they belong.
struct Whereabouts {
    Banks::Part at = 0;
    Banks::Part own = 0;
    bool busyBeyond = false; ///< As opposed to passing through, between two places on their own bank.

    auto operator<=>(const Whereabouts&) const = default;
};

Whereabouts whereaboutsOf(const World& world, const Banks& banks, const Citizen& citizen, Cell place)
{
    const Banks::Part own = banks.partAt(place);
    const auto isBeyond = [&](Cell cell) { return banks.partAt(cell) != own && passable(world, cell); };
    const auto standsBeyond = [&](BuildingId id) { return id && isBeyond(world.state.buildings[id].door); };
    const Job& job = citizen.job;
    const Cell here = presentCell(world, citizen);
    const bool busyBeyond = job.task && citizen.idle != Reason::CalledBack
                                ? isBeyond(job.spot) || standsBeyond(job.source) || standsBeyond(job.site())
                                : isBeyond(here);
    return {banks.partAt(isBeyond(here) ? here : here + legOf(citizen).step), own, busyBeyond};
}

/// They may finish eating or getting warm first.
void callBack(World& world, CitizenId id, const Whereabouts& where, Cell place)
{
    Citizen& citizen = world.state.citizens[id];
    const bool onTheWay = citizen.idle == Reason::CalledBack && citizen.job.task;
    if (where.at == where.own) {
        if (onTheWay || (where.busyBeyond && !meetsVitalNeed(*world.rules, citizen.job)))
            interrupt(world, id);
    } else if (where.busyBeyond && !onTheWay && !meetsVitalNeed(*world.rules, citizen.job)) {
        interrupt(world, id);
        beginJob(world, id, world.rules->task.stroll).spot = place;
        citizen.idle = Reason::CalledBack;
    }
}

/// It also waits for those who could come back by another, since that may be a long way round.
bool waitsFor(const Banks& banks, const Banks::Span& span, const Whereabouts& where)
{
    const bool atHand = where.at == span.part || std::ranges::binary_search(span.banks, where.at);
    return (where.busyBeyond && atHand && span.banks.size() > 1) || banks.dependsOn(span, where.at, where.own);
}

/// Calls `visit(id, whereabouts, place)` for each citizen who belongs anywhere.
template <class Visit>
void noteWhoIsAwaited(World& world, Banks& banks, const Visit& visit)
{
    std::map<Whereabouts, int> strays;
    for (const Citizen& citizen : world.state.citizens) {
        if (const std::optional<Cell> place = banks.placeOf(citizen)) {
            const Whereabouts where = whereaboutsOf(world, banks, citizen, *place);
            if (where.at != where.own)
                ++strays[where];
            visit(world.state.citizens.idOf(citizen), where, *place);
        }
    }
    for (const Banks::Span& span : banks.spans()) {
        int awaited = 0;
        for (const auto& [where, count] : strays)
            awaited += waitsFor(banks, span, where) ? count : 0;
        for (const RoadworkId id : span.works)
            world.state.roadworks[id].awaited = static_cast<std::uint16_t>(std::min(awaited, 0xFFFF));
    }
}

/// All at once: taken up cell by cell, the rest of it could be left out of reach.
void dropSpan(World& world, const Banks::Span& span)
{
    const Cell first = world.state.roadworks[span.works.front()].cell;
    Area fallen{first, first};
    for (const RoadworkId id : span.works) {
        // A tunnel's second portal has gone with its first.
        if (!world.state.roadworks.contains(id))
            continue;
        const Cell cell = world.state.roadworks[id].cell;
        takeUpRoad(world, cell);
        fallen = {Area::between(fallen.min, cell).min, Area::between(fallen.max, cell).max};
    }
    stepAside(world, fallen);
}

/// Those that could be reached only over the one that has fallen would otherwise stand for ever.
void dropUnreachableSpans(World& world, const std::vector<Banks::Span>& spans)
{
    const path::Router& router = *world.derived.router;
    std::set<std::uint32_t> peopled;
    for (const Citizen& citizen : world.state.citizens)
        peopled.insert(router.region(citizen.cell));
    std::vector<const Banks::Span*> unreachable;
    for (const Banks::Span& span : spans)
        if (const Roadwork* work = world.state.roadworks.find(span.works.front()))
            if (!peopled.contains(router.region(work->cell)))
                unreachable.push_back(&span);
    for (const Banks::Span* span : unreachable)
        dropSpan(world, *span);
}

void giveUpHomesOutOfReach(World& world)
{
    for (const Citizen& citizen : world.state.citizens)
        if (citizen.home && !connected(world, citizen.cell, world.state.buildings[citizen.home].door))
            moveTo(world, world.state.citizens.idOf(citizen), {});
}

} // namespace

void watchCondemnedBridges(World& world)
{
    if (world.derived.condemnedBridges.empty())
        return;
    STEADING_ZONE("bridges");
    Banks banks(world);
    noteWhoIsAwaited(world, banks,
                     [&](CitizenId id, const Whereabouts& where, Cell place) { callBack(world, id, where, place); });
}

void pullDownBridge(World& world, RoadworkId id)
{
    Banks banks(world);
    noteWhoIsAwaited(world, banks, [](const auto&...) {});
    if (world.state.roadworks[id].awaited > 0)
        return;
    const auto holdsIt = [&](const Banks::Span& span) { return std::ranges::count(span.works, id) > 0; };
    dropSpan(world, *std::ranges::find_if(banks.spans(), holdsIt));
    dropUnreachableSpans(world, banks.spans());
    giveUpHomesOutOfReach(world);
}

} // namespace steading
