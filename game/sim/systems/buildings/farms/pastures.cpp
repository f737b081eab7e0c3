#include "game/sim/systems/buildings/farms/pastures.h"

#include "game/sim/counters.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int roundsPerYear = 4;

/// From those that the town has spare, or else a pair from a pasture that can give one.
void stockPasture(World& world, Building& pasture)
{
    constexpr int pair = 2;
    Farm& farm = farmToChange(world, pasture);
    const auto wanted = [&](LivestockKind kind) { return !farm.chosenLivestock || farm.chosenLivestock == kind; };
    for (const LivestockRule& rule : world.rules->livestock) {
        const LivestockKind kind = world.rules->livestock.kindOf(rule);
        if (std::uint16_t& spare = world.state.town.spareAnimals[kind]; spare > 0 && wanted(kind)) {
            farm.animals = farm.livestock == kind ? farm.animals : 0;
            farm.livestock = kind;
            const int moved = std::min<int>(spare, grazingLimit(world, pasture));
            addSaturating(spare, -moved, 0xFFFF);
            addSaturating(farm.animals, moved, 0xFFFF);
            return;
        }
    }
    const BuildingId donor =
        buildingsIn(world, BuildingRole::Farm).nearest(pasture.door, world.rules->body.longestWalk, [&](BuildingId id) {
            const Building& other = world.state.buildings[id];
            const Farm flock = farmOf(world, other);
            return flock.animals >= 2 * pair && other.sickness == 0 && wanted(flock.livestock);
        });
    if (donor) {
        Farm& giving = world.state.buildingParts.farm[donor];
        giving.animals -= pair;
        farm.livestock = giving.livestock;
        farm.animals = pair;
    }
}

} // namespace

void updatePasture(World& world, BuildingId id, const Elapsed& elapsed)
{
    Building& pasture = world.state.buildings[id];
    Farm& farm = farmToChange(world, pasture);
    if (tallyOf(world, id).staff.empty())
        return;
    if (farm.animals < 2)
        stockPasture(world, pasture);
    if (farm.animals == 0)
        return;
    addSaturating(farm.growth, elapsed.periods(ticksPerYear / roundsPerYear / fullGrowth), fullGrowth);
    const int months = elapsed.periods(ticksPerMonth);
    if (months > 0 && farm.animals >= 2 && pasture.sickness == 0) {
        const int limit = grazingLimit(world, pasture);
        const std::int64_t rate = std::int64_t{farm.animals} * (*world.rules)[farm.livestock].breeding * months;
        addSaturating(farm.animals, roundByChance(world.state.random.farms, rate, 100 * monthsPerYear),
                      limit + limit / 4 + 1);
    }
}

FarmWork nextPastureWork(World& world, const Building& pasture, int working)
{
    const Farm farm = farmOf(world, pasture);
    if (farm.animals == 0)
        return {.reason = Reason::NoAnimals};
    const bool due = farm.animals > grazingLimit(world, pasture) || farm.growth == fullGrowth;
    if (!due || working > 0)
        return {.reason = Reason::OutOfSeason};
    return {(*world.rules)[(*world.rules)[pasture.kind].work].task,
            pasture.footprint.nthCell(world.state.random.farms.below(pasture.footprint.cellCount()))};
}

std::vector<Goods> tendAnimals(World& world, BuildingId id)
{
    Building& pasture = world.state.buildings[id];
    Farm& farm = farmToChange(world, pasture);
    if (farm.animals == 0)
        return {};
    const LivestockRule& rule = (*world.rules)[farm.livestock];
    if (farm.animals > grazingLimit(world, pasture)) {
        --farm.animals;
        return rule.carcass;
    }
    const int growth = std::exchange(farm.growth, 0);
    return {{rule.produce.good, rule.produce.amount * farm.animals * growth / (roundsPerYear * fullGrowth)}};
}

bool needsEmptying(const World& world, const Building& pasture, LivestockKind chosen)
{
    return chosen && chosen != farmOf(world, pasture).livestock && pasture.inUse();
}

void emptyPasture(World& world, BuildingId id)
{
    interruptJobsAt(world, id);
    Farm& farm = world.state.buildingParts.farm[id];
    if (farm.livestock)
        addSaturating(world.state.town.spareAnimals[farm.livestock], farm.animals, 0xFFFF);
    farm.animals = farm.growth = 0;
    farm.livestock = {};
}

bool keepsAnimals(const World& world, LivestockKind kind)
{
    return world.state.town.spareAnimals[kind] > 0 ||
           std::ranges::any_of(world.state.buildingParts.farm.parts,
                               [&](const Farm& farm) { return farm.livestock == kind && farm.animals >= 2; });
}

} // namespace steading
