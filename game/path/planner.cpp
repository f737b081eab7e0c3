#include "game/path/planner.h"

namespace steading::path {
namespace {

constexpr Cost lengthOfCells(int count)
{
    return Cost{count} * straightLength;
}

/// A longer dog-leg is seldom clear, and then seldom the cheapest way.
constexpr Cost longestDogLeg = lengthOfCells(48);
/// On a longer trip, the detour to a gate is a small part of the whole.
constexpr Cost longestShortTrip = lengthOfCells(32);
static_assert(longestShortTrip <= lengthOfCells(DirectSearch::longestTrip) && clusterSide <= DirectSearch::longestTrip);
/// A longer detour is the land's doing, and not that of the gates.
constexpr Cost longestGateDetour = lengthOfCells(24);

/// A heuristic's rate: some `Heuristic::rateUnit`ths of the way from the cheapest rate to the usual one, but at least
/// an eighth over the cheapest.
int expectedRate(Rates rates, int towardsUsual)
{
    const int cheapest = rates.cheapest * Heuristic::rateUnit;
    return cheapest + std::max(cheapest / 8, (rates.usual - rates.cheapest) * towardsUsual);
}

// A long trip has more to gain from finding a road, so its search expects less.
constexpr int gatesTowardsUsual = 6;
constexpr int cellsTowardsUsual = 12;
// But the gates searched grow with the square of a trip, and winding streets seldom save what straight ones would.
constexpr Cost longestThoroughTrip = lengthOfCells(80);
constexpr int farGatesTowardsUsual = 7;

/// No search could improve on a walk of this cost by more than an eighth, and what a road saves in four cells.
Cost nearlyTheLeast(Cost length, Rates rates)
{
    return ((length + (length / 8)) * rates.cheapest) + (lengthOfCells(4) * (rates.usual - rates.cheapest));
}

/// A walk that costs more than this is a detour, even beside a straight walk over the usual ground.
Cost fairCost(Cost length, Rates rates)
{
    return (length + (length / 7) + lengthOfCells(3)) * rates.usual;
}

} // namespace

Planner::Planner(const CostMap& map) : m_clusters(map), m_gateSearch(map), m_known(map)
{
    for (Plan& plan : m_recent) {
        plan.cells.reserve(clusterCells);
        plan.gates.reserve(static_cast<std::size_t>(map.clustersAcross() + map.clustersDown()) * 2);
    }
}

void Planner::invalidate(const CostMap& map, Cell cell)
{
    m_clusters.invalidate(map, cell);
    m_rates.reset();
    m_known.forgetAll();
    for (Plan& plan : m_recent) {
        plan.isValid = false;
    }
}

void Planner::findRoute(const CostMap& map, Trip trip, std::vector<Cell>& cells)
{
    const Plan& plan = planFor(map, trip, noWay);
    switch (plan.way) {
    case Way::DogLeg:
        traceDogLeg(trip.from, plan.dogLeg, cells);
        return;
    case Way::Cells:
        cells = plan.cells;
        break;
    case Way::Gates:
        traceGates(map, m_clusters, trip.from, trip.to, plan.gates, cells);
        break;
    }
    m_straightener.straighten(map, cells);
}

const Planner::Plan& Planner::planFor(const CostMap& map, Trip trip, Cost limit)
{
    for (const Plan& plan : m_recent) {
        if (plan.isValid && plan.trip.from == trip.from && plan.trip.to == trip.to) {
            return plan;
        }
    }
    if (!m_rates) {
        m_rates = map.rates();
    }
    Plan& plan = m_recent[m_oldest];
    plan.trip = trip;
    if (const KnownTrips::Entry* known = trip.isInOnePatch ? nullptr : m_known.find(trip.from, trip.to)) {
        plan.way = Way::Gates;
        plan.cost = known->cost;
        plan.gates.assign(known->gates().begin(), known->gates().end());
    } else {
        search(map, *m_rates, limit, plan);
        if (plan.cost <= limit && plan.way == Way::Gates) {
            m_known.keep(trip.from, trip.to, plan.cost, plan.gates);
        }
    }
    plan.isValid = plan.cost <= limit;
    if (plan.isValid) {
        m_oldest = (m_oldest + 1) % m_recent.size();
    }
    return plan;
}

// Which searches run must not depend on the limit. So only the gate search is cut short by it, and only at a cost that
// no later search would be asked to improve.
void Planner::search(const CostMap& map, Rates rates, Cost limit, Plan& plan)
{
    const Cost length = openLength(plan.trip.from, plan.trip.to);
    plan.cost = noWay;
    if (length * rates.cheapest > limit) {
        return;
    }
    if (!plan.trip.isInOnePatch) {
        m_clusters.prefetchEnd(map, plan.trip.from);
        m_clusters.prefetchEnd(map, plan.trip.to);
    }
    if (length <= longestDogLeg) {
        plan.dogLeg = dogLegBetween(map, plan.trip.from, plan.trip.to);
        plan.offer(Way::DogLeg, plan.dogLeg.cost);
        if (plan.cost <= nearlyTheLeast(length, rates)) {
            return;
        }
    }
    if (plan.trip.isInOnePatch) {
        tryCells(map, expectedRate(rates, cellsTowardsUsual), plan.cost, plan);
        if (plan.cost > fairCost(length, rates)) {
            tryGates(map, rates, limit, plan);
        }
        return;
    }
    const Cost dearestInDoubt = length <= longestShortTrip ? (length + longestGateDetour) * rates.usual : 0;
    tryGates(map, rates, std::max(limit, dearestInDoubt), plan);
    if (plan.cost > fairCost(length, rates) && plan.cost <= dearestInDoubt) {
        const Cost worthFinding = plan.cost - (plan.cost / 8) - (lengthOfCells(2) * rates.usual);
        tryCells(map, rates.usual * Heuristic::rateUnit, worthFinding, plan);
    }
}

void Planner::tryCells(const CostMap& map, int rate, Cost bound, Plan& plan)
{
    plan.offer(Way::Cells, m_directSearch.find(map, plan.trip.from, {plan.trip.to, rate}, bound, plan.cells));
}

void Planner::tryGates(const CostMap& map, Rates rates, Cost limit, Plan& plan)
{
    const bool isFar = openLength(plan.trip.from, plan.trip.to) > longestThoroughTrip;
    const Heuristic heuristic{plan.trip.to, expectedRate(rates, isFar ? farGatesTowardsUsual : gatesTowardsUsual)};
    // Along a route within the limit, no estimate is further over it than the heuristic is over the cheapest rate.
    const Cost greatestEstimate = limit * heuristic.rate / (rates.cheapest * Heuristic::rateUnit);
    const Cost bound = std::min(plan.cost, greatestEstimate + 1);
    plan.offer(Way::Gates, m_gateSearch.find(map, m_clusters, plan.trip.from, heuristic, bound, plan.gates));
}

} // namespace steading::path
