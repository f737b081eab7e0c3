#include "game/reports/placing/farm_yield.h"

#include "game/sim/systems/nature/weather.h"
#include "game/world/edit/worked_land.h"
#include "game/world/town/levers.h"
#include "game/world/town/valley.h"

#include <algorithm>

namespace steading::reports {
namespace {

/// What a farmer who also sows and reaps keeps up.
constexpr double usualCare = 0.97;

/// The cells that are reaped, each counted by how ripe it is. It follows the calendar of `updateCrop`.
double ripeCellsOf(const WorkingYear& year, const CropRule& crop)
{
    constexpr int stepsInAMonth = 10;
    const Rules& rules = *year.world.rules;
    const double cells = year.footprint.cellCount();
    const double stint = year.toWork(year.rule.stint) + year.toWalk({}, Cell::at(rules.town.cellsPerStint + 1, 0));
    const double cellsInAStep = year.seconds() / monthsPerYear / stepsInAMonth / stint * rules.town.cellsPerStint;
    double sown = crop.isTree() ? cells : 0;
    double growth = 0;
    double reaped = 0;
    for (int step = 0; step < (monthsPerYear - 1) * stepsInAMonth; ++step) {
        const Tick tick = Tick::of(step * ticksPerMonth / stepsInAMonth);
        const int month = monthOf(tick);
        const double degrees = seasonalTemperature(rules[year.world.state.weather.climate], tick) / 10.0;
        if (month >= 7 && degrees < -1.5)
            break;
        if (month <= 4 && degrees >= 2)
            sown = std::min(cells, sown + cellsInAStep);
        if (growth >= 1 || month >= 9 || (month >= 7 && degrees < crop.leastWarmth + 1))
            reaped = std::min(sown, reaped + cellsInAStep);
        else if ((sown * 3 > cells || month > 4) && degrees >= crop.leastWarmth)
            growth += 1.0 / stepsInAMonth / crop.growMonths;
    }
    return reaped * std::min(growth, 1.0);
}

} // namespace

Output harvestOf(const WorkingYear& year, const CropRule& crop)
{
    const World& world = year.world;
    const double fertility = 0.3 + 0.007 * meanSoil(*world.rules, world.state, year.footprint);
    const double valley =
        percentOf(world, Lever::Harvest) * suitabilityOf(world, world.rules->crops.kindOf(crop)) / 1e4;
    Output output = year.nothing();
    addTo(output, crop.yield, ripeCellsOf(year, crop) * fertility * valley * usualCare);
    return output;
}

Output produceOf(const WorkingYear& year, const LivestockRule& livestock)
{
    const int animals = std::max(3, year.footprint.cellCount() / livestock.cellsEach);
    Output output = year.nothing();
    addTo(output, livestock.produce, animals);
    for (const Goods& part : livestock.carcass)
        addTo(output, part, animals * livestock.breeding / 100.0);
    return output;
}

} // namespace steading::reports
