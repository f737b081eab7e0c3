#include "game/render/frame_plan.h"

#include "game/scene/culling/trace_culling.h"

#include <algorithm>

namespace steading::render {
namespace {

void cullViews(FramePlan& plan, const scene::Scene& scene, const scene::Viewpoint& from,
               const scene::DrawSettings& settings, scene::FrameStats& stats)
{
    const auto cull = [&](CulledView& culled, const scene::PassView& view) {
        culled.view = view;
        scene::cull(scene, view, settings, culled.list, stats[view.pass]);
    };
    const std::vector<scene::PassView> cascades = scene::shadowViews(from, scene, plan.air.toSun, plan.quality);
    plan.shadows.resize(cascades.size());
    for (std::size_t i = 0; i < cascades.size(); ++i)
        cull(plan.shadows[i], cascades[i]);
    cull(plan.reflection, scene::reflectionView(from, scene));
    cull(plan.main, scene::sceneView(from));
}

std::vector<scene::PassView> viewsOf(const FramePlan& plan)
{
    std::vector<scene::PassView> views;
    views.reserve(plan.shadows.size() + 2);
    for (const CulledView& cascade : plan.shadows)
        views.push_back(cascade.view);
    views.insert(views.end(), {plan.reflection.view, plan.main.view});
    return views;
}

void planDebugLines(FramePlan& plan, const scene::Scene& scene, const scene::DrawSettings& settings)
{
    plan.debugLines.clear();
    if (settings.freezeCulling) {
        for (const scene::PassView& view : viewsOf(plan))
            scene::addFrustumLines(plan.debugLines, view);
    }
    if (settings.showBounds)
        scene::addBoundsLines(plan.debugLines, scene, plan.main.list);
}

} // namespace

glm::ivec2 scaledSize(const Surface& surface, float renderScale)
{
    const glm::vec2 size = glm::max(glm::vec2(surface.width, surface.height), 1.0F);
    using scene::DrawSettings;
    const float asked = std::clamp(renderScale, DrawSettings::leastRenderScale, DrawSettings::greatestRenderScale);
    const float scale = std::min(asked, float{scene::longestPictureSide} / std::max(size.x, size.y));
    return glm::max(glm::ivec2(glm::round(size * scale)), 1);
}

void FramePlan::update(const scene::Scene& scene, const Shot& shot, const Surface& surface, scene::FrameStats& stats)
{
    const scene::DrawSettings& settings = shot.settings;
    const float aspect =
        static_cast<float>(std::max(surface.width, 1)) / static_cast<float>(std::max(surface.height, 1));
    size = scaledSize(surface, settings.renderScale);
    quality = scene::planOf(settings.quality);
    viewpoint = scene::viewpointOf(shot.camera, scene, aspect);
    air = scene::atmosphereOf(scene.weather);
    frozenAt = settings.freezeCulling ? std::optional(frozenAt.value_or(shot.camera)) : std::nullopt;

    const scene::Viewpoint cullFrom = frozenAt ? scene::viewpointOf(*frozenAt, scene, aspect) : viewpoint;
    cullViews(*this, scene, cullFrom, settings, stats);
    planDebugLines(*this, scene, settings);
    if (settings.traced)
        stats.trace = scene::traceCulling(scene, settings.traced, cullFrom, viewsOf(*this), settings);
    if (frozenAt)
        reflection.view.toClip = scene::reflectionView(viewpoint, scene).toClip;

    const float falling =
        settings.parts.particles && !settings.reducedMotion ? std::max(scene.weather.rain, scene.weather.snowfall) : 0;
    weatherParticles = static_cast<int>(falling * static_cast<float>(quality.weatherParticles));
    emitters =
        settings.parts.particles ? scene::emittersToDraw(scene, cullFrom, settings) : std::vector<scene::Emitter>();

    const float pixel = 2 / viewpoint.projection[1][1] / static_cast<float>(size.y);
    overlayTriangles = scene::overlayTriangles(scene, shot.overlay, viewpoint, pixel);
    toolTriangles = scene::toolTriangles(scene, shot.overlay.tool, viewpoint, pixel);
    ghosts.clear();
    for (const scene::Ghost& ghost : shot.overlay.tool.ghosts)
        if (const std::optional<scene::Instance> instance = scene::ghostInstance(scene, ghost))
            ghosts.emplace_back(*instance, ghost.colour);
}

} // namespace steading::render
