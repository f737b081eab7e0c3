// Adding and removing what stands on the map, with `Derived` kept in step. What is removed must have no claim on it;
// ending the jobs that hold one belongs in game/sim. Adding a row moves the others of its table.
#pragma once

#include "game/world/world.h"

namespace steading {

FeatureId addFeature(World& world, Feature feature);
void removeFeature(World& world, FeatureId id);
void setMark(World& world, FeatureId id, ClearMark mark);

HerdId addHerd(World& world, WildlifeKind kind, Cell cell, int animals);

RoadworkId addRoadwork(World& world, const Roadwork& work);
void removeRoadwork(World& world, RoadworkId id);
void setRoad(World& world, Cell cell, RoadKind kind);

BuildingId addBuilding(World& world, Building building);
/// It must be empty of goods and people.
void removeBuilding(World& world, BuildingId id);
/// It must be empty of goods, since a store's are counted apart from a site's.
void setStage(World& world, BuildingId id, Stage stage);

/// Holds the ground that it is to be moved to, in place of any that it held.
void setDestination(World& world, BuildingId id, const std::optional<Relocation>& destination);
/// Stands it elsewhere, with all that it has. It must have no destination, and nobody may have a job there.
void relocateBuilding(World& world, BuildingId id, const Footprint& footprint, Cell door);
/// Nobody may live or work in it.
void setDoor(World& world, BuildingId id, Cell door);

void levelGround(World& world, Area area, Height height);
/// Only the cells that it covers.
void levelGround(World& world, const Footprint& footprint, Height height);

} // namespace steading
