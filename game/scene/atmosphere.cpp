#include "game/scene/atmosphere.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace steading::scene {
namespace {

/// Rises between the first two months and falls between the last two, round the year. Month 0 begins the spring.
float spell(float year, float begins, float full, float fades, float ends)
{
    const float month = begins + std::fmod(year * 12 - begins + 24, 12.0F);
    return glm::smoothstep(begins, full, month) * (1 - glm::smoothstep(fades, ends, month));
}

/// 1 at midsummer and -1 at midwinter.
float warmthOf(float year)
{
    return std::cos(glm::radians(360 * (year - 0.375F)));
}

glm::vec3 sunAt(float year)
{
    // The sun moves in steps too small to see. Were it to creep, the edges of shadows would crawl.
    constexpr float stepsInYear = 720;
    const float stepped = std::floor(year * stepsInYear) / stepsInYear;
    const float height = glm::radians(29 + 5 * warmthOf(stepped));
    const float westOfSouth = glm::radians(52 + 10 * warmthOf(stepped - 0.125F));
    return {-std::sin(westOfSouth) * std::cos(height), std::sin(height), std::cos(westOfSouth) * std::cos(height)};
}

} // namespace

Atmosphere atmosphereOf(const Weather& weather)
{
    Atmosphere air;
    air.freshness = spell(weather.year, -1, 0, 2, 4);
    air.blossom = spell(weather.year, 0, 0.6F, 2, 2.8F);
    air.fruit = spell(weather.year, 4, 5, 7, 8);
    air.autumn = spell(weather.year, 5.7F, 7.4F, 10.5F, 11.3F);
    air.leafFall = spell(weather.year, 8.2F, 9.3F, 11.3F, 12);
    air.lamplight = glm::max(spell(weather.year, 7, 9, 11.5F, 12.5F), weather.overcast);

    const float winter = spell(weather.year, 8, 9.5F, 11, 12);
    const float cloud = weather.overcast;
    const glm::vec3 golden = glm::mix(glm::vec3(2.2F, 1.8F, 1.2F), glm::vec3(2.3F, 1.74F, 1.08F), air.autumn);
    air.toSun = sunAt(weather.year);
    air.sunlight = glm::mix(golden, glm::vec3(2.1F, 1.68F, 1.25F), winter) * (1 - 0.62F * cloud);
    air.skylight = glm::mix(glm::vec3(0.38F, 0.51F, 0.72F), glm::vec3(0.58F, 0.64F, 0.74F), cloud);
    const glm::vec3 clear = glm::mix(glm::vec3(0.80F, 0.83F, 0.82F), glm::vec3(0.86F, 0.82F, 0.75F), air.autumn);
    air.haze = glm::mix(glm::mix(clear, glm::vec3(0.83F, 0.86F, 0.91F), winter), glm::vec3(0.68F, 0.72F, 0.76F), cloud);
    air.zenith = glm::mix(glm::vec3(0.36F, 0.56F, 0.78F), glm::vec3(0.52F, 0.58F, 0.66F), cloud);
    return air;
}

} // namespace steading::scene
