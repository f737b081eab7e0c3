#include "game/scene/instance.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace steading::scene {
namespace {

constexpr float yawUnit = 2 * std::numbers::pi_v<float> / 65536;

std::uint8_t packedScale(float factor)
{
    return static_cast<std::uint8_t>(std::clamp(std::lround(factor / Instance::scaleUnit), 1L, 255L));
}

} // namespace

float Instance::yawRadians() const
{
    return static_cast<float>(yaw) * yawUnit;
}

float Instance::secondsToBlow(float clock) const
{
    // As `posture` in instance.glsl has it.
    const float blowsPerSecond = pose == ModelPose::Hammer ? 1.5F : 0.8F;
    const float toGo = 0.88F - (clock + static_cast<float>(variation) / 255 * 23) * blowsPerSecond;
    return (toGo - std::floor(toGo)) / blowsPerSecond;
}

void Instance::setYawRadians(float radians)
{
    yaw = static_cast<std::uint16_t>(std::lround(radians / yawUnit));
}

void Instance::setScale(float factor)
{
    scale = packedScale(factor);
}

void Instance::setStretch(float factor)
{
    stretch = packedScale(factor);
}

void setStride(Instance& walker, float cellsWalked, float legLength)
{
    constexpr float strideInLegs = 2.4F; // four times the swing in instance.glsl
    walker.gait = static_cast<std::uint8_t>(std::clamp(std::lround(8 / (strideInLegs * legLength)), 1L, 255L));
    walker.progress = static_cast<std::uint8_t>(std::lround(cellsWalked * static_cast<float>(walker.gait) / 8 * 256));
}

void Instance::setPrevious(glm::vec3 previous)
{
    const glm::vec3 units = (position - previous) / stepUnit;
    step = {};
    if (glm::length(units) < std::numeric_limits<std::int16_t>::max()) {
        step = {static_cast<std::int16_t>(units.x), static_cast<std::int16_t>(units.y),
                static_cast<std::int16_t>(units.z)};
    }
}

} // namespace steading::scene
