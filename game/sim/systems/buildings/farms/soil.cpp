#include "game/sim/systems/buildings/farms/soil.h"

#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// In each month from early summer to the middle of autumn.
constexpr int restingGain = 1;

bool mendsNow(const World& world)
{
    const int month = monthOf(world.state.tick);
    return month >= 4 && month <= 8;
}

/// An orchard changes it once, with its first fruit.
int soilChangeBy(const CropRule& crop, bool rotated)
{
    constexpr int rotationGain = 5;
    if (!rotated)
        return crop.isTree() ? 0 : crop.soilChange;
    return crop.soilChange > 0 ? crop.soilChange : crop.soilChange / 2 + rotationGain;
}

} // namespace

void takeHarvest(World& world, Cell cell, CropKind crop)
{
    const FarmedCell before = world.state.soil[cell];
    world.state.soil.set(cell, {before.change, crop});
    changeSoil(*world.rules, world.state, cell, soilChangeBy((*world.rules)[crop], crop != before.lastCrop));
}

void restFarm(World& world, BuildingId id, int months)
{
    if (months == 0 || !mendsNow(world))
        return;
    for (const Cell cell : world.state.buildings[id].footprint.cells())
        changeSoil(*world.rules, world.state, cell, restingGain * months);
    readLand(*world.rules, world.state, id);
}

void restOpenLand(World& world)
{
    constexpr auto secondsPerMonth = static_cast<std::size_t>(ticksPerMonth / ticksPerSecond);
    if (!mendsNow(world))
        return;
    State& state = world.state;
    const auto second = static_cast<std::size_t>(state.tick.value % ticksPerMonth / ticksPerSecond);
    for (const StoredPatch& patch : state.soil.patches) {
        if (patch.slot % secondsPerMonth != second)
            continue;
        for (const Cell cell : SparseGrid<FarmedCell>::areaOf(patch).within(mapArea(world)))
            if (state.soil[cell].change < 0 && !state.buildingParts.farm.find(occupantsOf(world, cell).building))
                changeSoil(*world.rules, state, cell, restingGain);
    }
}

} // namespace steading
