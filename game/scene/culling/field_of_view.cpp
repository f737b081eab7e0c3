#include "game/scene/culling/field_of_view.h"

#include "game/scene/atmosphere.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace steading::scene {
namespace {

/// Along the ground, whatever the heights.
float groundDistance(const Chunk& chunk, glm::vec3 point)
{
    const glm::vec2 low(chunk.origin.x, chunk.origin.y);
    const glm::vec2 place(point.x, point.z);
    return glm::distance(place, glm::clamp(place, low, low + float{chunkSide}));
}

glm::vec3 fallOfShadows(const Weather& weather)
{
    const glm::vec3 toSun = atmosphereOf(weather).toSun;
    return -toSun / toSun.y;
}

Box mirroredInWater(const Box& box)
{
    return {{box.low.x, 2 * seaLevel - box.high.y, box.low.z}, {box.high.x, 2 * seaLevel - box.low.y, box.high.z}};
}

} // namespace

FieldOfView::FieldOfView(const Viewpoint& viewpoint, const Scene& scene, Leeway leeway)
    : m_viewpoint(viewpoint), m_picture(viewpoint.toClip()), m_fall(fallOfShadows(scene.weather)),
      m_lowestGround(scene.lowestGround), m_water(scene.water),
      m_leeway(static_cast<float>(leeway) / static_cast<float>(Leeway::Full))
{
}

Nearness FieldOfView::nearnessOf(const Chunk& chunk) const
{
    const float nearMargin = marginAt(glm::distance(m_viewpoint.eye, m_viewpoint.target));
    if (groundDistance(chunk, m_viewpoint.target) <= surroundingsReach + nearMargin)
        return Nearness::Near;
    // The land under the eye keeps it from going into a hill.
    const float fromEye = groundDistance(chunk, m_viewpoint.eye);
    if (fromEye <= nearMargin)
        return Nearness::Distant;
    const glm::vec3 margin = glm::vec3(1, 0, 1) * std::max(nearMargin, marginAt(fromEye));
    return shows({chunk.extent.low - margin, chunk.extent.high + margin}) ? Nearness::Distant : Nearness::OutOfSight;
}

/// Enough for a few frames of a brisk pan, turn or zoom, each of which sweeps more land the further off it is.
float FieldOfView::marginAt(float distance) const
{
    return m_leeway * (12 + 0.08F * distance);
}

bool FieldOfView::shows(const Box& box) const
{
    return m_picture.touches(box, m_fall * (box.high.y - m_lowestGround)) ||
           m_picture.touches(mirroredInWater(m_water->sunkForMirror(box)));
}

bool covers(const Scene& scene, const CameraPose& camera, float aspect, Leeway leeway)
{
    const FieldOfView field(viewpointOf(camera, scene, aspect), scene, leeway);
    return std::ranges::all_of(*scene.chunks, [&](const Chunk& chunk) {
        return chunk.upToDate || field.nearnessOf(chunk) == Nearness::OutOfSight;
    });
}

} // namespace steading::scene
