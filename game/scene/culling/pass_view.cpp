#include "game/scene/culling/pass_view.h"

#include "game/scene/scene.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

/// The part of clip space in which water shows.
Box waterInPicture(const Viewpoint& viewpoint, const Scene& scene)
{
    const glm::mat4 toClip = viewpoint.toClip();
    const Frustum frustum(toClip);
    Box part;
    for (const Chunk& chunk : scene.chunksInSight()) {
        if (chunk.shape->water.empty() || !frustum.touches(chunk.shape->water))
            continue;
        for (const glm::vec3& corner : cornersOf(chunk.shape->water)) {
            const glm::vec4 clip = toClip * glm::vec4(corner, 1);
            if (clip.w < viewpoint.nearPlane)
                return {glm::vec3(-1), glm::vec3(1)};
            part.include(glm::vec3(clip) / clip.w);
        }
    }
    return part;
}

/// The smallest sphere round the slice of the view between two depths, rounded up to one of a few sizes.
Sphere sliceOf(const Viewpoint& viewpoint, float nearDepth, float farDepth)
{
    const glm::vec2 spread = 1.0F / glm::vec2(viewpoint.projection[0][0], viewpoint.projection[1][1]);
    const float widening = glm::dot(spread, spread);
    const float depth = std::min(farDepth, (nearDepth + farDepth) * (1 + widening) / 2);
    const float radius = std::sqrt((farDepth - depth) * (farDepth - depth) + farDepth * farDepth * widening);
    constexpr float sizesInDoubling = 6;
    return {viewpoint.eye + glm::normalize(viewpoint.target - viewpoint.eye) * depth,
            std::exp2(std::ceil(std::log2(radius) * sizesInDoubling) / sizesInDoubling)};
}

float lowestGroundIn(const Frustum& picture, const Scene& scene)
{
    float lowest = std::numeric_limits<float>::max();
    for (const Chunk& chunk : scene.chunksInSight()) {
        if (picture.touches(chunk.shape->land) || picture.touches(chunk.scenery->bounds))
            lowest = std::min(lowest, chunk.shape->land.low.y);
    }
    return std::min(lowest, scene.snowLine);
}

Frustum::NearEnd nearEndOf(Pass pass)
{
    return pass == Pass::Shadow ? Frustum::NearEnd::Open : Frustum::NearEnd::Closed;
}

} // namespace

Shade<Sphere> ShadowReach::shadeOf(const Sphere& caster) const
{
    const Sphere wider{caster.centre, caster.radius + margin};
    return {wider, fall * std::max(wider.centre.y + wider.radius - lowestGround, 0.0F)};
}

Shade<Box> ShadowReach::shadeOf(const Box& caster) const
{
    const Box wider{caster.low - margin, caster.high + margin};
    return {wider, fall * std::max(wider.high.y - lowestGround, 0.0F)};
}

std::optional<float> ShadowReach::extentInFiner(const Sphere& caster) const
{
    if (!toFinerClip)
        return std::nullopt;
    const glm::vec2 place = glm::abs(glm::vec2(*toFinerClip * glm::vec4(caster.centre, 1)));
    const float magnification = glm::length(glm::vec3(glm::row(*toFinerClip, 0)));
    return std::max(place.x, place.y) + (caster.radius + margin) * magnification;
}

Frustum PassView::frustum() const
{
    return Frustum(toCulledClip, nearEndOf(pass));
}

Planes PassView::planes() const
{
    return planesOf(toCulledClip, nearEndOf(pass));
}

PassView sceneView(const Viewpoint& viewpoint)
{
    return {Pass::Scene, viewpoint.toClip(), viewpoint.toClip(), viewpoint.eye};
}

PassView reflectionView(const Viewpoint& viewpoint, const Scene& scene)
{
    const glm::mat4 mirror = glm::scale(glm::translate(glm::mat4(1), {0, 2 * seaLevel, 0}), {1, -1, 1});
    const glm::mat4 toClip = viewpoint.toClip() * mirror;
    PassView view{Pass::Reflection, toClip, toClip, mirror * glm::vec4(viewpoint.eye, 1)};
    // Detail goes by the distance from the eye's image in the water that it looks at.
    view.eye.y += 2 * scene.water->rangeUnder({viewpoint.target, viewpoint.target}).first;
    const Box water = waterInPicture(viewpoint, scene);
    view.needed = !water.empty();
    if (view.needed) {
        constexpr float margin = 4 * greatestRipple; // clip space is two pictures wide, and filtering reaches further
        const glm::vec3 low = glm::clamp(water.low - margin, -1.0F, 1 - margin);
        const glm::vec3 high = glm::clamp(water.high + margin, margin - 1, 1.0F);
        view.toCulledClip = glm::ortho(low.x, high.x, low.y, high.y, 1.0F, -1.0F) * toClip;
    }
    return view;
}

std::vector<PassView> shadowViews(const Viewpoint& viewpoint, const Scene& scene, glm::vec3 toSun,
                                  const QualityPlan& plan)
{
    // The cascades cover only the depths at which there is land, so that no texels are wasted.
    const float distance = glm::distance(viewpoint.eye, viewpoint.target);
    const float height = viewpoint.eye.y - viewpoint.target.y;
    const float tilt = std::asin(std::min(1.0F, height / distance));
    const float halfView = std::atan(1 / viewpoint.projection[1][1]);
    const float nearDepth = std::max(viewpoint.nearPlane, 0.8F * height / std::sin(tilt + halfView));
    const float landEnds = (height + 5) / std::sin(std::max(tilt - halfView, 0.05F));
    const float farDepth = std::min({landEnds, 2 * distance + 60, std::max(plan.shadowReach, 1.1F * nearDepth)});

    const glm::mat4 toLight = glm::lookAt(glm::vec3(0), -toSun, glm::vec3(0, 1, 0));
    const float middle = -(toLight * glm::vec4(viewpoint.target, 1)).z;
    const float depthReach = farDepth + 40;
    const auto split = [&](int n) {
        return nearDepth * std::pow(farDepth / nearDepth, static_cast<float>(n) / static_cast<float>(plan.cascades));
    };
    ShadowReach reach{.toPictureClip = viewpoint.toClip(), .fall = -toSun / toSun.y};
    reach.lowestGround = lowestGroundIn(reach.picture, scene);
    std::vector<PassView> views;
    for (int cascade = 0; cascade < plan.cascades; ++cascade) {
        const Sphere slice = sliceOf(viewpoint, split(cascade), split(cascade + 1));
        const float texel = 2 * slice.radius / static_cast<float>(plan.shadowMapSide);
        const glm::vec2 centre = glm::round(glm::vec2(toLight * glm::vec4(slice.centre, 1)) / texel) * texel;
        const glm::vec2 low = centre - slice.radius;
        const glm::vec2 high = centre + slice.radius;
        const glm::mat4 toClip =
            glm::ortho(low.x, high.x, low.y, high.y, middle - depthReach, middle + depthReach) * toLight;
        views.push_back({Pass::Shadow, toClip, toClip, viewpoint.eye, nearDepth < plan.shadowReach, reach});
        reach.toFinerClip = toClip;
        reach.margin = 4 * texel;
    }
    for (PassView& view : views)
        view.reach->margin = reach.margin; // the shaders offset by the coarsest cascade's texel
    return views;
}

} // namespace steading::scene
