// Recording what an order does to sites, buildings, roadworks and marks, and keeping that record's ids current.
#pragma once

#include "game/sim/orders/undo/undo_record.h"

#include <map>

namespace steading {

/// Where a building is to be moved, or else where it stands.
Footprint boundOf(const Building& building, const Relocation* move);

/// For an order that is about to be applied to this area.
LandBefore landBefore(const World& before, Area area);

LandChange changeOf(const LandBefore& before, const World& after);

/// From the ids of what an order removed to those that it has since it was put back.
struct RestoredIds {
    std::map<BuildingId, BuildingId> buildings;
    std::map<RoadworkId, RoadworkId> roadworks;
};
RestoredIds restoredIdsOf(const LandChange& undone, const World& now);

void replaceIds(SettingChange& change, const RestoredIds& ids);
void replaceIds(LandChange& change, const RestoredIds& ids);

} // namespace steading
