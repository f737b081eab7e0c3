// Beginning and ending jobs. Every job ends through `endJob`, so no claim can outlive one.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The citizen must have no job. The caller then names the targets and takes the claims, all of which it has found
/// free. `chooseJob` lists it at the buildings that it names.
Job& beginJob(World& world, CitizenId id, TaskKind task);

/// Gives up every claim. What is in the hands stays there, to be put away next.
void endJob(World& world, CitizenId id);

/// Ends the job from outside. A walker finishes the step; anyone else thinks again on the next tick.
void interrupt(World& world, CitizenId id);

/// Interrupts whoever holds a claim, if it is one.
void interruptHolder(World& world, ClaimId claim);

/// Everyone whose job fetches from a building or is for it, by id.
std::vector<CitizenId> jobsAt(const World& world, BuildingId id);

/// Interrupts all of those.
void interruptJobsAt(World& world, BuildingId id);

/// The most of a good that one person carries.
int armful(const Rules& rules, GoodKind good);
/// The most that the cart of a task holds.
int cartload(const Rules& rules, TaskKind task, GoodKind good);
/// An armful, or more for a trade that has barrows, or on a job with a cart.
int mostCarried(const Rules& rules, const Citizen& citizen, GoodKind good);

/// Into the hands; what does not fit there is left in a pile.
void receive(World& world, CitizenId id, Goods goods);

/// Takes goods out of a load.
void lighten(Load& load, int amount);

} // namespace steading
