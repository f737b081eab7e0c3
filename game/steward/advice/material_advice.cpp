#include "game/steward/advice.h"

namespace steading::advice {
namespace {

constexpr int furthestClearing = 100;

struct Material {
    FeatureClass type;
    Clearable what;
    int reserve;
};

std::array<Material, 3> materialsFor(int people)
{
    return {{{FeatureClass::Tree, Clearable::Trees, 50 + people / 2},
             {FeatureClass::Stone, Clearable::Stone, 20 + people / 2},
             {FeatureClass::Iron, Clearable::Iron, 6 + people / 5}}};
}

int markedOf(const World& world, FeatureClass type)
{
    int marked = 0;
    world.derived.marked[indexOf(Priority::Normal)].forEachIn(
        mapArea(world), [&](FeatureId id) { marked += (*world.rules)[world.state.features[id].kind].type == type; });
    return marked;
}

} // namespace

GoodKind yieldOf(const Rules& rules, Clearable what)
{
    for (const Material& material : materialsFor(0))
        for (const FeatureRule& feature : rules.features)
            if (material.what == what && feature.type == material.type)
                return feature.yield.good;
    return {};
}

std::vector<GoodKind> scarceMaterials(const World& world)
{
    std::vector<GoodKind> scarce;
    for (const Material& material : materialsFor(population(world)))
        if (const GoodKind good = yieldOf(*world.rules, material.what);
            good && world.derived.stored[good] < material.reserve)
            scarce.push_back(good);
    return scarce;
}

Orders onMaterials(const World& world)
{
    const int people = population(world);
    const Cell centre =
        nearestPassable(world, world.state.town.centre, furthestClearing).value_or(world.state.town.centre);
    Orders orders;
    for (const Material& material : materialsFor(people)) {
        const GoodKind good = yieldOf(*world.rules, material.what);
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
