#include "game/base/geometry/angle.h"

#include <cstdlib>

namespace steading {
namespace {

constexpr std::array<std::int16_t, Angle::right + 1> quarterOfSines{
    0,     286,   572,   857,   1143,  1428,  1713,  1997,  2280,  2563,  2845,  3126,  3406,  3686,  3964,  4240,
    4516,  4790,  5063,  5334,  5604,  5872,  6138,  6402,  6664,  6924,  7182,  7438,  7692,  7943,  8192,  8438,
    8682,  8923,  9162,  9397,  9630,  9860,  10087, 10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786, 11982,
    12176, 12365, 12551, 12733, 12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044, 14189, 14330, 14466, 14598,
    14726, 14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582, 15668, 15749, 15826, 15897, 15964, 16026, 16083,
    16135, 16182, 16225, 16262, 16294, 16322, 16344, 16362, 16374, 16382, 16384};

/// It runs on for a quarter, so that cosines need not wrap.
constexpr auto wholeTurnOfSines = [] {
    constexpr std::size_t half = Angle::full / 2;
    std::array<std::int16_t, Angle::full + Angle::right> sines{};
    for (std::size_t degrees = 0; degrees < sines.size(); ++degrees) {
        const int size = quarterOfSines[std::min(degrees % half, half - degrees % half)];
        sines[degrees] = static_cast<std::int16_t>(degrees / half == 1 ? -size : size);
    }
    return sines;
}();

std::size_t indexInTurn(Angle angle)
{
    return static_cast<std::size_t>((angle.isInRange() ? angle : Angle::of(angle.degrees)).degrees);
}

std::int32_t unscaled(std::int64_t scaled)
{
    return static_cast<std::int32_t>((scaled + (scaled < 0 ? -trigScale : trigScale) / 2) / trigScale);
}

} // namespace

int sine(Angle angle)
{
    return wholeTurnOfSines[indexInTurn(angle)];
}

int cosine(Angle angle)
{
    return wholeTurnOfSines[indexInTurn(angle) + Angle::right];
}

Point turned(Point way, Angle angle)
{
    const std::int64_t sin = sine(angle);
    const std::int64_t cos = cosine(angle);
    return {unscaled(way.x * cos - way.y * sin), unscaled(way.x * sin + way.y * cos)};
}

Angle angleOf(Point way)
{
    const std::int64_t x = std::abs(std::int64_t{way.x});
    const std::int64_t y = std::abs(std::int64_t{way.y});
    const auto miss = [&](int degrees) {
        const auto index = static_cast<std::size_t>(degrees);
        return std::abs(y * quarterOfSines[Angle::right - index] - x * quarterOfSines[index]);
    };
    // The miss falls as far as the nearest degree, and then rises.
    int degrees = 0;
    for (int last = Angle::right; degrees < last;) {
        if (const int middle = (degrees + last) / 2; miss(middle + 1) < miss(middle))
            degrees = middle + 1;
        else
            last = middle;
    }
    degrees = way.x < 0 ? 2 * Angle::right - degrees : degrees;
    return Angle::of(way.y < 0 ? -degrees : degrees);
}

Angle angleFacing(Point way)
{
    return angleOf(way) - Angle(Angle::right);
}

int lengthOf(Point way)
{
    const std::int64_t squared = std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y;
    std::int64_t root = std::abs(std::int64_t{way.x}) + std::abs(std::int64_t{way.y});
    while (root * root > squared)
        root = (root + squared / root) / 2;
    return static_cast<int>(root);
}

} // namespace steading
