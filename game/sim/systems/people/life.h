// From birth to death: growing up, school, pairing, children, old age and the grave.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Adds a person of an age in years, with no home or tools. Adding a citizen moves the others' rows.
CitizenId addPerson(World& world, Cell cell, Sex sex, int age, std::uint8_t family);

/// Adds couples, each with some of `children`, and returns everyone. An odd adult comes alone.
std::vector<CitizenId> addFamilies(World& world, Cell cell, int adults, int children);

/// Returns a cause if their time has come.
std::optional<DeathCause> growOlder(World& world, CitizenId id, const Elapsed& elapsed);

/// Memories fade and coats wear; they may find a partner or bear a child.
void liveAMonth(World& world, CitizenId id);

/// Settles their goods, home, post and family, and removes them.
void die(World& world, CitizenId id, DeathCause cause);

/// They go for good, and put down what they are carrying.
void leaveTheValley(World& world, CitizenId id);

} // namespace steading
