// The town's renown and rank, and the buildings that they open.
#pragma once

#include "game/world/world.h"

namespace steading {

/// A rank is kept for as long as this percentage of each of its needs is met.
constexpr int percentToKeepRank = 75;

/// Call once a month.
void reviewRank(World& world);

/// Gives the town a rank and its seeds, whether or not it has earned them.
void setRank(World& world, int level);

/// It never goes below zero.
void addRenown(World& world, int points);

/// Whether the figure is enough for a town that has the rank already.
bool isEnoughToKeep(const Condition& need, std::int64_t figure);

} // namespace steading
