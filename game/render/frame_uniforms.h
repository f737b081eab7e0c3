// What every shader knows about the view and the day, laid out as the block in resources/shaders/frame.glsl.
#pragma once

#include "game/render/frame_plan.h"

namespace steading::render {

struct FrameUniforms {
    glm::mat4 toClip{1};
    glm::mat4 toShadow{1};
    glm::vec4 shadowFloor{0, 0, 0, 1};
    glm::vec3 cascade{};
    float shadowTexel = 0;
    glm::vec3 eye{};
    float seconds = 0;
    glm::vec3 toSun{};
    float blend = 1;
    glm::vec3 sunlight{};
    float shadowStrength = 0;
    glm::vec3 skylight{};
    float snowLine = 0;
    glm::vec3 haze{};
    float hazeBegins = 0;
    glm::vec3 zenith{};
    float hazeEnds = 0;
    glm::vec3 viewRight{};
    float snowCover = 0;
    glm::vec3 viewUp{};
    float wind = 0;
    glm::vec3 target{};
    float lamplight = 0;
    glm::vec2 pixel{};
    glm::vec2 spread{};
    float freshness = 0;
    float blossom = 0;
    float fruit = 0;
    float autumn = 0;
    float leafFall = 0;
    float rain = 0;
    float snowfall = 0;
    float mapSide = 0;
    glm::vec3 windward{1, 0, 0};
    float showSeconds = 0;
    glm::vec4 openSea{};
    float manyWaters = 0;
    glm::vec3 unused{};
};
static_assert(sizeof(FrameUniforms) == 400);

/// For the scene pass. The others change only `toClip`.
[[nodiscard]] FrameUniforms uniformsOf(const scene::Scene& scene, const Shot& shot, const FramePlan& plan);

} // namespace steading::render
