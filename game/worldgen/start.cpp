#include "game/worldgen/start.h"

#include "game/sim/behaviours/registry.h"
#include "game/worldgen/founding.h"
#include "game/worldgen/lands/blur.h"
#include "game/worldgen/lands/shape_land.h"
#include "game/worldgen/terrain.h"
#include "game/worldgen/towns/city.h"
#include "game/worldgen/towns/settling.h"
#include "game/worldgen/towns/village.h"
#include "game/worldgen/wilderness.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace steading {
namespace {

constexpr std::array<int, enumSize<MapSize>> mapSides{256, 384, 512, 1024, 2048};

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
                                                              {10'240, MapSize::Huge, 192'000, 8, 110},
                                                              {102'400, MapSize::Vast, 160'000, 8, 110}}};

TerrainPlan planTerrain(const Start& start)
{
    const TownPlan* town = start.town ? &townPlans[indexOf(*start.town)] : nullptr;
    const int side = mapSideOf(start);
    const bool mountains = !town && start.terrain == Relief::Mountains;
    return {.seed = start.seed,
            .side = side,
            .peak = town              ? town->peak
                    : mountains       ? 38
                    : start.heightmap ? 30
                                      : 17,
            .lakes = 1 + side * side / (town ? 60'000 : 30'000),
            .forest = town && town->map >= MapSize::Huge ? 66 : 54,
            .townRadius = town ? town->radius : 64,
            .ridged = mountains};
}

Landscape landscapeOf(const Start& start, TerrainPlan plan, unsigned threads)
{
    if (start.town || start.terrain == Relief::Valleys || start.terrain == Relief::Mountains)
        return shapeValley(plan, threads);
    if (plan.heightmap)
        blur(*plan.heightmap, 1);
    const auto draft = start.terrain == Relief::Coast       ? draftCoast
                       : start.terrain == Relief::Highlands ? draftHighlands
                                                            : draftLakes;
    return shapeLand(plan, draft(plan, threads), threads);
}

template <class Rule>
std::string keysOf(const Table<Rule>& table)
{
    return fmt::format("{}", fmt::join(table.keys(), ", "));
}

Result<> report(const FoundingProgress& progress, FoundingStep step, int percent)
{
    if (progress && !progress(step, percent))
        return Error{"the founding was given up"};
    return {};
}

/// The founders with their cart, or a ready-made village.
Result<World> foundVillage(Rules rules, const Start& start, Cell centre, const FoundingProgress& progress)
{
    // Building a village takes about as long as all that comes before it.
    const int beforeTown = start.town ? 50 : 95;
    World world = emptyWorld(std::make_shared<const Rules>(std::move(rules)), start, centre);
    if (Result<> wanted = report(progress, FoundingStep::Wilderness, beforeTown * 2 / 3); !wanted)
        return wanted.error();
    RandomStream random = RandomStream::of(start.seed, 0);
    growWilderness(world, random);
    if (Result<> wanted = report(progress, FoundingStep::Town, beforeTown); !wanted)
        return wanted.error();

    if (!start.town)
        addFounders(world, world.rules->starts.find(start.difficulty));
    else if (Result<> built = buildVillage(world, townPlans[indexOf(*start.town)].people, random); !built)
        return built.error();
    return world;
}

Result<World> foundCity(Rules rules, const Start& start, const FoundingProgress& progress)
{
    const TownPlan& town = townPlans[indexOf(*start.town)];
    const CityPlan plan = planCity(rules.ground, start.seed, town.people);
    zoneWoods(rules.ground, plan);
    enrichSoil(rules.ground, plan);
    World world = emptyWorld(std::make_shared<const Rules>(std::move(rules)), start, plan.centre());
    RandomStream random = RandomStream::of(start.seed, 0);
    const auto onProgress = [&](int percent) { return report(progress, FoundingStep::Town, 40 + percent * 2 / 5); };
    if (Result<> built = buildCity(world, plan, random, onProgress); !built)
        return built.error();
    if (Result<> wanted = report(progress, FoundingStep::Wilderness, 80); !wanted)
        return wanted.error();

    growWilderness(world, random);
    thickenWoods(world, random, town.features);
    driveOffHerds(world);
    return world;
}

} // namespace

int mapSideOf(const Start& start)
{
    return mapSides[indexOf(start.town ? townPlans[indexOf(*start.town)].map : start.map)];
}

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
    if (rules && !rules->pressures.find(start.pressure))
        return Error{"'%1' is not a pressure; choose from %2", start.pressure, keysOf(rules->pressures)};
    return rules;
}

Result<World> foundWorld(const Start& start, unsigned threads, const FoundingProgress& progress)
{
    Result<Rules> rules = rulesOf(start);
    if (!rules)
        return rules.error();
    TerrainPlan plan = planTerrain(start);
    if (start.heightmap)
        plan.heightmap = reliefOfPicture(*start.heightmap, plan.side + 1,
                                         start.terrain == Relief::Coast ? Margin::Sunken : Margin::Mirrored);
    if (Result<> wanted = report(progress, FoundingStep::Land, 5); !wanted)
        return wanted.error();

    Landscape valley = landscapeOf(start, std::move(plan), threads);
    rules->ground = std::move(valley.ground);
    const bool isCity = start.town && townPlans[indexOf(*start.town)].people >= boroughPeople;
    Result<World> world = isCity ? foundCity(*std::move(rules), start, progress)
                                 : foundVillage(*std::move(rules), start, valley.centre, progress);
    if (world)
        world->events.clear();
    return world;
}

} // namespace steading
