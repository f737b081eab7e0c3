// A citizen looking for something to do, and the searches that all kinds of work share. Candidates are filtered by
// region and ranked by the cost of the walk; a route is spelled out only for the winner, once the walk begins.
#pragma once

#include "game/sim/jobs/job.h"
#include "game/world/decision_trace.h"
#include "game/world/queries.h"
#include "game/world/walks.h"

#include <functional>

namespace steading {

/// Why a search came to nothing.
struct Setback {
    Reason reason = Reason::None;
    GoodKind good;
};

struct BuildingSearch {
    BuildingRole among; ///< The buildings that a trace lists as its candidates.
    Cell from;
    WalkLimits limits;
    GoodKind sought{};
};

class Seeker {
public:
    Seeker(World& where, CitizenId who);

    World& world;
    const Rules& rules;
    const CitizenId id;
    Citizen& citizen;
    /// In cells: the furthest that they can go, and come back before the cold kills them.
    const int reach;
    /// As they were when the search began.
    const Traits traits;

    bool canWalkTo(Cell cell) const
    {
        return world.derived.router->region(cell) == m_region && staysConnected(world, citizen.cell, cell);
    }

    /// For a search so many cells wide. In the cold, a detour cannot take them much beyond their reach either.
    WalkLimits limits(int within, Spacing spacing = Spacing::Sparse) const
    {
        const bool bounded = within <= reach && reach < rules.body.longestWalk;
        return {within, bounded ? reach * 10 * 5 / 4 : anyWalk, spacing};
    }

    /// The building nearest on foot that `suits(id)`, of the indexes that `forEachIndex(visit)` visits.
    template <class ForEachIndex, class Suits>
    BuildingId search(const BuildingSearch& what, const ForEachIndex& forEachIndex, const Suits& suits) const
    {
        const BuildingId found = WalkSearch(world, what.from, what.limits).among<Building>([&](const auto& visit) {
            forEachIndex([&](const PlaceIndex<Building>& index) { visit(index, suits); });
        });
        trace(what, found, suits);
        return found;
    }

    /// The building in a role that is nearest on foot and that `accepts(id, building)`.
    template <class Accepts>
    BuildingId nearest(BuildingRole role, Cell from, WalkLimits within, const Accepts& accepts) const
    {
        if (buildingsIn(world, role).empty())
            return {};
        return search(
            {role, from, within}, [&](const auto& visit) { visit(buildingsIn(world, role)); },
            [&](BuildingId candidate) { return accepts(candidate, world.state.buildings[candidate]); });
    }
    template <class Accepts>
    BuildingId nearest(BuildingRole role, const Accepts& accepts) const
    {
        return nearest(role, citizen.cell, limits(reach), accepts);
    }

    /// Whether any within their reach of a place can be walked to and `accepts(id)`. It measures no walk.
    template <class Row, class Accepts>
    bool anyInReach(const PlaceIndex<Row>& index, Cell place, const Accepts& accepts) const
    {
        return !index.empty() && index.anyIn(Area::around(place, reach), [&](Placed<Row> item) {
            return walkingDistance(place, item.cell) <= reach * 10 && accepts(item.id) && canWalkTo(item.cell);
        });
    }

    /// Whether it has its staff, if it needs any.
    bool isOpen(BuildingId building) const;

    /// The nearest open building of a service that `accepts(id)`.
    template <class Accepts>
    BuildingId findService(ServiceKind service, int within, const Accepts& accepts) const
    {
        return search(
            {BuildingRole::Service, citizen.cell, limits(std::min(within, reach))},
            [&](const auto& visit) { visit(buildingsOf(world, service)); },
            [&](BuildingId found) { return ruleOf(found).service == service && isOpen(found) && accepts(found); });
    }

    /// Likewise of any service that provides a facility.
    template <class Accepts>
    BuildingId findFacility(Facility facility, Cell from, WalkLimits within, const Accepts& accepts) const
    {
        return search(
            {BuildingRole::Service, from, within}, [&](const auto& visit) { forEachProvider(world, facility, visit); },
            [&](BuildingId found) { return ruleOf(found).provides == facility && accepts(found); });
    }

    Job& begin(TaskKind task) const { return beginJob(world, id, task); }
    void claimGoods(BuildingId building, Goods goods) const;
    void claimRoom(BuildingId building, Goods goods) const;
    void claimSpot(BuildingId building) const;

    /// Begins work on a feature: clearing it, gathering it, or picking it up. Always true.
    bool workOn(FeatureId feature, TaskKind task) const;

    /// Tries one option, and enters it in the decision's trace if one is being kept.
    bool consider(OptionKind option);

    /// Enters a search's candidates in the decision's trace, if one is being kept.
    template <class Suits>
    void trace(const BuildingSearch& what, BuildingId found, const Suits& suits) const
    {
        if (m_traced) [[unlikely]]
            traceCandidates(what, found, suits);
    }

    /// Notes why a search came to nothing; the first reason stands. Always false.
    bool stuck(Reason why, GoodKind good = {});
    /// Notes a vital need that cannot be met. Always false.
    bool leftWanting(Reason why);
    /// The first of the whole decision, and the first of the option that is being considered.
    Setback setback() const { return m_setback; }
    Setback setbackOfOption() const { return m_setbackOfOption; }

private:
    const BuildingRule& ruleOf(BuildingId building) const { return rules[world.state.buildings[building].kind]; }
    void traceCandidates(const BuildingSearch& what, BuildingId found,
                         const std::function<bool(BuildingId)>& suits) const;

    std::uint32_t m_region;
    Setback m_setback;
    Setback m_setbackOfOption;
    Considered* m_traced = nullptr;
};

} // namespace steading
