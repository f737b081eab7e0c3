#include "game/steward/advice.h"

namespace steading::advice {
namespace {

constexpr int furthestClearing = 100;

/// The good that clearing a class of feature gives.
GoodKind yieldOf(const Rules& rules, FeatureClass type)
{
    const auto found = std::ranges::find(rules.features, type, &FeatureRule::type);
    return found != rules.features.end() ? found->yield.good : GoodKind{};
}

int markedOf(const World& world, FeatureClass type)
{
    int marked = 0;
    world.derived.marked[indexOf(Priority::Normal)].forEachIn(
        mapArea(world), [&](FeatureId id) { marked += (*world.rules)[world.state.features[id].kind].type == type; });
    return marked;
}

} // namespace

Orders onMaterials(const World& world)
{
    struct Material {
        FeatureClass type;
        Clearable what;
        int reserve;
    };
    const int people = population(world);
    const Cell centre =
        nearestPassable(world, world.state.town.centre, furthestClearing).value_or(world.state.town.centre);
    Orders orders;
    for (const Material material : {Material{FeatureClass::Tree, Clearable::Trees, 50 + people / 2},
                                    Material{FeatureClass::Stone, Clearable::Stone, 20 + people / 2},
                                    Material{FeatureClass::Iron, Clearable::Iron, 6 + people / 5}}) {
        const GoodKind good = yieldOf(*world.rules, material.type);
        if (!good || world.derived.stored[good] >= material.reserve || markedOf(world, material.type) > 2 + people / 20)
            continue;
        const std::optional<Cell> nearest = searchOutwards(world, centre, furthestClearing, [&](Cell cell) {
            const Feature* feature = world.state.features.find(occupantsOf(world, cell).feature);
            return feature && (*world.rules)[feature->kind].type == material.type && feature->mark == ClearMark::None &&
                   feature->growth == fullGrowth && connected(world, centre, cell);
        });
        if (nearest)
            orders.emplace_back(orders::Clear{Area::around(*nearest, 2), material.what});
    }
    return orders;
}

} // namespace steading::advice
