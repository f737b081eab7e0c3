#include "game/world/town/surroundings.h"

#include "game/base/random.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading {

Cell prevailingWind(std::uint64_t seed)
{
    constexpr std::uint64_t streamOfTheWind = 999;
    RandomStream random = RandomStream::of(seed, streamOfTheWind);
    return neighbourSteps[static_cast<std::size_t>(random.below(neighbourSteps.size()))];
}

Stack stackAt(const World& world, BuildingKind kind, Sense sense, Cell cell)
{
    Stack stack;
    const Emitted emitted = (*world.rules)[kind].emits[indexOf(sense)];
    const PlaceIndex<Building>& sources = world.derived.sources[kind.index()];
    if (emitted.points == 0 || sources.empty())
        return stack;
    const Cell wind = prevailingWind(world);
    sources.anyIn(Area::around(cell, emitted.furthest()), [&](Placed<Building> source) {
        stack.add(feltAt(emitted, cell - source.cell, wind));
        return false;
    });
    return stack;
}

int beautyOfTreesAt(const World& world, Cell cell)
{
    const SurroundingsTuning& tuning = world.rules->surroundings;
    if (tuning.treesForAPoint == 0)
        return 0;
    const int trees = world.derived.ripe[indexOf(FeatureClass::Tree)].countIn(Area::around(cell, tuning.treeReach));
    return std::min(trees / tuning.treesForAPoint, tuning.mostFromTrees);
}

int beautyOfWaterAt(const World& world, Cell cell)
{
    const SurroundingsTuning& tuning = world.rules->surroundings;
    const Grid<Land>& land = world.rules->ground.cells;
    // Water lies in broad bodies, so a look in each of eight directions finds it.
    for (int away = 1; away <= tuning.waterReach; ++away)
        for (const Cell step : neighbourSteps)
            if (const Cell seen = cell + Cell::at(step.x * away, step.y * away);
                land.contains(seen) && isWater(land[seen].terrain))
                return (tuning.water * (tuning.waterReach - away + 1) + tuning.waterReach - 1) / tuning.waterReach;
    return 0;
}

Surroundings surroundingsAt(const World& world, Cell cell, std::vector<Contribution>* contributions)
{
    Surroundings here{.trees = beautyOfTreesAt(world, cell), .water = beautyOfWaterAt(world, cell)};
    here.points[indexOf(Sense::Beauty)] = here.trees + here.water;
    for (const BuildingKind kind : world.rules->surroundings.sources) {
        if (world.derived.sources[kind.index()].empty())
            continue;
        for (const Sense sense : allSenses) {
            const Stack stack = stackAt(world, kind, sense, cell);
            here.points[indexOf(sense)] += stack.points();
            if (contributions && stack.points() > 0)
                contributions->push_back({kind, sense, stack.count, stack.points()});
        }
    }
    return here;
}

int nuisanceFrom(const World& world, const BuildingRule& rule, Cell source, Cell cell)
{
    int felt = 0;
    for (const Sense sense : {Sense::Smoke, Sense::Stench, Sense::Noise})
        felt += feltAt(rule.emits[indexOf(sense)], cell - source, prevailingWind(world));
    return felt;
}

int happinessFrom(int balance, const StandingRule& standing)
{
    constexpr int mostNoticed = 50;
    return std::clamp(balance, -mostNoticed, mostNoticed) * standing.cares / 100;
}

} // namespace steading
