// The scenery of how a town is laid out: the wings that join houses into terraces, and the marks on ground that is held
// for a plan or a move.
#pragma once

#include "game/scene_builder/scene_context.h"

namespace steading::scene_builder {

/// Joins a house to the next one along its front, if they touch and face the same way.
void addTerraceLink(const SceneContext& context, const Building& house, EntityRef owner);

/// A dashed line with pegs, and a stroke across it where the door will be.
void addOutline(const SceneContext& context, const Footprint& footprint, EntityRef owner);

/// Of a building that is being moved. It belongs to the chunk that holds its own middle.
void addDestination(const SceneContext& context, BuildingId id);

/// What a building would look like on another footprint.
void addPaleModel(const SceneContext& context, const Building& building, const Footprint& footprint, EntityRef owner);

} // namespace steading::scene_builder
