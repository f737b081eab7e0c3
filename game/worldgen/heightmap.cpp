#include "game/worldgen/heightmap.h"

#include "game/base/limits.h"
#include "game/worldgen/noise.h"

#include <png.h>

#include <algorithm>
#include <string_view>
#include <vector>

namespace steading {
namespace {

struct Bin {
    std::uint64_t sum = 0;
    std::uint64_t count = 0;
};

constexpr png_uint_32 opaqueAlpha = 0xFFFF;

/// Of 16-bit RGBA. Editors leave any colour under what is transparent, and nobody sees it.
std::uint64_t brightnessOverBlack(const png_byte* pixel)
{
    const auto channel = [pixel](std::size_t index) -> std::uint64_t { return png_get_uint_16(pixel + 2 * index); };
    return (channel(0) + channel(1) + channel(2)) * channel(3) / opaqueAlpha;
}

/// Owns libpng's state, and turns its errors into exceptions, which unwind through it as its own longjmp would.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : m_unread(bytes),
          m_png(png_create_read_struct(
              PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, const char* why) { throw Error{Message::verbatim(why)}; },
              [](png_structp, const char*) {})),
          m_info(png_create_info_struct(m_png))
    {
        png_set_read_fn(m_png, &m_unread, takeBytes);
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    /// At most `side` bins each way.
    Grid<Bin> read(png_uint_32 side)
    {
        png_read_info(m_png, m_info);
        const png_uint_32 width = png_get_image_width(m_png, m_info);
        const png_uint_32 height = png_get_image_height(m_png, m_info);
        if (std::max(width, height) > limits::imageSide || std::uint64_t{width} * height > limits::imagePixels)
            throw Error{"%1 x %2 is over the limit of %3 pixels a side, or %4 in all", width, height, limits::imageSide,
                        limits::imagePixels};
        png_set_expand_16(m_png);
        png_set_add_alpha(m_png, opaqueAlpha, PNG_FILLER_AFTER);
        png_set_gray_to_rgb(m_png);
        png_read_update_info(m_png, m_info);

        const png_uint_32 across = std::min(width, side);
        const png_uint_32 down = std::min(height, side);
        auto bins = Grid<Bin>::filled(static_cast<int>(across), static_cast<int>(down));
        std::vector<png_byte> row(png_get_rowbytes(m_png, m_info));
        for (const InterlacePass& pass : passes()) {
            for (png_uint_32 y = pass.top; y < height && pass.left < width; y += pass.down) {
                png_read_row(m_png, row.data(), nullptr);
                const png_byte* pixel = row.data();
                for (png_uint_32 x = pass.left; x < width; x += pass.across, pixel += 8) {
                    Bin& bin = bins.cells[y * down / height * across + x * across / width];
                    bin.sum += brightnessOverBlack(pixel);
                    ++bin.count;
                }
            }
        }
        png_read_end(m_png, nullptr);
        return bins;
    }

private:
    struct InterlacePass {
        png_uint_32 left, top, across, down;
    };

    static void takeBytes(png_structp png, png_bytep to, std::size_t count)
    {
        std::string_view& unread = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > unread.size())
            throw Error{"it is cut short"};
        unread.remove_prefix(unread.copy(reinterpret_cast<char*>(to), count));
    }

    std::vector<InterlacePass> passes() const
    {
        if (png_get_interlace_type(m_png, m_info) == PNG_INTERLACE_NONE)
            return {{0, 0, 1, 1}};
        return {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    }

    std::string_view m_unread;
    png_structp m_png;
    png_infop m_info;
};

Grid<int> stretched(const Grid<Bin>& bins, int side)
{
    const auto mean = [&](int x, int y) {
        const Bin& bin = bins[Cell::at(std::min(x, bins.width - 1), std::min(y, bins.height - 1))];
        return static_cast<std::int64_t>(bin.sum / bin.count);
    };
    auto levels = Grid<int>::filled(side, side);
    for (const Cell cell : levels.area()) {
        const int x = cell.x * (bins.width - 1) * unit / (side - 1);
        const int y = cell.y * (bins.height - 1) * unit / (side - 1);
        const auto along = [&](int row) {
            return mean(x / unit, row) * (unit - x % unit) + mean(x / unit + 1, row) * (x % unit);
        };
        levels[cell] =
            static_cast<int>((along(y / unit) * (unit - y % unit) + along(y / unit + 1) * (y % unit)) / unit / unit);
    }
    const auto [lowest, highest] = std::ranges::minmax(levels.cells);
    for (int& level : levels.cells)
        level = (level - lowest) * unit / std::max(highest - lowest, 1);
    return levels;
}

} // namespace

Result<Grid<int>> decodeHeightmap(const Heightmap& heightmap, int side)
{
    try {
        return stretched(PngReader(heightmap.png).read(static_cast<png_uint_32>(side)), side);
    } catch (const Error& error) {
        return Error{"%1: not a readable PNG: %2", heightmap.name, error};
    }
}

} // namespace steading
