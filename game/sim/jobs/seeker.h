// A citizen looking for something to do, and the searches that all kinds of work share. Candidates are filtered by
// region and ranked by distance and id; a route is searched only for the winner, once the walk begins.
#pragma once

#include "game/sim/jobs/job.h"
#include "game/world/decision_trace.h"
#include "game/world/queries.h"

#include <functional>

namespace steading {

/// Where goods can be put, and how many.
struct Room {
    BuildingId building;
    int amount = 0;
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

    /// The nearest building in a role that can be walked to and that `accepts(id, building)`.
    template <class Accepts>
    BuildingId nearest(BuildingRole role, Cell from, int within, const Accepts& accepts, GoodKind sought = {}) const
    {
        const auto suits = [&](BuildingId candidate) { return accepts(candidate, world.state.buildings[candidate]); };
        // A search made only to judge another's candidate is left out of the trace.
        Considered* traced = std::exchange(m_traced, nullptr);
        const BuildingId found = buildingsIn(world, role).nearest(from, within, [&](BuildingId candidate) {
            return suits(candidate) && canWalkTo(world.state.buildings[candidate].door);
        });
        if (traced) [[unlikely]]
            traceSearch(*traced, {role, from, within, sought, found}, suits);
        m_traced = traced;
        return found;
    }
    template <class Accepts>
    BuildingId nearest(BuildingRole role, const Accepts& accepts) const
    {
        return nearest(role, citizen.cell, reach, accepts);
    }

    /// What a store will give up: not what is claimed, nor what a dock holds for merchants.
    int spare(BuildingId store, GoodKind good) const;

    /// The store nearest to `near` with some of a good to spare for the building `wanting`, which may be none.
    BuildingId findGoods(GoodKind good, Cell near, BuildingId wanting = {}) const;

    /// A site close by that needs the good, or else the nearest store with room, or else any site that needs it.
    Room findRoom(GoodKind good) const;
    Room findStore(GoodKind good) const;
    /// `findRoom`, remembered for the length of this search.
    bool hasRoomFor(GoodKind good) const;

    /// Whether there is room for it, or it is food and so badly needed that a pile will do.
    bool worthMaking(GoodKind good) const
    {
        return (world.state.town.foodLow && rules[good].use == Use::Food) || hasRoomFor(good);
    }

    /// The nearest open building of a service, or that provides a facility, with its staff if it needs any.
    template <class Accepts>
    BuildingId findService(ServiceKind service, int within, const Accepts& accepts) const
    {
        return findOpen(&BuildingRule::service, service, within, accepts);
    }
    template <class Accepts>
    BuildingId findService(Facility facility, int within, const Accepts& accepts) const
    {
        return findOpen(&BuildingRule::provides, facility, within, accepts);
    }

    Job& begin(TaskKind task) const { return beginJob(world, id, task); }
    void claimGoods(BuildingId building, Goods goods) const;
    void claimRoom(BuildingId building, Goods goods) const;
    void claimSpot(BuildingId building) const;

    /// Begins carrying up to an armful from one building to another. Always true.
    bool haul(BuildingId from, BuildingId to, Goods most) const;
    /// Begins fetching some of what a building is short of, if any store has it.
    bool fetchFor(BuildingId building, Goods lacking) const;
    /// Begins work on a feature: clearing it, gathering it, or picking it up. Always true.
    bool workOn(FeatureId feature, TaskKind task) const;

    /// Tries one option, and enters it in the decision's trace if one is being kept.
    bool consider(OptionKind option);

    /// Notes why a search came to nothing; the first reason stands. Always false.
    bool stuck(Reason why, GoodKind good = {});
    /// Notes a vital need that cannot be met. Always false.
    bool leftWanting(Reason why);
    Reason reason() const { return m_reason; }
    GoodKind reasonGood() const { return m_reasonGood; }

private:
    struct BuildingSearch {
        BuildingRole role;
        Cell from;
        int within;
        GoodKind sought;
        BuildingId found;
    };

    /// An answer of `hasRoomFor`.
    struct KnownRoom {
        GoodKind good;
        bool hasRoom = false;
    };

    template <class Value, class Accepts>
    BuildingId findOpen(Value BuildingRule::* field, Value wanted, int within, const Accepts& accepts) const
    {
        return nearest(BuildingRole::Service, citizen.cell, std::min(within, reach),
                       [&](BuildingId found, const Building& building) {
                           const BuildingRule& rule = rules[building.kind];
                           return rule.*field == wanted && (rule.posts == 0 || !tallyOf(world, found).staff.empty()) &&
                                  accepts(found);
                       });
    }

    void traceSearch(Considered& traced, const BuildingSearch& search,
                     const std::function<bool(BuildingId)>& suits) const;
    Room findSiteNeeding(GoodKind good, int within) const;

    std::uint32_t m_region;
    Reason m_reason = Reason::None;
    GoodKind m_reasonGood;
    mutable Considered* m_traced = nullptr;
    mutable std::array<KnownRoom, 8> m_knownRoom; ///< By the good's index, wrapped round.
};

} // namespace steading
