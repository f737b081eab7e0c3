#include "game/rules/products.h"

namespace steading {

std::vector<GoodKind> productsOf(const Rules& rules, const BuildingRule& building)
{
    std::vector<GoodKind> products;
    const auto add = [&](const std::vector<Goods>& list) {
        for (const Goods& goods : list)
            if (goods.good && std::ranges::count(products, goods.good) == 0)
                products.push_back(goods.good);
    };
    for (const RecipeKind recipe : building.recipes)
        add(rules[recipe].outputs);
    for (const FeatureRule& feature : rules.features)
        if (building.worksOn == WorksOn::Features && feature.type == building.gathers)
            add({feature.yield});
    for (const CropRule& crop : rules.crops)
        if (building.worksOn == WorksOn::Crops && crop.isTree() == building.orchard)
            add({crop.yield});
    for (const LivestockRule& livestock : rules.livestock) {
        if (building.worksOn == WorksOn::Livestock) {
            add({livestock.produce});
            add(livestock.carcass);
        }
    }
    if (building.hunts)
        add(rules[building.hunts].carcass);
    return products;
}

} // namespace steading
