// The settings of one building, and of the routes and districts that tie buildings together.
#pragma once

#include "game/base/cell.h"
#include "game/orders/logistics.h"
#include "game/orders/names.h"

#include <string>
#include <variant>
#include <vector>

namespace steading::orders {

struct SetPosts {
    Cell building;
    std::int32_t count = 0;
};
STEADING_DESCRIBE(SetPosts, building, count);

struct SetPaused {
    Cell building;
    bool paused = true;
};
STEADING_DESCRIBE(SetPaused, building, paused);

/// No recipe means whichever the town is shortest of.
struct SetRecipe {
    Cell building;
    RecipeKind recipe;
};
STEADING_DESCRIBE(SetRecipe, building, recipe);

/// No crop means that the farmers choose, and rotate.
struct SetCrop {
    Cell building;
    CropKind crop;
};
STEADING_DESCRIBE(SetCrop, building, crop);

/// No livestock means whichever the town can spare.
struct SetLivestock {
    Cell building;
    LivestockKind livestock;
};
STEADING_DESCRIBE(SetLivestock, building, livestock);

struct Upgrade {
    Cell building;
    bool wanted = true; ///< False calls off one that has not begun.
};
STEADING_DESCRIBE(Upgrade, building, wanted);

/// Keeps a household from rising.
struct HoldHome {
    Cell building;
    bool held = true;
};
STEADING_DESCRIBE(HoldHome, building, held);

/// No style means the town's.
struct SetHouseStyle {
    Cell building;
    HouseStyleKind style;
};
STEADING_DESCRIBE(SetHouseStyle, building, style);

/// A most of zero refuses the good.
struct SetStoreLimit {
    Cell building;
    GoodKind good;
    std::int32_t least = 0;
    std::int32_t most = noLimit;
};
STEADING_DESCRIBE(SetStoreLimit, building, good, least, most);

/// All of a store's limits at once: those that are set, in the order of the goods.
struct SetStoreFilter {
    Cell building;
    std::vector<StoreLimit> limits;
};
STEADING_DESCRIBE(SetStoreFilter, building, limits);

struct EmptyStore {
    Cell building;
    bool emptying = true;
};
STEADING_DESCRIBE(EmptyStore, building, emptying);

/// Between the stores on two cells. No goods end the route.
struct SetCartRoute {
    Cell from;
    Cell to;
    std::vector<GoodKind> goods; ///< In their order.
};
STEADING_DESCRIBE(SetCartRoute, from, to, goods);

/// Gives land to districts, whosever it was.
struct MarkDistrict {
    std::vector<DistrictPatch> patches;
};
STEADING_DESCRIBE(MarkDistrict, patches);

/// With no name, it goes by its number.
struct NameDistrict {
    std::int32_t district = 1;
    std::string name;
};
STEADING_DESCRIBE(NameDistrict, district, name);

using OfBuildings =
    std::variant<SetPosts, SetPaused, SetRecipe, SetCrop, SetLivestock, Upgrade, HoldHome, SetHouseStyle, SetStoreLimit,
                 SetStoreFilter, EmptyStore, SetCartRoute, MarkDistrict, NameDistrict>;

} // namespace steading::orders
