// Random numbers that are the same on every machine. A stream is eight bytes of plain data, so it lives in `State`.
#pragma once

#include "game/base/describe.h"

#include <cstdint>

namespace steading {

/// Scatters the bits of a number (the SplitMix64 finaliser), for variety that needs no stream.
constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// C++ leaves the order of arguments and operands open, so draw at most once in an expression.
struct RandomStream {
    std::uint64_t position = 0;

    static constexpr RandomStream of(std::uint64_t seed, std::uint64_t stream)
    {
        return {scramble(scramble(seed + 1) + stream)};
    }
    constexpr std::uint64_t next() { return scramble(position += 0x9E3779B97F4A7C15); }
    /// From 0 up to, but not including, a positive `limit`.
    constexpr int below(int limit)
    {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(limit) >> 32);
    }
    /// From `least` to `most`, both included.
    constexpr int between(int least, int most) { return least + below(most - least + 1); }
    /// True `times` in every `outOf`.
    constexpr bool chance(std::int64_t times, std::int64_t outOf)
    {
        return static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(outOf)) < times;
    }
};
STEADING_DESCRIBE_ROW(RandomStream, position);

} // namespace steading
