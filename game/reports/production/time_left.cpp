#include "game/reports/production/time_left.h"

#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/nature/weather.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace steading::reports {
namespace {

/// By the month's place in the year.
using MonthlyUse = std::array<double, monthsPerYear>;

std::size_t placeInYear(Ticks month)
{
    return static_cast<std::size_t>(month % monthsPerYear);
}

std::optional<Ticks> timeToUseUp(double stock, const MonthlyUse& use, Tick now)
{
    constexpr Ticks step = ticksPerMonth / 4;
    if (std::ranges::max(use) <= 0) {
        return std::nullopt;
    }
    Ticks time = 0;
    for (; time < longestTimeLeft && stock > 0; time += step) {
        stock -= use[placeInYear((now.value + time) / ticksPerMonth)] / 4;
        if (stock < 0) {
            break;
        }
    }
    return time;
}

/// Adds the flows that `weightOf` gives a weight. A month that has not yet been counted is taken to be like the others.
template <class WeightOf>
void addPastUse(MonthlyUse& use, const State& state, const WeightOf& weightOf)
{
    MonthlyUse past{};
    for (const GoodsFlow& line : state.town.flows.lines) {
        if (const double weight = weightOf(line.key); weight > 0) {
            std::ranges::transform(past, line.months, past.begin(),
                                   [&](double sum, std::uint32_t amount) { return sum + weight * amount; });
        }
    }
    const Ticks month = state.tick.value / ticksPerMonth;
    const Ticks counted = std::clamp<Ticks>(month - state.town.flows.since.value / ticksPerMonth, 0, monthsPerYear);
    const double mean =
        std::accumulate(past.begin(), past.end(), 0.0) / static_cast<double>(std::max<Ticks>(counted, 1));
    for (Ticks ahead = 0; ahead < monthsPerYear; ++ahead) {
        const std::size_t place = placeInYear(month + ahead);
        use[place] += ahead >= monthsPerYear - counted ? past[place] : mean;
    }
}

/// In cottages. The homeless count as the homes that they will need.
double hearthsOf(const World& world)
{
    constexpr double peopleToAHome = 4;
    const Rules& rules = *world.rules;
    double hearths = world.derived.homeless / peopleToAHome;
    for (const BuildingRule& rule : rules.buildings) {
        hearths += static_cast<double>(buildingsOf(world, rules.buildings.kindOf(rule)).size()) * rule.fuelUse / 100;
    }
    return hearths;
}

/// In firewood.
MonthlyUse fuelUseOf(const World& world)
{
    constexpr Ticks readings = 4;
    const Rules& rules = *world.rules;
    const double atFreezing = hearthsOf(world) * rules.town.fuelPerMonth * percentOf(world, Lever::FuelUse) / 100;
    MonthlyUse use{};
    for (Ticks reading = 0; reading < readings * monthsPerYear; ++reading) {
        const Tick when = Tick::of((2 * reading + 1) * ticksPerMonth / (2 * readings));
        const int temperature = seasonalTemperature(rules.climates[world.state.weather.climate], when) +
                                10 * std::clamp(pointsOf(world, Lever::Temperature), -30, 30);
        use[placeInYear(reading / readings)] +=
            atFreezing * std::max(heatedBelow - temperature, 0) / heatedBelow / readings;
    }
    addPastUse(use, world.state, [&](FlowKey key) {
        return key.type == FlowType::Input && rules[key.good].use == Use::Fuel ? rules[key.good].quality / 100.0 : 0;
    });
    return use;
}

MonthlyUse foodUseOf(const World& world)
{
    MonthlyUse use{};
    use.fill(static_cast<double>(population(world)) * world.rules->body.foodPerYear / monthsPerYear *
             std::max(percentOf(world, Lever::Appetite), 25) / 100);
    return use;
}

} // namespace

std::optional<Ticks> timeLeftOf(const World& world, Use use)
{
    if (use != Use::Food && use != Use::Fuel) {
        return std::nullopt;
    }
    double stock = 0;
    for (const GoodKind good : world.rules->goodsFor(use)) {
        const double each = use == Use::Fuel ? (*world.rules)[good].quality / 100.0 : 1;
        stock += static_cast<double>(world.state.town.accounts[good].held()) * each;
    }
    return timeToUseUp(stock, use == Use::Food ? foodUseOf(world) : fuelUseOf(world), world.state.tick);
}

std::optional<Ticks> timeLeftOf(const World& world, GoodKind good)
{
    MonthlyUse use{};
    addPastUse(use, world.state, [&](FlowKey key) { return key.good == good && !isSource(key.type) ? 1.0 : 0.0; });
    return timeToUseUp(static_cast<double>(world.state.town.accounts[good].held()), use, world.state.tick);
}

} // namespace steading::reports
