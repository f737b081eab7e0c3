#include "game/sim/systems/region/neighbours.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/systems/region/contracts.h"
#include "game/sim/systems/region/voyages.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

template <class Visit>
void forEachMeant(World& world, NeighbourKind meant, const Visit& visit)
{
    for (const NeighbourKind kind : knownNeighbours(world))
        if (!meant || kind == meant)
            visit(kind, world.state.town.region.neighbours[kind]);
}

void meetNeighbours(World& world)
{
    for (const NeighbourRule& rule : world.rules->neighbours) {
        const NeighbourKind kind = world.rules->neighbours.kindOf(rule);
        Acquaintance& acquaintance = world.state.town.region.neighbours[kind].acquaintance;
        if (acquaintance == Acquaintance::Unknown && hasRank(world, rule.rank)) {
            acquaintance = Acquaintance::Known;
            announce(world, EventKind::NeighbourMet).neighbour = kind;
        }
    }
}

/// A tenth of the way back each year.
void settleRegard(World& world, NeighbourKind kind)
{
    const int away = neighbourOf(world, kind).regard - (*world.rules)[kind].regard;
    if (world.state.random.region.chance(std::abs(away), 10 * monthsPerYear))
        changeRegard(world, kind, away > 0 ? -1 : 1);
}

void rollForTrouble(World& world, NeighbourKind kind)
{
    for (const TroubleRule& rule : world.rules->troubles)
        if (rule.years > 0 && !troubleOf(world, kind) &&
            world.state.random.region.chance(1, rule.years * monthsPerYear))
            beginTrouble(world, world.rules->troubles.kindOf(rule), kind);
}

void passMonth(World& world, NeighbourKind kind, Neighbour& neighbour)
{
    for (std::int32_t& glut : neighbour.glut.values)
        glut = recovered(*world.rules, glut);
    // Nobody is held to a date while the market is closed.
    if (neighbour.contract.accepted && !isMarketOpen(world, kind))
        neighbour.contract.due = std::min(neighbour.contract.due + ticksPerMonth, lastTick);
    settleRegard(world, kind);
    rollForTrouble(world, kind);
    rollForContract(world, kind);
}

} // namespace

void updateRegion(World& world)
{
    for (Neighbour& neighbour : world.state.town.region.neighbours.values)
        if (neighbour.trouble && neighbour.troubleEnds <= world.state.tick)
            neighbour.trouble = {};
    updateConvoys(world);
    endLapsedContracts(world);
    if (world.state.tick.value % ticksPerMonth != 0)
        return;
    meetNeighbours(world);
    forEachMeant(world, {}, [&](NeighbourKind kind, Neighbour& neighbour) { passMonth(world, kind, neighbour); });
}

void changeRegard(World& world, NeighbourKind neighbour, int points)
{
    forEachMeant(world, neighbour, [&](NeighbourKind, Neighbour& one) {
        addSaturating(one.regard, std::clamp(points, -highestRegard, highestRegard), highestRegard);
    });
}

void beginTrouble(World& world, TroubleKind trouble, NeighbourKind neighbour)
{
    forEachMeant(world, neighbour, [&](NeighbourKind kind, Neighbour& one) {
        one.trouble = trouble;
        one.troubleEnds = world.state.tick + (*world.rules)[trouble].months * ticksPerMonth;
        if (!isWithinReach(world, kind))
            return;
        Event& event = announce(world, EventKind::TroubleBegan);
        event.neighbour = kind;
        event.trouble = trouble;
    });
}

} // namespace steading
