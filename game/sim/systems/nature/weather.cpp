#include "game/sim/systems/nature/weather.h"

#include "game/profile/zone.h"
#include "game/sim/counters.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

/// At the start of each month, as a percentage of the way from the depth of winter to the height of summer.
constexpr std::array<int, monthsPerYear> warmth{40, 54, 70, 86, 98, 100, 85, 63, 41, 19, 0, 12};
constexpr Ticks spellLength = ticksPerMonth / 3;

int towards(int value, int goal)
{
    return value + (goal > value) - (goal < value);
}

void beginSpell(Weather& weather, int wetness, RandomStream& random)
{
    const bool wet = random.chance(wetness, 100);
    weather.spellRain = static_cast<Percent>(wet ? random.between(30, 100) : 0);
    weather.spellWind = static_cast<Percent>(random.between(10, wet ? 70 : 45));
    weather.spellShift = static_cast<std::int16_t>(random.between(-20, 20));
}

} // namespace

int seasonalTemperature(const ClimateRule& climate, Tick tick)
{
    const auto month = static_cast<std::size_t>(monthOf(tick) - 1);
    const Ticks into = tick.value % ticksPerMonth;
    const Ticks blend = warmth[month] * (ticksPerMonth - into) + warmth[(month + 1) % monthsPerYear] * into;
    return climate.winter * 10 + static_cast<int>((climate.summer - climate.winter) * blend / (10 * ticksPerMonth));
}

void updateWeather(World& world)
{
    STEADING_ZONE("weather");
    Weather& weather = world.state.weather;
    RandomStream& random = world.state.random.weather;
    const ClimateRule& climate = world.rules->climates[weather.climate];
    const Tick now = world.state.tick;
    if (now.value % ticksPerYear == 0)
        weather.yearShift = static_cast<std::int16_t>(random.between(-10 * climate.swing, 10 * climate.swing));
    if (now.value % spellLength == 0)
        beginSpell(weather, climate.wetness * percentOf(world, Lever::Rain) / 100, random);

    const int due = seasonalTemperature(climate, now) + weather.yearShift + weather.spellShift +
                    10 * std::clamp(pointsOf(world, Lever::Temperature), -30, 30);
    weather.temperature = static_cast<std::int16_t>(towards(weather.temperature, due));
    addSaturating(weather.rain, 4 * (towards(weather.rain, weather.spellRain) - weather.rain));
    weather.wind = static_cast<Percent>(towards(weather.wind, weather.spellWind));

    // A hard frost whitens the ground by itself, though more slowly than a fall of snow.
    const bool everyFewSeconds = now.value % (4 * ticksPerSecond) == 0;
    if (weather.temperature < 0 && (weather.rain > 20 || (weather.temperature < -15 && everyFewSeconds)))
        addSaturating(weather.snowCover, 1);
    else if (weather.temperature > 40 || (weather.temperature > 5 && everyFewSeconds))
        addSaturating(weather.snowCover, -1);
}

} // namespace steading
