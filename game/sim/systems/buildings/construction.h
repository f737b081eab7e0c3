// A building's way from stakes to finished and back to bare ground.
#pragma once

#include "game/orders/placement.h"
#include "game/world/world.h"

namespace steading {

/// Stakes out a site that `checkSite` has allowed, and marks what stands on it.
BuildingId placeSite(World& world, BuildingKind kind, const Placement& place);

/// The same, finished at once and for nothing.
BuildingId placeFinished(World& world, BuildingKind kind, const Placement& place);

/// The same as a plan, which holds its ground and does nothing else.
BuildingId placePlan(World& world, BuildingKind kind, const Placement& place);

/// Lets work begin on a plan.
void releasePlan(World& world, BuildingId id);

/// Whether nothing would be lost by making it a plan again.
bool canBecomePlan(const World& world, const Building& building);
void makePlan(World& world, BuildingId id);

/// Takes a site through every stage that it is ready to leave, and notes what holds it up.
void advanceSite(World& world, BuildingId id);

/// Finishes a site at once and for nothing.
void completeSite(World& world, BuildingId id);

/// How many builders have something to do at it: raising, mending or pulling down.
int buildersWanted(const Rules& rules, const Building& building);

/// One builder's stint. The first at a condemned building turns everyone out. The building may be gone afterwards.
void addBuildersWork(World& world, BuildingId id, Ticks work);

/// Sends away everyone who lives, works or has business there.
void vacate(World& world, BuildingId id);

/// Whether an order to demolish it needs no work: a site where building has not begun, or a plot that took none to lay
/// out and has not been used.
bool goesAtOnce(const World& world, const Building& building);

/// What pulling it down gives back.
std::vector<Goods> refundOf(const World& world, const Building& building);

/// Removes a building at once, leaving its stock and some of its materials in piles.
void dismantle(World& world, BuildingId id);

/// Removes a building at once. Whatever it holds is lost.
void raze(World& world, BuildingId id);

} // namespace steading
