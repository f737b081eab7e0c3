#include "game/sim/systems/farms.h"

#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/hazards.h"
#include "game/sim/systems/upkeep.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int lastSowingMonth = 3;
constexpr int sowingWarmth = 20; ///< Tenths of a degree, like the next.
constexpr int killingFrost = -15;
constexpr int tiredSoil = 55;
constexpr int carePerStint = 8;
constexpr int roundsPerYear = 4;

bool canGrow(const World& world, const Building& farm, const CropRule& crop)
{
    return crop.isTree() == (*world.rules)[farm.kind].orchard &&
           world.state.town.seeds[world.rules->crops.kindOf(crop)];
}

/// Something that the town wants, other than last year's, and on tired soil something that mends it.
CropKind chooseCrop(World& world, const Building& building)
{
    if (building.farm.chosenCrop)
        return building.farm.chosenCrop;
    std::pair best(0, CropKind{});
    for (const CropRule& crop : world.rules->crops) {
        const CropKind kind = world.rules->crops.kindOf(crop);
        if (!canGrow(world, building, crop) || (!crop.isTree() && targetMet(world, crop.yield.good)))
            continue;
        const int merit =
            (kind != building.farm.crop ? 100 : 0) + (building.farm.soil < tiredSoil && crop.soilChange > 0 ? 200 : 0);
        best = std::max(best, std::pair(merit + world.state.random.farms.between(1, 99), kind));
    }
    return best.second;
}

void beginYear(World& world, Building& building)
{
    constexpr int rotationGain = 5;
    Farm& farm = building.farm;
    if (farm.sown > 0) {
        farm.phase = farm.sown < building.area.cellCount() ? FarmPhase::Sowing : FarmPhase::Growing;
        return;
    }
    const CropKind crop = chooseCrop(world, building);
    if (!crop)
        return;
    const int change = (*world.rules)[crop].soilChange;
    nudge(farm.soil, crop == farm.crop || change > 0 ? change : change / 2 + rotationGain);
    farm.crop = crop;
    farm.phase = FarmPhase::Sowing;
}

/// An orchard's trees stay for next year.
void endYear(World& world, Building& building)
{
    Farm& farm = building.farm;
    farm.phase = FarmPhase::Fallow;
    farm.sown = (*world.rules)[building.kind].orchard ? farm.sown : 0;
    farm.reaped = farm.growth = farm.care = 0;
    building.sickness = 0;
    stamp(world, building.area);
}

void grow(World& world, Building& building, const Elapsed& elapsed)
{
    constexpr int shownSteps = 50;
    Farm& farm = building.farm;
    const CropRule& crop = (*world.rules)[farm.crop];
    nudge(farm.care, -elapsed.beats(buildingBeat));
    if (world.state.weather.temperature < crop.leastWarmth * 10 ||
        farm.treeMonths < crop.bearsAfterYears * monthsPerYear)
        return;
    const int before = farm.growth;
    nudge(farm.growth, elapsed.rounded(buildingBeat).beats(crop.growMonths * ticksPerMonth / fullGrowth), fullGrowth);
    if (farm.growth / shownSteps != before / shownSteps)
        stamp(world, building.area);
}

