#include "game/steward/advice/district_advice.h"

#include "game/rules/products.h"
#include "game/steward/advice/logistics_advice.h"
#include "game/world/logistics/cart_routes.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>

namespace steading::advice {
namespace {

/// In cells: from a workplace to the store that it uses, and the least that is worth a cart.
constexpr int ownStoreWithin = 24;
constexpr int shortestRoute = 40;

int districtNearest(std::span<const Cell> middles, Cell cell, int reach)
{
    std::pair nearest(reach * reach + 1, noDistrict);
    for (std::size_t place = 0; place < middles.size(); ++place)
        nearest = std::min(nearest, std::pair(squaredDistance(middles[place], cell), static_cast<int>(place) + 1));
    return nearest.first <= reach * reach ? nearest.second : noDistrict;
}

std::string nameOfDistrict(const World& world, std::size_t place)
{
    const std::vector<std::string>& names = world.rules->familyNames;
    const std::string& name = names[(scramble(world.state.seed) % names.size() + place) % names.size()];
    return place < names.size() ? name : name + ' ' + std::to_string(place / names.size() + 1);
}

/// For each good, the stores beside the workplaces of whose kind `goodsOf(rule)` lists it.
template <class GoodsOf>
std::map<GoodKind, std::set<BuildingId>> storesBeside(const World& world, const GoodsOf& goodsOf)
{
    std::map<GoodKind, std::set<BuildingId>> stores;
    for (const BuildingRule& rule : world.rules->buildings)
        for (const GoodKind good : goodsOf(rule))
            for (const BuildingId id : buildingsOf(world, world.rules->buildings.kindOf(rule)))
                if (const BuildingId store =
                        nearestStoreFor(world, world.state.buildings[id].door, good, ownStoreWithin))
                    stores[good].insert(store);
    return stores;
}

std::vector<GoodKind> inputsOfWorkplace(const Rules& rules, const BuildingRule& rule)
{
    std::vector<GoodKind> inputs;
    for (const RecipeKind recipe : rule.recipes)
        for (const Goods& input : rules[recipe].inputs)
            inputs.push_back(input.good);
    return inputs;
}

} // namespace

Orders toMarkDistricts(const World& world, std::span<const Cell> middles, int reach)
{
    // Blocks, which grow with the town so that its borders stay few.
    const int side = std::max(reach / (middles.size() > 64 ? 4 : 10), 2);
    const Area map = mapArea(world);
    middles = middles.first(std::min<std::size_t>(middles.size(), mostDistricts));
    orders::MarkDistrict mark;
    for (int y = 0; y <= map.max.y; y += side) {
        for (int x = 0; x <= map.max.x; x += side) {
            const Area block = Area{Cell::at(x, y), Cell::at(x + side - 1, y + side - 1)}.within(map);
            const int district = districtNearest(middles, block.centre(), reach);
            DistrictPatch* last = mark.patches.empty() ? nullptr : &mark.patches.back();
            if (last && last->district == district && last->area.max == Cell::at(x - 1, block.max.y))
                last->area.max = block.max;
            else if (district != noDistrict)
                mark.patches.push_back({block, district});
        }
    }
    Orders orders{std::move(mark)};
    for (std::size_t place = 0; place < middles.size(); ++place)
        orders.emplace_back(orders::NameDistrict{static_cast<int>(place) + 1, nameOfDistrict(world, place)});
    return orders;
}

Orders toLayRoutes(const World& world)
{
    const Rules& rules = *world.rules;
    auto users = storesBeside(world, [&](const BuildingRule& rule) { return inputsOfWorkplace(rules, rule); });
    const auto endOf = [&](BuildingId store) { return routeEndOf(world.state.buildings[store]); };
    std::map<std::pair<Cell, Cell>, std::vector<GoodKind>> routes;
    for (const auto& [good, stores] :
         storesBeside(world, [&](const BuildingRule& rule) { return productsOf(rules, rule); })) {
        for (const BuildingId from : users[good].empty() ? std::set<BuildingId>() : stores) {
            const auto distanceTo = [&](BuildingId other) { return walkingDistance(endOf(from), endOf(other)) / 10; };
            const BuildingId to = std::ranges::min(users[good], {}, distanceTo);
            if (distanceTo(to) >= shortestRoute &&
                distanceTo(to) <= cartRangeAt(world, world.state.buildings[from].door))
                routes[{endOf(from), endOf(to)}].push_back(good);
        }
    }
    Orders orders;
    for (auto& [ends, goods] : routes)
        orders.emplace_back(orders::SetCartRoute{ends.first, ends.second, std::move(goods)});
    return orders;
}

} // namespace steading::advice
