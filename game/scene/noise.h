// Variety that needs no random stream: the same place or id always gives the same value.
#pragma once

#include "game/base/random.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace steading::scene {

constexpr std::uint64_t hashOf(int x, int y, std::uint64_t seed)
{
    const std::uint64_t place = std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y);
    return scramble(place + (seed + 1) * 0x9E3779B97F4A7C15);
}

/// From 0 up to 1. Consecutive numbers give unrelated shares.
constexpr float shareOf(std::uint64_t bits)
{
    return static_cast<float>(scramble(bits) >> 40U) / (1 << 24);
}

/// From -1 up to 1.
constexpr float signedShare(std::uint64_t bits)
{
    return shareOf(bits) * 2 - 1;
}

/// Smooth, from 0 to 1, with a feature about every unit.
inline float smoothNoise(glm::vec2 place, std::uint64_t seed)
{
    const glm::ivec2 cell(glm::floor(place));
    const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, place - glm::vec2(cell));
    const auto along = [&](int y) {
        return glm::mix(shareOf(hashOf(cell.x, y, seed)), shareOf(hashOf(cell.x + 1, y, seed)), share.x);
    };
    return glm::mix(along(cell.y), along(cell.y + 1), share.y);
}

} // namespace steading::scene
