// Finding, in the town as it is, the people and the neighbour whom a dilemma is about.
#pragma once

#include "game/world/world.h"

namespace steading {

STEADING_ENUM(Casting,
              Strict,   // only those who fit
              Lenient); // anyone, if nobody fits

/// Draws them by lot. Nothing if the town has nobody for a part. It goes over every citizen.
std::optional<Matter> castMatter(World& world, DilemmaKind dilemma, Casting casting);

/// Whether the people whom its dilemma needs are still in the town.
bool hasItsPeople(const World& world, const Matter& matter);

} // namespace steading
