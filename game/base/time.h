// Game time. A `Tick` is a moment and `Ticks` is a length. The wall clock has no place here.
#pragma once

#include <compare>
#include <cstdint>

namespace steading {

using Ticks = std::int64_t;

constexpr Ticks ticksPerSecond = 60;
constexpr Ticks ticksPerMonth = 300 * ticksPerSecond;
constexpr int monthsPerYear = 12;
constexpr Ticks ticksPerYear = monthsPerYear * ticksPerMonth;

/// Ticks run since the founding. Four bytes last for 19,000 years.
struct Tick {
    using Representation = std::uint32_t;

    Representation value = 0;

    static constexpr Tick of(Ticks sinceFounding) { return {static_cast<Representation>(sinceFounding)}; }
    constexpr auto operator<=>(const Tick&) const = default;
};

/// Time stops here, so far short of the type's limit that no timer set before it can wrap.
constexpr Tick lastTick = Tick::of(19'000 * ticksPerYear);

constexpr Tick operator+(Tick tick, Ticks length)
{
    return Tick::of(tick.value + length);
}
constexpr Tick operator-(Tick tick, Ticks length)
{
    return Tick::of(tick.value - length);
}
constexpr Ticks operator-(Tick later, Tick earlier)
{
    return Ticks{later.value} - earlier.value;
}

/// Computed from the count, never summed, so that a sixtieth of a second does not drift.
constexpr std::int64_t microsecondsAt(Tick tick)
{
    return tick.value * std::int64_t{1'000'000} / ticksPerSecond;
}

/// Years and months count from 1. Month 1 is early spring, and each season has three.
constexpr int yearOf(Tick tick)
{
    return static_cast<int>(tick.value / ticksPerYear) + 1;
}
constexpr int monthOf(Tick tick)
{
    return static_cast<int>(tick.value % ticksPerYear / ticksPerMonth) + 1;
}

} // namespace steading
