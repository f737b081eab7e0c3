#include "game/sim/systems/nature/wildlife.h"

#include "game/sim/counters.h"
#include "game/sim/elapsed.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int rangeRadius = 9;
constexpr int monthsToReturn = 36;

void wander(World& world, Herd& herd)
{
    RandomStream& random = world.state.random.wildlife;
    if (world.state.tick - herd.moved < herdStride || !random.chance(1, 3))
        return;
    herd.heading = static_cast<std::uint8_t>((herd.heading + random.between(7, 9)) % 8);
    const Cell next = herd.cell + neighbourSteps[herd.heading];
    const bool open = passable(world, next) && !occupantsOf(world, next).building && !world.state.surface[next].road;
    const bool builtOver = static_cast<bool>(occupantsOf(world, herd.cell).building) && onMap(world, next) &&
                           !isWater(world.rules->ground.cells[next].terrain);
    if (builtOver || (open && squaredDistance(next, herd.range) <=
                                  std::max(rangeRadius * rangeRadius, squaredDistance(herd.cell, herd.range)))) {
        herd.from = std::exchange(herd.cell, next);
        herd.moved = world.state.tick;
    }
}

void breed(World& world, Herd& herd, const WildlifeRule& rule)
{
    RandomStream& random = world.state.random.wildlife;
    if (isCrowdedOut(world, herd)) {
        addSaturating(herd.animals, -1, 0xFFFF);
        return;
    }
    if (herd.animals < 2) {
        herd.animals = random.chance(1, monthsToReturn) ? 2 : herd.animals;
        return;
    }
    const std::int64_t room = std::max(rule.herdSize - herd.animals, 0);
    addSaturating(
        herd.animals,
        roundByChance(random, herd.animals * room * rule.breeding, std::int64_t{rule.herdSize} * 100 * monthsPerYear),
        rule.herdSize);
}

} // namespace

void updateHerd(World& world, HerdId id, const Elapsed& elapsed)
{
    Herd& herd = world.state.herds[id];
    const WildlifeRule& rule = (*world.rules)[herd.kind];
    if (!rule.swims && !world.derived.herdClaims[id.index()])
        wander(world, herd);
    for (int months = elapsed.periods(ticksPerMonth); months > 0; --months)
        breed(world, herd, rule);
}

bool isCrowdedOut(const World& world, const Herd& herd)
{
    constexpr int shyness = 9;
    return !(*world.rules)[herd.kind].swims &&
           (buildingsIn(world, BuildingRole::Home).nearest(herd.range, shyness, [](BuildingId) { return true; }) ||
            occupantsOf(world, herd.range).building);
}

bool tryCatch(World& world, HerdId id)
{
    Herd& herd = world.state.herds[id];
    const bool caught = world.state.random.wildlife.chance(3 * herd.animals, 2 * (*world.rules)[herd.kind].herdSize);
    addSaturating(herd.animals, caught ? -1 : 0, 0xFFFF);
    return caught;
}

} // namespace steading
