#include "game/render/frame_uniforms.h"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace steading::render {
namespace {

/// The level plane at a height, in a cascade's clip space with depths from 0 to 1.
glm::vec4 planeAt(float height, const glm::mat4& toClip)
{
    const glm::vec4 plane = glm::vec4(0, 1, 0, -height) * glm::inverse(toClip);
    return {plane.x, plane.y, 2 * plane.z, plane.w - plane.z};
}

void setShadows(FrameUniforms& uniforms, const Shot& shot, const FramePlan& plan)
{
    const glm::mat4& first = plan.shadows.front().view.toClip;
    const glm::mat4& last = plan.shadows.back().view.toClip;
    const auto magnification = [](const glm::mat4& toClip) { return glm::length(glm::vec3(glm::row(toClip, 0))); };
    const float scale = magnification(last) / magnification(first);
    uniforms.toShadow = first;
    if (const auto& reach = plan.shadows.front().view.reach; reach && !plan.frozenAt)
        uniforms.shadowFloor = planeAt(reach->lowestGround, first);
    uniforms.cascade = {glm::vec2(last[3]) - glm::vec2(first[3]) * scale, scale};
    uniforms.shadowTexel = 2 / magnification(last) / static_cast<float>(plan.quality.shadowMapSide);
    uniforms.shadowStrength = plan.shadows.front().view.needed && shot.settings.parts.has(scene::Pass::Shadow) ? 1 : 0;
}

} // namespace

FrameUniforms uniformsOf(const scene::Scene& scene, const Shot& shot, const FramePlan& plan)
{
    const scene::Viewpoint& viewpoint = plan.viewpoint;
    const scene::Atmosphere& air = plan.air;
    const float distance = glm::distance(viewpoint.eye, viewpoint.target);
    const float blend = std::clamp(shot.blend, 0.0F, 1.0F);
    FrameUniforms uniforms{
        .toClip = viewpoint.toClip(),
        .eye = viewpoint.eye,
        .seconds = scene.seconds(blend),
        .toSun = air.toSun,
        .blend = blend,
        .sunlight = air.sunlight,
        .skylight = air.skylight,
        .snowLine = scene.snowLine,
        .haze = air.haze,
        .hazeBegins = distance * (1 - 0.45F * scene.weather.overcast),
        .zenith = air.zenith,
        .hazeEnds = viewpoint.farPlane,
        .viewRight = glm::row(viewpoint.view, 0),
        .snowCover = scene.weather.snowCover,
        .viewUp = glm::row(viewpoint.view, 1),
        .wind = scene.weather.wind,
        .target = viewpoint.target,
        .lamplight = air.lamplight,
        .pixel = 1.0F / glm::vec2(plan.size),
        .spread = 1.0F / glm::vec2(viewpoint.projection[0][0], viewpoint.projection[1][1]),
        .freshness = air.freshness,
        .blossom = air.blossom,
        .fruit = air.fruit,
        .autumn = air.autumn,
        .leafFall = air.leafFall,
        .rain = scene.weather.rain,
        .snowfall = scene.weather.snowfall,
        .mapSide = static_cast<float>(scene.mapSide),
        .windward = glm::normalize(glm::vec3(scene.weather.windward.x, 0, scene.weather.windward.y)),
        .showSeconds = shot.settings.reducedMotion ? 0 : scene.seconds(blend),
        .openSea = scene.water->openSea,
        .manyWaters = scene.water->levels.cells.empty() ? 0.0F : 1.0F,
    };
    setShadows(uniforms, shot, plan);
    return uniforms;
}

} // namespace steading::render
