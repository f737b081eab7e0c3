#include "game/platform/picture_file.h"

#include "game/base/limits.h"
#include "game/platform/read_file.h"
#include "game/platform/vips_library.h"

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <span>

namespace steading {
namespace {

template <class T>
using VipsOwned = std::unique_ptr<T, void (*)(void*)>;

struct PixelBin {
    std::int64_t sum = 0;
    std::int64_t count = 0;
};

/// How the numbers of one pixel become a brightness.
struct PixelLayout {
    std::size_t bands = 1;
    bool hasAlpha = false;
    /// The number of white, or zero where numbers are heights, in metres or as shares.
    int white = 0;

    /// Editors leave any colour under what is transparent, and nobody sees it.
    std::optional<std::int64_t> brightnessOf(std::span<const double> pixel) const
    {
        constexpr std::int64_t full = 0xFFFF;
        // Elevation models mark a gap with -9999, -32768, the least float or a NaN.
        constexpr double noData = -9999;
        constexpr double highest = 100'000;
        if (white == 0)
            return pixel[0] > noData && pixel[0] < highest ? std::optional(static_cast<std::int64_t>(pixel[0] * full))
                                                           : std::nullopt;
        const auto channel = [&](std::size_t band) { return static_cast<std::int64_t>(pixel[band]) * (full / white); };
        const std::int64_t sum = bands < 3 ? 3 * channel(0) : channel(0) + channel(1) + channel(2);
        return hasAlpha ? sum * channel(bands - 1) / full : sum;
    }
};

/// The first line of what went wrong, without the name of the loader that it begins with.
Error vipsError(const VipsLibrary& vips)
{
    const VipsOwned<char> errors(vips.takeErrors(), vips.freeMemory);
    std::string_view line = errors.get();
    line = line.substr(0, line.find('\n'));
    if (const std::size_t colon = line.find(": "); colon != std::string_view::npos)
        line.remove_prefix(colon + 2);
    return Error{Message::verbatim(std::string(line))};
}

Result<> checkPictureSize(const VipsLibrary& vips, const VipsImage* picture)
{
    constexpr int mostBands = 4;
    const auto width = static_cast<std::size_t>(vips.widthOf(picture));
    const auto height = static_cast<std::size_t>(vips.heightOf(picture));
    if (std::max(width, height) > limits::imageSide || width * height > limits::imagePixels)
        return Error{"%1 x %2 is over the limit of %3 pixels a side, or %4 in all", width, height, limits::imageSide,
                     limits::imagePixels};
    if (vips.typeOfField(picture, "interlaced") != 0 && width * height > limits::interlacedPixels)
        return Error{"%1 x %2 is over the limit of %3 pixels for an interlaced picture", width, height,
                     limits::interlacedPixels};
    if (vips.bandsOf(picture) > mostBands)
        return Error{"it has more than %1 channels", mostBands};
    return {};
}

PixelLayout pixelLayoutOf(const VipsLibrary& vips, VipsImage* picture)
{
    const int format = vips.formatOf(picture);
    return {.bands = static_cast<std::size_t>(vips.bandsOf(picture)),
            .hasAlpha = vips.hasAlpha(picture) != 0,
            .white = format == VipsLibrary::unsignedBytes    ? 0xFF
                     : format == VipsLibrary::unsignedShorts ? 0xFFFF
                                                             : 0};
}

Result<Grid<PixelBin>> binPixels(const VipsLibrary& vips, VipsImage* picture, int longestSide)
{
    const int width = vips.widthOf(picture);
    const int height = vips.heightOf(picture);
    const int longer = std::max(width, height);
    const auto binsAlong = [&](int pixels) { return std::max(pixels * std::min(longer, longestSide) / longer, 1); };
    auto bins = Grid<PixelBin>::filled(binsAlong(width), binsAlong(height));
    const PixelLayout layout = pixelLayoutOf(vips, picture);

    VipsImage* made = nullptr;
    if (vips.toDoubles(picture, &made, nullptr) != 0)
        return vipsError(vips);
    const VipsOwned<VipsImage> doubles(made, vips.release);
    const VipsOwned<VipsRegion> region(vips.regionOf(made), vips.release);
    for (int y = 0; y < height; ++y) {
        std::size_t bytes = 0;
        const VipsOwned<void> row(vips.fetch(region.get(), 0, y, width, 1, &bytes), vips.freeMemory);
        if (!row)
            return Error{"it is cut short or damaged (%1)", vipsError(vips)};
        std::span numbers(static_cast<const double*>(row.get()), bytes / sizeof(double));
        for (int x = 0; x < width; ++x, numbers = numbers.subspan(layout.bands)) {
            if (const std::optional<std::int64_t> brightness = layout.brightnessOf(numbers)) {
                PixelBin& bin = bins[Cell::at(x * bins.width / width, y * bins.height / height)];
                bin = {bin.sum + *brightness, bin.count + 1};
            }
        }
    }
    return bins;
}

Result<Grid<std::int64_t>> meansOf(const Grid<PixelBin>& bins)
{
    std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
    for (const PixelBin& bin : bins.cells)
        lowest = bin.count > 0 ? std::min(lowest, bin.sum / bin.count) : lowest;
    if (lowest == std::numeric_limits<std::int64_t>::max())
        return Error{"it holds no heights"};
    auto means = Grid<std::int64_t>::filled(bins.width, bins.height);
    std::ranges::transform(bins.cells, means.cells.begin(),
                           [&](const PixelBin& bin) { return bin.count > 0 ? bin.sum / bin.count : lowest; });
    return means;
}

Result<Grid<std::int64_t>> brightnessOfBytes(std::string_view bytes, int longestSide)
{
    const Result<VipsLibrary>& vips = vipsLibrary();
    if (!vips)
        return vips.error();
    const VipsOwned<VipsImage> picture(vips->open(bytes.data(), bytes.size(), "", "access", VipsLibrary::sequential,
                                                  "fail_on", VipsLibrary::failOnError, nullptr),
                                       vips->release);
    if (!picture) {
        vips->freeMemory(vips->takeErrors()); // they tell only of the last loader that was tried
        return Error{"it is no PNG, JPEG or TIFF, or is cut short"};
    }
    if (const Result<> fits = checkPictureSize(*vips, picture.get()); !fits)
        return fits.error();
    const Result<Grid<PixelBin>> bins = binPixels(*vips, picture.get(), longestSide);
    return bins ? meansOf(*bins) : bins.error();
}

} // namespace

Result<Grid<std::int64_t>> readBrightness(const std::string& path, int longestSide)
{
    const Result<std::string> bytes = readFile(path, limits::imageFileBytes);
    if (!bytes)
        return bytes.error();
    Result<Grid<std::int64_t>> brightness = brightnessOfBytes(*bytes, longestSide);
    if (!brightness)
        return Error{"%1: not a readable picture: %2", path, brightness.error()};
    return brightness;
}

} // namespace steading
