#include "game/world/edit/store_settings.h"

#include "game/world/edit/posting.h"

namespace steading {

void setStoreSettings(World& world, BuildingId id, StoreSettings settings)
{
    // Only the old list knows the boards that it is on.
    postBuilding(world, id, false);
    world.state.buildingParts.store[id] = std::move(settings);
    postBuilding(world, id, true);
}

} // namespace steading
