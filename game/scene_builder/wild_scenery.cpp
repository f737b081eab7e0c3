#include "game/scene_builder/roads/road_scenery.h"
#include "game/scene_builder/scene_context.h"
#include "game/world/hardships/flood.h"
#include "game/world/queries.h"
#include "game/world/town/valley.h"

#include <cmath>

namespace steading::scene_builder {
namespace {

using scene::hashOf;
using scene::Instance;
using scene::shareOf;

/// Turned and sized by its cell, so that no two neighbours are alike.
Instance scattered(const SceneContext& context, const Look& look, Cell cell, float size)
{
    const std::uint64_t bits = hashOf(cell.x, cell.y, 2);
    Instance instance = context.grounded(look, rootOf(cell), shareOf(bits) * fullTurn);
    instance.setScale(size * (0.72F + 0.38F * shareOf(bits + 1)));
    instance.setStretch(0.88F + 0.28F * shareOf(bits + 2));
    return instance;
}

void addFeature(const SceneContext& context, FeatureId id)
{
    const Feature& feature = context.world.state.features[id];
    const FeatureRule& rule = context.rules[feature.kind];
    const float grown = rule.growMonths > 0 ? static_cast<float>(feature.growth) / fullGrowth : 1;
    const float smallest = rule.type == FeatureClass::Tree ? 0.14F : 0.5F;
    Instance instance =
        feature.pile.good ? scattered(context, context.modelLookup.heaps[feature.pile.good.index()], feature.cell, 0.7F)
                          : scattered(context, context.modelLookup.features[feature.kind.index()], feature.cell,
                                      glm::mix(smallest, 1.0F, grown));
    if (feature.pile.good)
        instance.progress = 0; // only the lowest layer of the heap
    else if (feature.mark != ClearMark::None)
        instance.flags = scene::flag::marked;
    context.props.add(instance, EntityRef::of(EntityKind::Feature, id));
}

bool isByStillFreshWater(const SceneContext& context, Cell cell)
{
    if (context.rules.ground.waterLevels.cells.empty())
        return true;
    return std::ranges::none_of(neighbourSteps, [&](Cell step) {
        return context.landscape.land(cell + Cell::at(4 * step.x, 4 * step.y)).terrain == Terrain::Sea ||
               context.landscape.land(cell + step).terrain == Terrain::Cliff;
    });
}

/// Reeds by the water, boulders on cliffs, and drifts of grass and flowers. The game knows nothing of them.
void addDecoration(const SceneContext& context, Cell cell)
{
    constexpr float mostCells = 0.2F;
    const float lot = shareOf(hashOf(cell.x, cell.y, 3)) / mostCells;
    if (lot >= 1)
        return;
    const ModelLookup& modelLookup = context.modelLookup;
    const Terrain terrain = context.landscape.land(cell).terrain;
    const float height = context.landscape.groundAt(rootOf(cell)).y - context.landscape.waterAt(rootOf(cell));
    const float drift = scene::smoothNoise(middleOf(cell) / 6.0F, 5);
    if (height > -0.3F && height < 0.12F && drift > 0.45F && isByStillFreshWater(context, cell))
        context.props.add(scattered(context, modelLookup.reeds, cell, 1));
    else if (isCliff(context.world, cell) && lot < 0.2F && height >= 0)
        context.props.add(scattered(context, modelLookup.boulder, cell, 0.6F + drift));
    else if (terrain == Terrain::Grass && height > 0.3F && lot < drift * drift)
        context.props.add(scattered(context, drift > 0.72F ? modelLookup.flowers : modelLookup.tuft, cell, 1));
}

/// Rocks part the water on a fall's lip, and lie in the pool under it.
void addRocksOfFalls(const SceneContext& context, Area chunk)
{
    const Ground& ground = context.rules.ground;
    for (const Waterfall& fall : ground.falls) {
        for (const Cell cell : Area::around(fall.foot, fall.width).within(chunk)) {
            const auto falls = [&](Cell step) {
                return onMap(context.world, cell + step) && isWaterfall(ground, cell + step);
            };
            const bool atTheSide = !isWater(ground.cells[cell].terrain);
            if (shareOf(hashOf(cell.x, cell.y, 8)) > (atTheSide ? 0.6F : 0.17F) ||
                ground.cells[cell].terrain == Terrain::Cliff || occupantsOf(context.world, cell) != Occupants{} ||
                context.world.state.surface[cell].road || std::ranges::none_of(neighbourSteps, falls))
                continue;
            Instance rock = scattered(context, context.modelLookup.boulder, cell, atTheSide ? 1.5F : 1.1F);
            rock.position.y = std::max(rock.position.y, context.landscape.waterAt(middleOf(cell)) - 0.1F);
            context.props.add(rock);
        }
    }
}

/// In tiles of two cells a side, wherever a corner lies under it. The ground hides the rest, and so draws the shore.
void addFloodwater(const SceneContext& context, Cell origin)
{
    const World& world = context.world;
    const Flood flood = presentFlood(world);
    if (flood.hardship == nullptr)
        return;
    for (const Cell cell : chunkArea(origin)) {
        if (cell.x % 2 == 0 || cell.y % 2 == 0)
            continue;
        const int risen = flood.levelAt(world, cell);
        const int level = waterLevelAt(world.rules->ground, cell) + risen;
        const auto isUnder = [&](Cell step) { return heightAt(world, cell + step) < level; };
        if (risen > 0 && std::ranges::any_of(neighbourSteps, isUnder))
            context.props.add(
                context.modelLookup.floodwater.at({cell.x, static_cast<float>(level) / heightPerCell, cell.y}));
    }
}

/// Veins of its colour show where the ground is bare.
void addLode(const SceneContext& context, const Lode& lode, Area chunk)
{
    constexpr float mostCells = 0.45F;
    const World& world = context.world;
    const std::uint32_t colour = context.rules[lode.mineral].colour;
    for (const Cell cell : Area::around(lode.middle, context.rules.valley.lodeRadius).within(chunk)) {
        if (!liesOn(context.rules, lode, cell) || shareOf(hashOf(cell.x, cell.y, 7)) > mostCells ||
            occupantsOf(world, cell) != Occupants{} || world.state.surface[cell].road)
            continue;
        Instance vein = scattered(context, context.modelLookup.lode, cell, 1);
        vein.tint = {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
                     static_cast<std::uint8_t>(colour)};
        context.props.add(vein);
    }
}

/// Woods past the map's edge, of the kinds and about the density that grow inside it.
void addOuterWoods(const SceneContext& context, Cell origin)
{
    std::vector<Look> trees;
    for (const FeatureRule& rule : context.rules.features) {
        if (rule.type == FeatureClass::Tree)
            trees.push_back(context.modelLookup.features[context.rules.features.kindOf(rule).index()]);
    }
    constexpr float treesInCell = 0.26F / 100; // for each percent of woodland
    for (const Cell cell : chunkArea(origin)) {
        const std::uint64_t bits = hashOf(cell.x, cell.y, 4);
        const Land& land = context.landscape.land(cell);
        if (trees.empty() || land.terrain != Terrain::Grass || context.landscape.water().offshoreAt(cell) > 0.02F ||
            shareOf(bits) >= static_cast<float>(land.woodland) * treesInCell)
            continue;
        const float grove = 0.75F * scene::smoothNoise(middleOf(cell) / 19.0F, 6) + 0.25F * shareOf(bits + 1);
        const auto kind =
            static_cast<std::size_t>(grove * grove * static_cast<float>(trees.size()) * 1.5F) % trees.size();
        context.props.add(scattered(context, trees[kind], cell, 1));
    }
}

} // namespace

void addWildScenery(const SceneContext& context, Cell origin)
{
    const World& world = context.world;
    if (!onMap(world, origin)) {
        addOuterWoods(context, origin);
        return;
    }
    addFloodwater(context, origin);
    addRocksOfFalls(context, chunkArea(origin).within(mapArea(world)));
    context.landscape.water().addSpray(chunkArea(origin), context.props);
    addRoadScenery(context, origin);
    for (const Cell cell : chunkArea(origin)) {
        const Occupants& occupants = occupantsOf(world, cell);
        const Surface& surface = world.state.surface[cell];
        if (occupants.feature)
            addFeature(context, occupants.feature);
        if (occupants == Occupants{} && !surface.road && surface.wear < wornPath)
            addDecoration(context, cell);
    }
    for (const Lode& lode : world.state.valley.lodes) {
        if (lode.mineral)
            addLode(context, lode, chunkArea(origin).within(mapArea(world)));
    }
}

} // namespace steading::scene_builder
