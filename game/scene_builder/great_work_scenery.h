// How a great work looks while it rises, and where people walk on one that spans the river.
#pragma once

#include "game/scene_builder/scene_context.h"

namespace steading::scene_builder {

/// Whether it is a site whose tiers have models of their own.
bool isShownInStages(const SceneContext& context, const Building& building);

/// The tiers that stand, `share` of the next, and that one's scaffolding, each placed as `whole` is. Returns the height
/// of their top above its origin.
float addStages(const SceneContext& context, const Building& site, const scene::Instance& whole, float share);

/// Nothing unless the place is on a span that has a deck.
std::optional<float> spanDeckAt(const World& world, glm::vec2 place);

} // namespace steading::scene_builder
