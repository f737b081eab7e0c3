#include "game/worldgen/start.h"

#include "game/sim/behaviours/registry.h"
#include "game/worldgen/founding.h"
#include "game/worldgen/ready_town.h"
#include "game/worldgen/terrain.h"
#include "game/worldgen/wilderness.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace steading {
namespace {

constexpr std::array<int, enumSize<MapSize>> mapSides{256, 384, 512, 1024};

struct TownPlan {
    int people;
    MapSize map;
    std::size_t features;
    int peak;
    int radius;
};
constexpr std::array<TownPlan, enumSize<TownSize>> townPlans{{{30, MapSize::Small, 0, 15, 64},
                                                              {120, MapSize::Small, 0, 15, 70},
                                                              {1024, MapSize::Large, 28'000, 11, 110},
                                                              {10'240, MapSize::Huge, 192'000, 8, 110}}};

TerrainPlan planTerrain(const Start& start)
{
    const TownPlan* town = start.town ? &townPlans[indexOf(*start.town)] : nullptr;
    const int side = mapSides[indexOf(town ? town->map : start.map)];
    const bool mountains = !town && start.terrain == Relief::Mountains;
    return {.seed = start.seed,
            .side = side,
            .peak = town              ? town->peak
                    : mountains       ? 38
                    : start.heightmap ? 30
                                      : 17,
            .lakes = 1 + side * side / (town ? 60'000 : 30'000),
            .forest = town && town->map == MapSize::Huge ? 66 : 54,
            .townRadius = town ? town->radius : 64,
            .ridged = mountains};
}

template <class Rule>
std::string keysOf(const Table<Rule>& table)
{
    return fmt::format("{}", fmt::join(table.keys(), ", "));
}

} // namespace

Result<Rules> rulesOf(const Start& start)
{
    std::vector<RuleText> added = start.mod;
    if (!start.ownRules.text.empty())
        added.push_back(start.ownRules);
    Result<Rules> rules = loadRules(added);
    if (rules && !rules->climates.find(start.climate))
        return Error{"'%1' is not a climate; choose from %2", start.climate, keysOf(rules->climates)};
    if (rules && !rules->starts.find(start.difficulty))
        return Error{"'%1' is not a start; choose from %2", start.difficulty, keysOf(rules->starts)};
    return rules;
}

Result<World> foundWorld(const Start& start, unsigned threads, const FoundingProgress& progress)
{
    // Building a town takes about as long as all that comes before it.
    const int beforeTown = start.town ? 50 : 95;
    const auto goOn = [&](FoundingStep step, int percent) { return !progress || progress(step, percent); };
    const Error givenUp{"the founding was given up"};
    Result<Rules> rules = rulesOf(start);
    if (!rules)
        return rules.error();
    TerrainPlan plan = planTerrain(start);
    if (start.heightmap) {
        Result<Grid<int>> heights = decodeHeightmap(*start.heightmap, plan.side + 1);
        if (!heights)
            return heights.error();
        plan.heightmap = *std::move(heights);
    }
    if (!goOn(FoundingStep::Land, 5))
        return givenUp;

    Valley valley = shapeValley(plan, threads);
    rules->ground = std::move(valley.ground);
    World world = emptyWorld(std::make_shared<const Rules>(*std::move(rules)), start, valley.centre);
    if (!goOn(FoundingStep::Wilderness, beforeTown * 2 / 3))
        return givenUp;

    RandomStream random = RandomStream::of(start.seed, 0);
    growWilderness(world, random);
    if (!goOn(FoundingStep::Town, beforeTown))
        return givenUp;

    if (start.town) {
        const TownPlan& town = townPlans[indexOf(*start.town)];
        const auto onDistrict = [&](int percent) -> Result<> {
            return goOn(FoundingStep::Town, beforeTown + percent * (100 - beforeTown) / 100) ? Result<>() : givenUp;
        };
        if (Result<> built = buildTown(world, town.people, random, onDistrict); !built)
            return built.error();
        thickenWoods(world, random, town.features);
    } else {
        addFounders(world, world.rules->starts.find(start.difficulty));
    }
    world.events.clear();
    return world;
}

} // namespace steading
