// Smooth noise and ramps in integers, so that every machine makes the same land.
#pragma once

#include "game/base/cell.h"

namespace steading {

/// What 1.0 is in the results below.
constexpr int unit = 1024;

/// Gradient noise, mostly within `unit` of zero, with features about `period` cells apart.
int noise(std::uint64_t seed, Cell at, int period);

/// Three octaves of it.
int fractalNoise(std::uint64_t seed, Cell at, int period);

/// Zero up to `from`, `unit` from `to` on, and an S-curve between.
int ramp(int value, int from, int to);

int squareRoot(std::int64_t value);

} // namespace steading
