#include "game/worldgen/wilderness.h"

#include "game/profile/zone.h"
#include "game/sim/systems/nature/plants.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"
#include "game/worldgen/noise.h"

namespace steading {
namespace {

Cell randomCell(Area area, RandomStream& random)
{
    const int x = random.between(area.min.x, area.max.x);
    return Cell::at(x, random.between(area.min.y, area.max.y));
}

template <class Visit>
void forEachChunk(const World& world, const Visit& visit)
{
    for (const Cell chunk : world.derived.chunkStamps.area()) {
        const Cell corner = Cell::at(chunk.x * chunkSide, chunk.y * chunkSide);
        visit(Area{corner, corner + Cell{chunkSide - 1, chunkSide - 1}}.within(mapArea(world)));
    }
}

/// Mostly the kind that its grove favours. The groves are squares, bent out of true by noise.
FeatureKind kindAt(const World& world, Cell cell, FeatureClass type, RandomStream& random)
{
    constexpr int groveSide = 22;
    if (type != FeatureClass::Tree || random.chance(1, 4))
        return randomKindOf(*world.rules, type, random);
    const auto bent = [&](int along, std::uint64_t field) {
        return static_cast<std::uint64_t>(
            (along + groveSide + noise(world.state.seed + field, cell, groveSide) * 12 / unit) / groveSide);
    };
    RandomStream grove = RandomStream::of(world.state.seed, bent(cell.x, 0) << 32 | bent(cell.y, 1));
    return randomKindOf(*world.rules, type, grove);
}

/// At some point of its life.
void addWild(World& world, Cell cell, FeatureClass type, RandomStream& random)
{
    const FeatureKind kind = kindAt(world, cell, type, random);
    if (!kind)
        return;
    const FeatureRule& rule = (*world.rules)[kind];
    const int age = random.between(1, std::max(rule.lifeMonths, 1));
    const int growth = age < rule.growMonths ? age * fullGrowth / rule.growMonths : fullGrowth;
    addFeature(world, {.cell = cell,
                       .ageMonths = static_cast<std::uint32_t>(rule.lifeMonths > 0 ? age : 0),
                       .growth = static_cast<std::uint16_t>(growth),
                       .kind = kind});
}

bool isBare(const World& world, Cell cell)
{
    return passable(world, cell) && occupantsOf(world, cell) == Occupants{} && !world.state.surface[cell].road;
}

void addOutcrop(World& world, Cell middle, FeatureClass type, int rocks, RandomStream& random)
{
    for (; rocks > 0; --rocks) {
        const Cell cell = randomCell(Area::around(middle, random.between(1, 4)), random);
        if (isBare(world, cell) && squaredDistance(cell, world.state.town.centre) > 10 * 10)
            addWild(world, cell, type, random);
    }
}

/// Enough of both within a short walk of the cart for a village to reach its first quarry and mine.
void addFoundersOutcrops(World& world, RandomStream& random)
{
    const Cell centre = world.state.town.centre;
    for (int placed = 0, attempt = 0; placed < 12 && attempt < 200; ++attempt) {
        const Cell cell = randomCell(Area::around(centre, 18 + 3 * placed), random);
        if (squaredDistance(cell, centre) > 14 * 14 && connected(world, centre, cell))
            addOutcrop(world, cell, placed++ % 3 == 2 ? FeatureClass::Iron : FeatureClass::Stone, 14, random);
    }
}

/// Where water hems the founders in, what little land they can reach must bear more.
void topUpFoundersPlants(World& world, FeatureClass type, int least, RandomStream& random)
{
    constexpr int reach = 55;
    const Cell centre = world.state.town.centre;
    const auto inReach = [&](Cell cell) {
        return walkingDistance(centre, cell) < 10 * reach && connected(world, centre, cell);
    };
    for (const Feature& feature : world.state.features)
        least -= (*world.rules)[feature.kind].type == type && inReach(feature.cell) ? 1 : 0;
    for (int attempt = 0; least > 0 && attempt < 20'000; ++attempt) {
        const Cell cell = randomCell(Area::around(centre, reach).within(mapArea(world)), random);
        if (random.chance(world.rules->ground.cells[cell].woodland, 100) && canTakeRoot(world, cell, type) &&
            inReach(cell)) {
            addWild(world, cell, type, random);
            --least;
        }
    }
}

void sowChunk(World& world, Area chunk, RandomStream& random)
{
    struct Sowing {
        FeatureClass type;
        int attempts;
    };
    for (const FeatureClass type : {FeatureClass::Stone, FeatureClass::Iron})
        if (random.chance(type == FeatureClass::Stone ? 9 : 4, 10))
            addOutcrop(world, randomCell(chunk, random), type, 10, random);
    for (const Sowing sowing :
         {Sowing{FeatureClass::Herb, 12}, Sowing{FeatureClass::Forage, 230}, Sowing{FeatureClass::Tree, 620}}) {
        for (int attempt = 0; attempt < sowing.attempts; ++attempt) {
            const Cell cell = randomCell(chunk, random);
            if (random.chance(world.rules->ground.cells[cell].woodland, 100) && canTakeRoot(world, cell, sowing.type))
                addWild(world, cell, sowing.type, random);
        }
    }
}

void stockWildlife(World& world, const WildlifeRule& rule, RandomStream& random)
{
    if (rule.marine && !world.rules->ground.hasSea)
        return;
    // One chance in each square of a herd's size, which spreads them evenly.
    const int side = squareRoot(rule.cellsPerHerd);
    for (int y = 0; y < mapArea(world).height(); y += side) {
        for (int x = 0; x < mapArea(world).width(); x += side) {
            const Cell cell =
                randomCell(Area{Cell::at(x, y), Cell::at(x + side - 1, y + side - 1)}.within(mapArea(world)), random);
            const Land land = world.rules->ground.cells[cell];
            if (rule.swims ? isWater(land.terrain) && (!rule.marine || land.terrain == Terrain::Sea)
                           : land.terrain == Terrain::Grass && random.chance(40 + land.woodland, 100))
                addHerd(world, world.rules->wildlife.kindOf(rule), cell, rule.herdSize * random.between(70, 100) / 100);
        }
    }
}

} // namespace

void growWilderness(World& world, RandomStream& random)
{
    STEADING_ZONE("grow wilderness");
    addFoundersOutcrops(world, random);
    // Chunk by chunk, so that neighbours on the map are neighbours in the table, and take their turns together.
    forEachChunk(world, [&](Area chunk) { sowChunk(world, chunk, random); });
    if (!world.rules->ground.waterLevels.cells.empty()) {
        topUpFoundersPlants(world, FeatureClass::Forage, 130, random);
        topUpFoundersPlants(world, FeatureClass::Tree, 350, random);
    }
    for (const WildlifeRule& rule : world.rules->wildlife)
        stockWildlife(world, rule, random);
}

void thickenWoods(World& world, RandomStream& random, std::size_t features)
{
    constexpr int attemptsPerRound = 64;
    const auto clearOfTown = [&](Cell cell) {
        return std::ranges::none_of(neighbourSteps, [&](Cell step) {
            return onMap(world, cell + step) &&
                   (occupantsOf(world, cell + step).building || world.state.surface[cell + step].road);
        });
    };
    for (int round = 0; round < 32 && world.state.features.size() < features; ++round) {
        forEachChunk(world, [&](Area chunk) {
            for (int attempt = 0; attempt < attemptsPerRound; ++attempt) {
                const Cell cell = randomCell(chunk, random);
                if (random.chance(world.rules->ground.cells[cell].woodland, 100) && isBare(world, cell) &&
                    clearOfTown(cell))
                    addWild(world, cell, FeatureClass::Tree, random);
            }
        });
    }
}

} // namespace steading
