#include "game/world/logistics/logistics_faults.h"

#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/districts.h"
#include "game/world/logistics/store_limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace steading {
namespace {

std::string faultOfStores(const Rules& rules, const PartTable<Building, StoreSettings>& stores)
{
    for (std::size_t place = 0; place < stores.parts.size(); ++place)
        if (!isListOfLimits(rules, stores.parts[place].limits))
            return fmt::format("buildings[{}].store.limits is a list that no order could give",
                               stores.owners[place].index());
    return {};
}

std::string faultOfCartRoutes(const Rules& rules, const std::vector<CartRoute>& routes)
{
    for (std::size_t place = 0; place < routes.size(); ++place)
        if (!isListOfGoods(rules, routes[place].goods))
            return fmt::format("town.cartRoutes[{}].goods is not a list of goods in their order", place);
    return routes.size() > mostCartRoutes ? "town.cartRoutes are too many" : "";
}

std::string faultOfDistricts(const Districts& districts)
{
    if (districts.land.size() > mostDistrictPatches || std::ssize(districts.names) > mostDistricts)
        return "town.districts has too many patches or names";
    const auto isSound = [](const DistrictPatch& patch) {
        return !patch.area.empty() && patch.district >= 1 && patch.district <= mostDistricts;
    };
    if (!std::ranges::all_of(districts.land, isSound))
        return "town.districts.land has a patch with no area, or of no district";
    return withLandMarked(districts.land, {}) == districts.land ? ""
                                                                : "town.districts.land overlaps, or is out of order";
}

} // namespace

bool isListOfGoods(const Rules& rules, const std::vector<GoodKind>& goods)
{
    return std::ranges::all_of(goods, [&](GoodKind good) { return rules.goods.contains(good); }) &&
           std::ranges::adjacent_find(goods, std::greater_equal()) == goods.end();
}

std::string faultOfLogistics(const Rules& rules, const State& state)
{
    std::string fault = faultOfStores(rules, state.buildingParts.store);
    if (fault.empty())
        fault = faultOfCartRoutes(rules, state.town.cartRoutes);
    return fault.empty() ? faultOfDistricts(state.town.districts) : fault;
}

} // namespace steading
