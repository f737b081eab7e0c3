// One placed copy of a model, in the 32 bytes that the vertex shader reads (resources/shaders/instance.glsl).
#pragma once

#include "game/base/describe.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>

namespace steading::scene {

/// An index into the scene's ModelLibrary.
enum class ModelId : std::uint16_t {};

/// What a figure's limbs are doing. The shader works the movement out from the tick and the instance's variation.
STEADING_ENUM(ModelPose, Stand, Walk, Carry, Chop, Hoe, Hammer, Fish, Gather, Graze);

/// Bits of Instance::flags.
namespace flag {
constexpr std::uint8_t active = 1;   ///< sails turn, the forge and the windows glow
constexpr std::uint8_t stooped = 2;  ///< an elder
constexpr std::uint8_t charred = 4;  ///< blackened by fire or blight
constexpr std::uint8_t marked = 8;   ///< ordered to be cleared or demolished
constexpr std::uint8_t coming = 16;  ///< a site: what is not built yet is drawn too, pale
constexpr std::uint8_t planned = 32; ///< with `coming`, a plan: the pale is blue
} // namespace flag

struct Instance {
    static constexpr float stepUnit = 1.0F / 4096;
    static constexpr float scaleUnit = 1.0F / 100;
    static constexpr std::uint8_t complete = 255;

    glm::vec3 position{};
    std::array<std::int16_t, 3> step{};              ///< from the previous position to this one, in stepUnit
    std::uint16_t yaw = 0;                           ///< 65,536 to the full turn
    std::uint8_t scale = 100;                        ///< in scaleUnit
    std::uint8_t stretch = 100;                      ///< a further scale of the height alone
    std::uint8_t variation = 0;                      ///< picks hue, lean and the phase of animation
    std::uint8_t progress = complete;                ///< how far built or ripe; for a walker, how far through a stride
    std::array<std::uint8_t, 3> tint{255, 255, 255}; ///< sRGB of the model's `tinted` parts
    ModelPose pose = ModelPose::Stand;
    ModelId model{};
    std::uint8_t flags = 0;
    std::uint8_t gait = 0; ///< strides to 8 cells walked

    /// Where it is drawn: 0 gives the previous position and 1 the present one.
    [[nodiscard]] glm::vec3 positionAt(float blend) const
    {
        return position - glm::vec3(step[0], step[1], step[2]) * (stepUnit * (1 - blend));
    }
    [[nodiscard]] glm::vec3 scaling() const
    {
        return glm::vec3(1, static_cast<float>(stretch) * scaleUnit, 1) * (static_cast<float>(scale) * scaleUnit);
    }
    /// Whether a part that appears at this progress is drawn pale.
    [[nodiscard]] bool isToCome(std::uint8_t appears) const
    {
        return (flags & flag::coming) != 0 && (progress == 0 || appears > progress);
    }
    [[nodiscard]] float yawRadians() const;
    /// How long after a moment of Scene::seconds() a worker's tool next comes down.
    [[nodiscard]] float secondsToBlow(float clock) const;
    void setYawRadians(float radians);
    void setScale(float factor);
    void setStretch(float factor);
    /// A jump too long to hold is not smoothed at all.
    void setPrevious(glm::vec3 previous);

    bool operator==(const Instance&) const = default;
};
static_assert(sizeof(Instance) == 32);

/// Ties a walker's legs to the ground that it has covered, so that its feet do not slide. Eight cells are always a
/// whole number of strides.
void setStride(Instance& walker, float cellsWalked, float legLength);

} // namespace steading::scene
