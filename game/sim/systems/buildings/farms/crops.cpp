#include "game/sim/systems/buildings/farms/crops.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/sim/matching/local_stock.h"
#include "game/sim/systems/buildings/farms/soil.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/yields.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/worked_land.h"
#include "game/world/figures/flows.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"
#include "game/world/town/valley.h"

namespace steading {
namespace {

constexpr int lastSowingMonth = 3;
constexpr int sowingWarmth = 20; ///< Tenths of a degree, like the next.
constexpr int killingFrost = -15;
constexpr int tiredSoil = 55;
constexpr int carePerStint = 8;

bool canGrow(const World& world, const Building& farm, const CropRule& crop)
{
    return crop.isTree() == (*world.rules)[farm.kind].orchard &&
           world.state.town.seeds[world.rules->crops.kindOf(crop)];
}

/// Where households want no wares, all crops take their turns alike.
bool isInRotation(const Rules& rules, const CropRule& crop)
{
    return rules[crop.yield.good].storage == Storage::Food || crop.isTree() || rules.standingLadder.empty();
}

/// A crop that nobody eats gets about as many of the fields as would bring its stock up to the target, but they never
/// take more than a third between them, nor any while food is low.
CropKind chooseCropForWorkshops(World& world, const Building& field)
{
    constexpr int mostShare = 333;
    const std::int64_t cells = field.footprint.cellCount() * std::ssize(buildingsOf(world, field.kind));
    CropKind chosen;
    std::int64_t allShares = 0;
    for (const CropRule& crop : world.rules->crops) {
        const GoodKind good = crop.yield.good;
        if (isInRotation(*world.rules, crop) || !canGrow(world, field, crop) || targetMet(world, good))
            continue;
        const std::int64_t usualHarvest = cells * crop.yield.amount * 2 / 3;
        const std::int64_t share = 1 + (targetOf(world, good) - world.derived.stored[good]) * 1000 / (usualHarvest + 1);
        allShares += share;
        if (world.state.random.farms.chance(share, allShares))
            chosen = world.rules->crops.kindOf(crop);
    }
    const bool sown = chosen && !world.state.town.foodLow &&
                      world.state.random.farms.chance(std::min<std::int64_t>(allShares, mostShare), 1000);
    return sown ? chosen : CropKind{};
}

/// Something that the town wants, other than last year's, on tired soil something that mends it, and otherwise
/// what suits the valley.
CropKind chooseCrop(World& world, const Building& building)
{
    const Farm farm = farmOf(world, building);
    if (farm.chosenCrop)
        return farm.chosenCrop;
    if (const CropKind crop = chooseCropForWorkshops(world, building))
        return crop;
    const CropKind last = world.state.soil[building.footprint.middleCell()].lastCrop;
    std::pair best(0, CropKind{});
    for (const CropRule& crop : world.rules->crops) {
        const CropKind kind = world.rules->crops.kindOf(crop);
        if (!canGrow(world, building, crop) || !isInRotation(*world.rules, crop) ||
            (!crop.isTree() && targetMetAround(world, building.door, crop.yield.good)))
            continue;
        const int merit = (kind != last ? 100 : 0) + (farm.soil < tiredSoil && crop.soilChange > 0 ? 200 : 0) +
                          3 * suitabilityOf(world, kind);
        best = std::max(best, std::pair(merit + world.state.random.farms.between(1, 99), kind));
    }
    return best.second;
}

void beginYear(World& world, Building& building)
{
    Farm& farm = farmToChange(world, building);
    if (farm.sown > 0) {
        farm.phase = farm.sown < building.footprint.cellCount() ? FarmPhase::Sowing : FarmPhase::Growing;
        return;
    }
    const CropKind crop = chooseCrop(world, building);
    if (!crop)
        return;
    farm.crop = crop;
    farm.phase = FarmPhase::Sowing;
}

/// An orchard's trees stay for next year.
void endYear(World& world, Building& building)
{
    Farm& farm = farmToChange(world, building);
    farm.phase = FarmPhase::Fallow;
    farm.sown = (*world.rules)[building.kind].orchard ? farm.sown : 0;
    farm.reaped = farm.growth = farm.care = 0;
    building.sickness = 0;
    stamp(world, building.area);
}

void growCrop(World& world, Building& building, const Elapsed& elapsed)
{
    constexpr int shownSteps = 50;
    Farm& farm = farmToChange(world, building);
    const CropRule& crop = (*world.rules)[farm.crop];
    addSaturating(farm.care, -elapsed.periods(buildingPeriod));
    if (world.state.weather.temperature < crop.leastWarmth * 10 ||
        farm.treeMonths < crop.bearsAfterYears * monthsPerYear)
        return;
    const int before = farm.growth;
    addSaturating(farm.growth, elapsed.periods(crop.growMonths * ticksPerMonth / fullGrowth), fullGrowth);
    if (farm.growth / shownSteps != before / shownSteps)
        stamp(world, building.area);
}

FarmWork whyFallow(const World& world, const Building& building)
{
    const auto grown = [&](const CropRule& crop) { return canGrow(world, building, crop); };
    const auto first = std::ranges::find_if(world.rules->crops, grown);
    if (first == world.rules->crops.end())
        return {.reason = Reason::NoSeed};
    const bool wanted = std::ranges::any_of(world.rules->crops, [&](const CropRule& crop) {
        return grown(crop) && !targetMetAround(world, building.door, crop.yield.good);
    });
    return wanted ? FarmWork{.reason = Reason::OutOfSeason}
                  : FarmWork{.reason = Reason::TargetMet, .good = first->yield.good};
}

} // namespace

void updateCrop(World& world, BuildingId id, const Elapsed& elapsed)
{
    Building& building = world.state.buildings[id];
    Farm& farm = farmToChange(world, building);
    const int month = monthOf(world.state.tick);
    const int temperature = world.state.weather.temperature;
    if (const int months = elapsed.periods(ticksPerMonth);
        months > 0 && farm.sown > 0 && (*world.rules)[building.kind].orchard) {
        addSaturating(farm.treeMonths, months, 255);
        stamp(world, building.area);
    } else if (farm.phase == FarmPhase::Fallow) {
        restFarm(world, id, months);
    }

    if (farm.phase == FarmPhase::Fallow) {
        if (month <= lastSowingMonth && temperature >= sowingWarmth && !tallyOf(world, id).staff.empty())
            beginYear(world, building);
        return;
    }
    if (farm.phase == FarmPhase::Sowing && month > lastSowingMonth + 1)
        farm.phase = FarmPhase::Growing;
    if (farm.phase == FarmPhase::Growing ||
        (farm.phase == FarmPhase::Sowing && farm.sown * 3 > building.footprint.cellCount()))
        growCrop(world, building, elapsed);
    const bool lastChance = month >= 7 && temperature < (*world.rules)[farm.crop].leastWarmth * 10 + 10;
    if (farm.phase == FarmPhase::Growing && (farm.growth == fullGrowth || lastChance || month >= 9))
        farm.phase = FarmPhase::Reaping;
    if (farm.phase == FarmPhase::Reaping && (farm.growth == 0 || farm.reaped == farm.sown)) {
        endYear(world, building);
    } else if (month >= 7 && (temperature < killingFrost || month == monthsPerYear)) {
        announce(world, EventKind::CropFrozen, id).good = (*world.rules)[farm.crop].yield.good;
        endYear(world, building);
    }
}

FarmWork nextCropWork(World& world, const Building& building, int working)
{
    const Farm farm = farmOf(world, building);
    const int ahead = working * world.rules->town.cellsPerStint;
    if (farm.phase == FarmPhase::Sowing && farm.sown + ahead < building.footprint.cellCount())
        return {world.rules->task.sow, building.footprint.nthCell(farm.sown + ahead)};
    if (farm.phase == FarmPhase::Reaping && farm.reaped + ahead < farm.sown)
        return {world.rules->task.reap, building.footprint.nthCell(farm.reaped + ahead)};
    if (farm.phase == FarmPhase::Growing && farm.sown > 0 && farm.care + working * carePerStint <= 100 - carePerStint)
        return {(*world.rules)[(*world.rules)[building.kind].work].task,
                building.footprint.nthCell(world.state.random.farms.below(farm.sown))};
    return farm.phase == FarmPhase::Fallow ? whyFallow(world, building) : FarmWork{.reason = Reason::OutOfSeason};
}

void sow(World& world, BuildingId id)
{
    Building& building = world.state.buildings[id];
    Farm& farm = farmToChange(world, building);
    if (farm.phase != FarmPhase::Sowing)
        return;
    addSaturating(farm.sown, world.rules->town.cellsPerStint, building.footprint.cellCount());
    if (farm.sown == building.footprint.cellCount())
        farm.phase = FarmPhase::Growing;
    stamp(world, building.area);
}

void tend(World& world, BuildingId id)
{
    addSaturating(world.state.buildingParts.farm[id].care, carePerStint);
}

void reap(World& world, BuildingId id, Cell spot)
{
    Building& building = world.state.buildings[id];
    Farm& farm = farmToChange(world, building);
    if (farm.phase != FarmPhase::Reaping)
        return;
    const int cells = std::min(world.rules->town.cellsPerStint, farm.sown - farm.reaped);
    std::int64_t fertility = 0; // In percent, summed over the cells.
    for (int index = farm.reaped; index < farm.reaped + cells; ++index) {
        const Cell cell = building.footprint.nthCell(index);
        takeHarvest(world, cell, farm.crop);
        fertility += 30 + soilAt(*world.rules, world.state, cell) * 7 / 10;
    }
    readLand(*world.rules, world.state, id);
    addSaturating(farm.reaped, cells, farm.sown);
    const Goods best = (*world.rules)[farm.crop].yield;
    const std::int64_t year = std::clamp(100 + world.state.weather.yearShift / 2, 50, 120) *
                              percentOf(world, Lever::Harvest) * suitabilityOf(world, farm.crop) / 10'000;
    const std::int64_t share = std::int64_t{farm.growth} * fertility * (70 + farm.care * 3 / 10) * year;
    const Goods sheaves =
        withYieldLevers(world, {best.good, roundByChance(world.state.random.farms, share * best.amount,
                                                         std::int64_t{fullGrowth} * 100 * 100 * 100)});
    accountOf(world, sheaves.good).made += sheaves.amount;
    noteMade(world, id, sheaves);
    stamp(world, building.area);
    dropGoods(world, spot, sheaves);
}

bool needsPloughing(const World& world, const Building& building, CropKind chosen)
{
    const Farm farm = farmOf(world, building);
    const bool replant = (*world.rules)[building.kind].orchard || farm.phase == FarmPhase::Sowing;
    return replant && chosen && chosen != farm.crop && building.inUse();
}

void ploughUnder(World& world, BuildingId id)
{
    interruptJobsAt(world, id);
    Building& building = world.state.buildings[id];
    Farm& farm = farmToChange(world, building);
    farm.sown = farm.treeMonths = 0;
    endYear(world, building);
}

} // namespace steading
