// Questions about the pressure that the town is under, and about the hardship that is foretold or under way.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Null if the rules have none.
const PressureRule* pressureOf(const World& world);

/// Whether no hardship will come of itself.
bool isCalm(const World& world);

/// Whether the pressure's years of grace are over. Never, if the rules have no pressures.
bool isPastGrace(const World& world);

/// That which is foretold or under way, or null.
const HardshipRule* hardshipOf(const World& world);

/// The same; or else the last, for half a year after its end; or else one of no kind.
Hardship latestHardship(const World& world);

/// That to which a death of this cause would be put down now, if any.
HardshipKind hardshipBehind(const World& world, DeathCause cause);

/// Of a hardship that would be foretold now, in percent, before luck.
int usualStrength(const World& world);

/// Since the founding.
std::int64_t hardshipsBegun(const World& world);
Losses lossesOf(const World& world);

/// Since the hardship began.
Losses lossesIn(const World& world, const Hardship& hardship);

/// A town has come through if it lost no more than one in twenty.
bool cameThrough(const Hardship& hardship, Losses lost);

/// What that earns it.
int renownFor(const HardshipRule& rule, const Hardship& hardship);

} // namespace steading
