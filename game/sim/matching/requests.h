// Who wants which goods, how badly, and who gets them when there are too few. Nothing here is stored: a request is
// worked out from the building that is on a board, at the moment that it is weighed.
#pragma once

#include "game/world/queries.h"

namespace steading {

STEADING_ENUM(Importance,
              Stocking, // of a store, a market, a dock or a shelter; and great works
              Usual,    // sites, roads, workshops, and homes that still have some
              Urgent,   // by the player's order
              Vital);   // somebody would freeze or starve without it

constexpr Importance importanceOf(Priority priority)
{
    return priority == Priority::Urgent ? Importance::Urgent : Importance::Usual;
}

struct Request {
    BuildingId building; ///< None for a road.
    Cell place;
    Goods goods; ///< With an amount of zero or less when none is wanted after all.
    Importance importance = Importance::Usual;
    std::optional<std::uint32_t> ordinal{}; ///< Of a site, which yields to earlier ones of its importance.
};

/// The requests that anyone may serve, the most important first. A building's own people see to the others.
STEADING_ENUM(Demand, ColdHomes, LifeWork, UrgentSites, Sites, Supplies, Stores, GreatWorks);
inline constexpr std::array everyDemand{Demand::ColdHomes, Demand::LifeWork, Demand::UrgentSites, Demand::Sites,
                                        Demand::Supplies,  Demand::Stores,   Demand::GreatWorks};

constexpr Importance importanceOf(Demand demand)
{
    return demand == Demand::ColdHomes || demand == Demand::LifeWork ? Importance::Vital
           : demand == Demand::UrgentSites                           ? Importance::Urgent
           : demand == Demand::Sites                                 ? Importance::Usual
                                                                     : Importance::Stocking;
}

const std::vector<GoodKind>& goodsInDemand(const World& world, Demand demand);

/// Those that may want a good; null if none does.
const PlaceIndex<Building>* requestersOf(const World& world, Demand demand, GoodKind good);

Request requestOf(const World& world, Demand demand, BuildingId id, GoodKind good);

/// What a home would take of a fuel. It is vital when the home has none.
Request fuelRequest(const World& world, BuildingId home, GoodKind fuel);

/// What a workshop would take of one of a recipe's inputs. It is vital when that is all that keeps it from making
/// something of which the town is short.
Request inputRequest(const World& world, BuildingId workshop, const RecipeRule& recipe, Goods input);

/// What a store will give up: not what is claimed, nor what a dock or a yard keeps for trade.
int spareIn(const World& world, BuildingId store, GoodKind good);

struct Ration {
    int amount = 0;
    std::optional<Request> before; ///< The first of those that are served before it. There is one if `amount` is zero.
};

/// How much a request may have of the goods round a place: those in stores, and `atHand` more. The rest is held for
/// requests that outrank it and are within a walk of that place.
Ration rationAt(const World& world, Cell place, int atHand, const Request& request);

} // namespace steading