void updateCrop(World& world, BuildingId id, const Elapsed& elapsed)
{
    constexpr int fallowGain = 1;
    Building& building = world.state.buildings[id];
    Farm& farm = building.farm;
    const int month = monthOf(world.state.tick);
    const int temperature = world.state.weather.temperature;
    if (const int months = elapsed.beats(ticksPerMonth);
        months > 0 && farm.sown > 0 && (*world.rules)[building.kind].orchard) {
        nudge(farm.treeMonths, months, 255);
        stamp(world, building.area);
    } else if (farm.phase == FarmPhase::Fallow && month > lastSowingMonth && month < 9) {
        nudge(farm.soil, fallowGain * months);
    }

    if (farm.phase == FarmPhase::Fallow) {
        if (month <= lastSowingMonth && temperature >= sowingWarmth && !tallyOf(world, id).staff.empty())
            beginYear(world, building);
        return;
    }
    if (farm.phase == FarmPhase::Sowing && month > lastSowingMonth + 1)
        farm.phase = FarmPhase::Growing;
    if (farm.phase == FarmPhase::Growing ||
        (farm.phase == FarmPhase::Sowing && farm.sown * 3 > building.area.cellCount()))
        grow(world, building, elapsed);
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

/// From those that the town has spare, or else a pair from a pasture that can give one.
void stockPasture(World& world, Building& pasture)
{
    constexpr int pair = 2;
    Farm& farm = pasture.farm;
    const auto wanted = [&](LivestockKind kind) { return !farm.chosenLivestock || farm.chosenLivestock == kind; };
    for (const LivestockRule& rule : world.rules->livestock) {
        const LivestockKind kind = world.rules->livestock.kindOf(rule);
        if (std::uint16_t& spare = world.state.town.spareAnimals[kind]; spare > 0 && wanted(kind)) {
            farm.animals = farm.livestock == kind ? farm.animals : 0;
            farm.livestock = kind;
            const int moved = std::min<int>(spare, grazingLimit(*world.rules, pasture));
            nudge(spare, -moved, 0xFFFF);
            nudge(farm.animals, moved, 0xFFFF);
            return;
        }
    }
    const BuildingId donor =
        buildingsIn(world, Role::Farm).nearest(pasture.door, world.rules->body.longestWalk, [&](BuildingId id) {
            const Building& other = world.state.buildings[id];
            return other.farm.animals >= 2 * pair && other.sickness == 0 && wanted(other.farm.livestock);
        });
    if (donor) {
        Farm& giving = world.state.buildings[donor].farm;
        giving.animals -= pair;
        farm.livestock = giving.livestock;
        farm.animals = pair;
    }
}

void updatePasture(World& world, BuildingId id, const Elapsed& elapsed)
{
    Building& pasture = world.state.buildings[id];
    Farm& farm = pasture.farm;
    if (tallyOf(world, id).staff.empty())
        return;
    if (farm.animals < 2)
        stockPasture(world, pasture);
    if (farm.animals == 0)
        return;
    nudge(farm.growth, elapsed.rounded(buildingBeat).beats(ticksPerYear / roundsPerYear / fullGrowth), fullGrowth);
    const int months = elapsed.beats(ticksPerMonth);
    if (months > 0 && farm.animals >= 2 && pasture.sickness == 0) {
        const int limit = grazingLimit(*world.rules, pasture);
        const std::int64_t rate = std::int64_t{farm.animals} * (*world.rules)[farm.livestock].breeding * months;
        nudge(farm.animals, roundByChance(world.state.random.farms, rate, 100 * monthsPerYear), limit + limit / 4 + 1);
    }
}

Cell nthCell(Area area, int place)
{
    return area.min + Cell::at(place % area.width(), place / area.width());
}

FarmWork nextPastureWork(World& world, const Building& pasture, int working)
{
    const Farm& farm = pasture.farm;
    if (farm.animals == 0)
        return {.reason = Reason::NoAnimals};
    const bool due = farm.animals > grazingLimit(*world.rules, pasture) || farm.growth == fullGrowth;
    if (!due || working > 0)
        return {.reason = Reason::OutOfSeason};
    return {Task::Herd, nthCell(pasture.area, world.state.random.farms.below(pasture.area.cellCount()))};
}

FarmWork whyFallow(const World& world, const Building& building)
{
    const auto grown = [&](const CropRule& crop) { return canGrow(world, building, crop); };
    const auto first = std::ranges::find_if(world.rules->crops, grown);
    if (first == world.rules->crops.end())
        return {.reason = Reason::NoSeed};
    const bool wanted = std::ranges::any_of(
        world.rules->crops, [&](const CropRule& crop) { return grown(crop) && !targetMet(world, crop.yield.good); });
    return wanted ? FarmWork{.reason = Reason::OutOfSeason}
                  : FarmWork{.reason = Reason::TargetMet, .good = first->yield.good};
}

} // namespace

