// The routes along which carters take goods from one store to another, and the yards that send them.
#pragma once

#include "game/world/queries.h"

namespace steading {

/// A carter looks through them all, so they are bounded.
constexpr std::size_t mostCartRoutes = 500;

/// The task of a carters' yard; none for any other building.
inline TaskKind cartTaskOf(const Rules& rules, const BuildingRule& rule)
{
    return rule.work && rules[rules[rule.work].task].cart.load > 0 ? rules[rule.work].task : TaskKind{};
}

/// How far the carters who serve a place will go, in cells. Zero if there are none.
int cartRangeAt(const World& world, Cell place);

/// The cell by which routes name a store.
inline Cell routeEndOf(const Building& store)
{
    return store.footprint.middleCell();
}

/// That of the store on a cell; or that cell itself, if no store is there.
Cell routeEndAt(const World& world, Cell cell);

/// None if it is gone, or not finished.
BuildingId storeAtEnd(const World& world, Cell end);

/// Between the stores on two cells. Null if there is none, not even one that has ended.
const CartRoute* findCartRoute(const World& world, Cell from, Cell to);

/// No goods end the route.
void setCartRoute(World& world, Cell from, Cell to, std::vector<GoodKind> goods);

/// Whether routes lead from the store on one cell to that on another, all of which carry a good.
bool isCartedBetween(const World& world, Cell from, Cell to, GoodKind good);

/// Nothing for a year that is too long ago to be remembered.
Traffic trafficIn(const CartRoute& route, int year);

/// Enters a load that sets out now.
void countLoad(CartRoute& route, Tick now, int goods);

} // namespace steading
