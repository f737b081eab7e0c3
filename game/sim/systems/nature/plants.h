// Trees and wild plants: they take root, grow, seed, are harvested and die.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Also lets piles spoil and stumps rot. The feature may be gone afterwards.
void ageFeature(World& world, FeatureId id, int months);

/// Whether a cell is open, untrodden grass with room for one more of a class.
bool canTakeRoot(const World& world, Cell cell, FeatureClass type);

/// One of a class, each as likely as its share; none if the rules have none.
FeatureKind randomKindOf(const Rules& rules, FeatureClass type, RandomStream& random);

/// Sets a seedling, unless the cell has been taken meanwhile.
void plant(World& world, Cell cell, FeatureClass type);

/// Fells, digs or picks a feature that nobody has claimed, and returns what it gave.
Goods harvest(World& world, FeatureId id);

/// Removes a feature for nothing, stopping whoever was on the way to it.
void uproot(World& world, FeatureId id);

} // namespace steading
