#include "game/worldgen/noise.h"

#include "game/base/random.h"

#include <bit>

namespace steading {
namespace {

/// Sixteen directions would hide the lattice no better than these eight, which lie off its axes.
constexpr std::array<Cell, 8> gradients{
    {{12, 5}, {5, 12}, {-5, 12}, {-12, 5}, {-12, -5}, {-5, -12}, {5, -12}, {12, -5}}};

int blend(int a, int b, int share)
{
    return a + (b - a) * share / unit;
}

} // namespace

int noise(std::uint64_t seed, Cell at, int period)
{
    // Shifted by the seed, since the noise is zero on its lattice, and far enough to stay positive.
    const std::uint64_t mixed = scramble(seed);
    const int x = at.x + 4096 + static_cast<int>(mixed & 0xFFF);
    const int y = at.y + 4096 + static_cast<int>(mixed >> 12 & 0xFFF);
    const int u = x % period * unit / period;
    const int v = y % period * unit / period;
    const auto slope = [&](int right, int down) {
        const auto corner =
            static_cast<std::uint64_t>(x / period + right) << 32 | static_cast<std::uint64_t>(y / period + down);
        const Cell gradient = gradients[scramble(mixed + corner) % gradients.size()];
        return (gradient.x * (u - right * unit) + gradient.y * (v - down * unit)) / 8;
    };
    const int across = ramp(u, 0, unit);
    return blend(blend(slope(0, 0), slope(1, 0), across), blend(slope(0, 1), slope(1, 1), across), ramp(v, 0, unit));
}

int fractalNoise(std::uint64_t seed, Cell at, int period)
{
    return (16 * noise(seed, at, period) + 7 * noise(seed + 1, at, period * 10 / 21) +
            3 * noise(seed + 2, at, period * 10 / 43)) /
           20;
}

int ramp(int value, int from, int to)
{
    const std::int64_t t = std::clamp<std::int64_t>(std::int64_t{value - from} * unit / (to - from), 0, unit);
    return static_cast<int>(t * t * (3 * unit - 2 * t) / (unit * unit));
}

int squareRoot(std::int64_t value)
{
    if (value <= 0)
        return 0;
    std::int64_t root = std::int64_t{1} << ((std::bit_width(static_cast<std::uint64_t>(value)) + 1) / 2);
    for (std::int64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2)
        root = next;
    return static_cast<int>(root);
}

} // namespace steading
