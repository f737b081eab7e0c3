#include "game/sim/systems/nature/plants.h"

#include "game/sim/counters.h"
#include "game/sim/jobs/job.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int seedReach = 4;
constexpr int leastWarmth = 20; ///< For wild food, in tenths of a degree. Trees put on their year's growth evenly.

bool isUndergrowth(FeatureClass type)
{
    return type == FeatureClass::Forage || type == FeatureClass::Herb;
}

void spoilPile(World& world, FeatureId id, int months)
{
    Load& pile = world.state.features[id].pile;
    const std::int64_t rate =
        std::int64_t{(*world.rules)[pile.good].spoilage} * world.rules->town.pileSpoilage * months;
    const int lost = std::min<int>(
        roundByChance(world.state.random.spoilage, pile.amount * rate, 100 * 100 * monthsPerYear), pile.amount);
    if (lost == pile.amount) {
        uproot(world, id);
        return;
    }
    accountOf(world, pile.good).lost += lost;
    lighten(pile, lost);
}

/// A grown tree scatters its own kind, and shelters the wild food and herbs that grow under it.
void seedAround(World& world, Cell parent, FeatureKind kind)
{
    RandomStream& random = world.state.random.plants;
    const int roll = random.below(100);
    if (roll >= 13)
        return;
    const FeatureClass type = roll < 9 ? FeatureClass::Tree : roll < 12 ? FeatureClass::Forage : FeatureClass::Herb;
    const int dx = random.between(-seedReach, seedReach);
    const Cell cell = parent + Cell::at(dx, random.between(-seedReach, seedReach));
    if (!onMap(world, cell) || !random.chance(world.rules->ground.cells[cell].woodland, 100) ||
        !canTakeRoot(world, cell, type))
        return;
    if (type != FeatureClass::Tree)
        kind = randomKindOf(*world.rules, type, random);
    if (kind)
        addFeature(world, {.cell = cell, .kind = kind});
}

} // namespace

void ageFeature(World& world, FeatureId id, int months)
{
    Feature& feature = world.state.features[id];
    const FeatureRule& rule = (*world.rules)[feature.kind];
    if (feature.pile.amount > 0) {
        spoilPile(world, id, months);
        return;
    }
    addSaturating(feature.ageMonths, months, 0xFFFF);
    const bool inDemand = feature.mark != ClearMark::None || world.derived.featureClaims[id.index()];
    if (rule.lifeMonths > 0 && std::cmp_greater_equal(feature.ageMonths, rule.lifeMonths) && !inDemand &&
        world.state.random.plants.chance(monthsPerYear, rule.lifeMonths / 2 + monthsPerYear)) {
        removeFeature(world, id);
    } else if (rule.growMonths > 0 && feature.growth < fullGrowth) {
        if (rule.type == FeatureClass::Tree || world.state.weather.temperature >= leastWarmth) {
            addSaturating(feature.growth, months * ((fullGrowth + rule.growMonths - 1) / rule.growMonths), fullGrowth);
            reindex(world, id);
            stamp(world, {feature.cell, feature.cell});
        }
    } else if (rule.type == FeatureClass::Tree) {
        seedAround(world, feature.cell, feature.kind);
    }
}

bool canTakeRoot(const World& world, Cell cell, FeatureClass type)
{
    const Rules& rules = *world.rules;
    if (rules.ground.cells[cell].terrain != Terrain::Grass || occupantsOf(world, cell) != Occupants{} ||
        world.state.surface[cell].wear >= wornPath)
        return false;
    // Trees may touch at one corner; undergrowth keeps two cells from other undergrowth.
    const bool low = isUndergrowth(type);
    int crowding = 0;
    for (const Cell near : Area::around(cell, low ? 2 : 1).within(mapArea(world))) {
        const Occupants& there = occupantsOf(world, near);
        if (squaredDistance(cell, near) <= 2 && (there.building || there.roadwork || world.state.surface[near].road))
            return false;
        if (!there.feature)
            continue;
        const FeatureClass other = rules[world.state.features[there.feature].kind].type;
        if (low ? isUndergrowth(other) : other == type)
            crowding += low || squaredDistance(cell, near) == 1 ? 2 : 1;
    }
    return crowding < 2;
}

FeatureKind randomKindOf(const Rules& rules, FeatureClass type, RandomStream& random)
{
    FeatureKind chosen;
    int shares = 0;
    for (const FeatureRule& rule : rules.features) {
        // Whatever type a mod gives it, a pile comes only of goods that are put down.
        if (rule.type != type || rule.share == 0 || rules.features.kindOf(rule) == rules.pile)
            continue;
        shares += rule.share;
        if (random.chance(rule.share, shares))
            chosen = rules.features.kindOf(rule);
    }
    return chosen;
}

void plant(World& world, Cell cell, FeatureClass type)
{
    const FeatureKind kind = randomKindOf(*world.rules, type, world.state.random.plants);
    if (kind && canTakeRoot(world, cell, type))
        addFeature(world, {.cell = cell, .kind = kind});
}

Goods harvest(World& world, FeatureId id)
{
    const Feature feature = world.state.features[id];
    const FeatureRule& rule = (*world.rules)[feature.kind];
    if (isUndergrowth(rule.type) && feature.mark == ClearMark::None) {
        world.state.features[id].growth = 0;
        reindex(world, id);
        stamp(world, {feature.cell, feature.cell});
    } else {
        removeFeature(world, id);
        if (rule.type == FeatureClass::Tree && feature.growth > fullGrowth / 2)
            addFeature(world, {.cell = feature.cell, .growth = feature.growth, .kind = world.rules->stump});
    }
    return {rule.yield.good, rule.yield.amount * feature.growth / fullGrowth};
}

void uproot(World& world, FeatureId id)
{
    interruptHolder(world, world.derived.featureClaims[id.index()]);
    if (const Load pile = world.state.features[id].pile; pile.good)
        accountOf(world, pile.good).lost += pile.amount;
    removeFeature(world, id);
}

} // namespace steading
