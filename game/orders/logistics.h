// The values that the orders about stores and districts carry, and that the state keeps as they are.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"

namespace steading {

/// As a store's most of a good: as many as it has room for. No store can count more.
constexpr std::uint16_t noLimit = 65'535;

/// How many of a good one store is to keep. With a most of zero it refuses the good.
struct StoreLimit {
    GoodKind good;
    std::uint16_t least = 0;
    std::uint16_t most = noLimit;

    bool isSet() const { return least > 0 || most != noLimit; }
    bool operator==(const StoreLimit&) const = default;
};
STEADING_DESCRIBE_ROW(StoreLimit, good, least, most);

/// The goods that a store's filter takes or refuses together. `Gear` is tools, coats and remedies.
STEADING_ENUM(GoodClass, Food, Fuel, Materials, Gear, Wares);

constexpr int noDistrict = 0;
/// They are numbered from 1.
constexpr int mostDistricts = 999;

/// A rectangle of land, and the district that it belongs to.
struct DistrictPatch {
    Area area;
    std::int32_t district = noDistrict;

    bool operator==(const DistrictPatch&) const = default;
};
STEADING_DESCRIBE_ROW(DistrictPatch, area, district);

} // namespace steading
