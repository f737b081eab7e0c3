#include "game/worldgen/heightmap.h"

#include "game/worldgen/noise.h"

#include <algorithm>
#include <cstdlib>

namespace steading {
namespace {

/// Between the samples. A place is in `unit`s of a sample.
std::int64_t sampleAt(const Heightmap& picture, int x, int y)
{
    const auto at = [&](int column, int row) {
        return picture[Cell::at(std::min(column, picture.width - 1), std::min(row, picture.height - 1))];
    };
    const auto along = [&](int row) {
        return at(x / unit, row) * (unit - x % unit) + at(x / unit + 1, row) * (x % unit);
    };
    return (along(y / unit) * (unit - y % unit) + along(y / unit + 1) * (y % unit)) / unit / unit;
}

/// Where one row or column of the map's corners falls on a picture.
struct PicturePlace {
    int place = 0;   ///< In `unit`s of a sample, mirrored back onto the picture.
    int outside = 0; ///< In cells.
};

PicturePlace placeOnPicture(int corner, int side, int samples, int longerSamples)
{
    const int last = (samples - 1) * unit;
    const int spanned = (longerSamples - 1) * unit;
    const auto place = static_cast<int>(std::int64_t{corner} * spanned / (side - 1)) - (spanned - last) / 2;
    const int turned = last > 0 ? std::abs(place) % (2 * last) : 0;
    const std::int64_t outside = std::max({-place, place - last, 0});
    return {turned <= last ? turned : 2 * last - turned, static_cast<int>(outside * (side - 1) / std::max(spanned, 1))};
}

} // namespace

Grid<int> reliefOfPicture(const Heightmap& picture, int side, Margin margin)
{
    constexpr int sinksWithin = 20;
    const int longer = std::max(picture.width, picture.height);
    const auto placeOf = [&](Cell corner) {
        return std::pair(placeOnPicture(corner.x, side, picture.width, longer),
                         placeOnPicture(corner.y, side, picture.height, longer));
    };
    auto heights = Heightmap::filled(side, side);
    for (const Cell corner : heights.area()) {
        const auto [x, y] = placeOf(corner);
        heights[corner] = sampleAt(picture, x.place, y.place);
    }
    const auto [lowest, highest] = std::ranges::minmax(heights.cells);
    auto relief = Grid<int>::filled(side, side);
    for (const Cell corner : relief.area()) {
        const auto [x, y] = placeOf(corner);
        const int kept = margin == Margin::Sunken ? unit - ramp(x.outside + y.outside, 0, sinksWithin) : unit;
        relief[corner] =
            static_cast<int>((heights[corner] - lowest) * kept / std::max<std::int64_t>(highest - lowest, 1));
    }
    return relief;
}

} // namespace steading