void updateFarm(World& world, BuildingId id, const Elapsed& elapsed)
{
    const Work work = (*world.rules)[world.state.buildings[id].kind].work;
    if (world.state.buildings[id].sickness > 0)
        runSickness(world, id, elapsed.beats(buildingBeat));
    if (work == Work::Farm)
        updateCrop(world, id, elapsed);
    else if (work == Work::Herd)
        updatePasture(world, id, elapsed);
}

FarmWork nextFarmWork(World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const Farm& farm = building.farm;
    const int working = tallyOf(world, id).spotsTaken;
    if ((*world.rules)[building.kind].work == Work::Herd)
        return nextPastureWork(world, building, working);
    const int ahead = working * world.rules->town.cellsPerStint;
    if (farm.phase == FarmPhase::Sowing && farm.sown + ahead < building.area.cellCount())
        return {Task::Sow, nthCell(building.area, farm.sown + ahead)};
    if (farm.phase == FarmPhase::Reaping && farm.reaped + ahead < farm.sown)
        return {Task::Reap, nthCell(building.area, farm.reaped + ahead)};
    if (farm.phase == FarmPhase::Growing && farm.sown > 0 && farm.care + working * carePerStint <= 100 - carePerStint)
        return {Task::Tend, nthCell(building.area, world.state.random.farms.below(farm.sown))};
    return farm.phase == FarmPhase::Fallow ? whyFallow(world, building) : FarmWork{.reason = Reason::OutOfSeason};
}

void sow(World& world, BuildingId id)
{
    Building& building = world.state.buildings[id];
    if (building.farm.phase != FarmPhase::Sowing)
        return;
    nudge(building.farm.sown, world.rules->town.cellsPerStint, building.area.cellCount());
    if (building.farm.sown == building.area.cellCount())
        building.farm.phase = FarmPhase::Growing;
    stamp(world, building.area);
}

void tend(World& world, BuildingId id)
{
    nudge(world.state.buildings[id].farm.care, carePerStint);
}

void reap(World& world, BuildingId id, Cell spot)
{
    Building& building = world.state.buildings[id];
    Farm& farm = building.farm;
    if (farm.phase != FarmPhase::Reaping)
        return;
    const int cells = std::min(world.rules->town.cellsPerStint, farm.sown - farm.reaped);
    nudge(farm.reaped, cells, farm.sown);
    const Goods best = (*world.rules)[farm.crop].yield;
    const std::int64_t year = std::clamp(100 + world.state.weather.yearShift / 2, 50, 120);
    const std::int64_t share = std::int64_t{farm.growth} * (30 + farm.soil * 7 / 10) * (70 + farm.care * 3 / 10) * year;
    const Goods sheaves{best.good, roundByChance(world.state.random.farms, share * cells * best.amount,
                                                 std::int64_t{fullGrowth} * 100 * 100 * 100)};
    accountOf(world, sheaves.good).made += sheaves.amount;
    stamp(world, building.area);
    dropGoods(world, spot, sheaves);
}

std::vector<Goods> tendAnimals(World& world, BuildingId id)
{
    Building& pasture = world.state.buildings[id];
    Farm& farm = pasture.farm;
    if (farm.animals == 0)
        return {};
    const LivestockRule& rule = (*world.rules)[farm.livestock];
    if (farm.animals > grazingLimit(*world.rules, pasture)) {
        --farm.animals;
        return rule.carcass;
    }
    const int growth = std::exchange(farm.growth, 0);
    return {{rule.produce.good, rule.produce.amount * farm.animals * growth / (roundsPerYear * fullGrowth)}};
}

void ploughUnder(World& world, BuildingId id)
{
    interruptJobsAt(world, id);
    Building& building = world.state.buildings[id];
    building.farm.sown = building.farm.treeMonths = 0;
    endYear(world, building);
}

void emptyPasture(World& world, BuildingId id)
{
    interruptJobsAt(world, id);
    Farm& farm = world.state.buildings[id].farm;
    if (farm.livestock)
        nudge(world.state.town.spareAnimals[farm.livestock], farm.animals, 0xFFFF);
    farm.animals = farm.growth = 0;
    farm.livestock = {};
}

} // namespace steading
