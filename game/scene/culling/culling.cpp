#include "game/scene/culling/culling.h"

#include "game/scene/culling/field_of_view.h"
#include "game/scene/models/model_library.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace steading::scene {
namespace {

/// Why something is left out, as the counter that it goes to. Null means that it is drawn.
using CullReason = std::int64_t Culled::*;

/// The most that particles stray from their emitter, for each unit of its size.
constexpr float particleReach = 9;

float coarsenessOf(Pass pass, const QualityPlan& plan)
{
    if (pass == Pass::Scene)
        return 1;
    return pass == Pass::Shadow ? plan.shadowCoarseness : plan.reflectionCoarseness;
}

class Culler {
public:
    Culler(const Scene& scene, const PassView& view, const DrawSettings& settings, DrawList& list, PassStats& stats)
        : m_scene(scene), m_view(view), m_settings(settings), m_list(list), m_stats(stats),
          m_plan(planOf(settings.quality)), m_frustum(view.frustum()), m_coarseness(coarsenessOf(view.pass, m_plan)),
          m_passWanted((view.needed || (!settings.cull && view.pass == Pass::Reflection)) &&
                       (view.pass != Pass::Shadow || settings.parts.shadowPass) &&
                       (view.pass != Pass::Reflection || settings.parts.reflectionPass))
    {
    }

    void addGround(std::uint32_t index, const GroundShape& shape)
    {
        const Tile tile{index, groundLevelOf(shape)};
        ++m_stats.tiles;
        if (const CullReason reason = test(shape.land, m_settings.parts.terrain)) {
            ++(m_stats.tilesCulled.*reason);
        } else {
            ++m_stats.tilesDrawn;
            m_list.land.push_back(tile);
        }
        if (m_view.pass == Pass::Scene && !shape.water.empty() && test(shape.water, m_settings.parts.water) == nullptr)
            m_list.water.push_back(tile);
    }

    void addScenery(std::uint32_t index, const Props& props)
    {
        if (props.instances.empty())
            return;
        if (const CullReason reason = test(props.bounds, m_settings.parts.scenery)) {
            for (const Props::Count& count : props.census)
                tally(count.model, count.instances, reason);
        } else if (distanceTo(props.bounds, m_view.eye) * m_coarseness > m_plan.mergeFrom) {
            m_list.merged.push_back(index);
            for (const Props::Count& count : props.census) {
                const bool vanished = (*m_scene.models)[count.model].levels.back().indices.empty();
                tally(count.model, count.instances, vanished ? &Culled::distance : nullptr, detailLevels - 1);
            }
        } else {
            addEach(index, props, true);
        }
    }

    /// It is only counted, with whatever it held when it was last seen.
    void addOutOfSight(const Chunk& chunk)
    {
        const auto reasonFor = [&](bool wanted) { return wanted && m_passWanted ? &Culled::view : &Culled::unwanted; };
        ++m_stats.tiles;
        ++(m_stats.tilesCulled.*reasonFor(m_settings.parts.terrain));
        if (!chunk.built())
            return;
        for (const Props::Count& count : chunk.scenery->census)
            tally(count.model, count.instances, reasonFor(m_settings.parts.scenery));
    }

    void addEach(std::uint32_t chunk, const Props& props, bool wanted)
    {
        for (std::uint32_t i = 0; i < props.instances.size(); ++i) {
            const ModelId id = props.instances[i].model;
            const Model& model = (*m_scene.models)[id];
            const std::size_t level = modelLevelAt(glm::distance(props.spheres[i].centre, m_view.eye), model);
            CullReason reason = test(props.spheres[i], wanted && belongs(model));
            if (reason == nullptr && model.levels[level].indices.empty())
                reason = &Culled::distance;
            tally(id, 1, reason, level);
            if (reason != nullptr)
                continue;
            m_list.batches[indexOf(id) * detailLevels + level].push_back({chunk, i});
            if (m_view.pass == Pass::Scene && model.shadow == Shadow::Blob && !m_plan.smallThingsCast)
                m_list.blobs.push_back({chunk, i});
        }
    }

private:
    static Box boxOf(const Box& box) { return box; }
    static Box boxOf(const Sphere& sphere) { return {sphere.centre - sphere.radius, sphere.centre + sphere.radius}; }

    [[nodiscard]] bool mirrorsInManyWaters() const
    {
        return m_view.pass == Pass::Reflection && !m_scene.water->levels.cells.empty();
    }

    [[nodiscard]] CullReason testInManyWaters(const Box& box) const
    {
        if (!m_frustum.touches(m_scene.water->sunkForMirror(box)))
            return &Culled::view;
        return box.high.y < m_scene.water->rangeUnder(box).first ? &Culled::underWater : nullptr;
    }

    template <class Bounds>
    [[nodiscard]] CullReason test(const Bounds& bounds, bool wanted) const
    {
        if (!wanted || !m_passWanted)
            return &Culled::unwanted;
        if (!m_settings.cull)
            return nullptr;
        if (mirrorsInManyWaters())
            return testInManyWaters(boxOf(bounds));
        if (!m_frustum.touches(bounds) || (m_view.reach && !m_view.reach->matters(bounds)))
            return &Culled::view;
        return m_view.pass == Pass::Reflection && boxOf(bounds).high.y < seaLevel ? &Culled::underWater : nullptr;
    }

    [[nodiscard]] bool belongs(const Model& model) const
    {
        if (m_view.pass == Pass::Scene)
            return true;
        return model.shadow == Shadow::Cast || (model.shadow == Shadow::Blob && m_plan.smallThingsCast);
    }

    [[nodiscard]] std::size_t modelLevelAt(float distance, const Model& model) const
    {
        const float apparent = distance * m_coarseness / model.detail;
        return static_cast<std::size_t>(std::ranges::lower_bound(m_plan.modelLevelEnds, apparent) -
                                        m_plan.modelLevelEnds.begin());
    }

    /// The coarse levels would break a river into pools and drown an island, so a shore stays one finer.
    [[nodiscard]] std::uint32_t groundLevelOf(const GroundShape& shape) const
    {
        const std::uint32_t level = groundLevelAt(distanceTo(shape.land, m_view.eye) * m_coarseness);
        const bool hasShore = !shape.water.empty() && shape.land.high.y > shape.water.low.y;
        return m_view.pass != Pass::Reflection && hasShore && level > 1 ? level - 1 : level;
    }

    [[nodiscard]] std::uint32_t groundLevelAt(float distance) const
    {
        std::uint32_t level = 0;
        while (level + 1 < groundLevels && distance > m_plan.finestGroundEnds * static_cast<float>(1U << level))
            ++level;
        return level;
    }

    void tally(ModelId model, std::int64_t instances, CullReason reason, std::size_t level = 0)
    {
        m_stats.instances += instances;
        (reason != nullptr ? m_stats.instancesCulled.*reason : m_stats.instancesDrawn) += instances;
        if (!m_settings.statsByMesh)
            return;
        MeshStats& mesh = m_stats.meshes[indexOf(model)];
        mesh.instances += instances;
        (reason != nullptr ? mesh.culled.*reason : mesh.levels[level].instancesDrawn) += instances;
    }

    const Scene& m_scene;
    const PassView& m_view;
    const DrawSettings& m_settings;
    DrawList& m_list;
    PassStats& m_stats;
    QualityPlan m_plan;
    Frustum m_frustum;
    float m_coarseness;
    bool m_passWanted;
};

void reset(DrawList& list, std::size_t models)
{
    list.land.clear();
    list.water.clear();
    list.merged.clear();
    list.blobs.clear();
    list.batches.resize(models * detailLevels);
    for (std::vector<InstanceRef>& batch : list.batches)
        batch.clear();
}

} // namespace

void cull(const Scene& scene, const PassView& view, const DrawSettings& settings, DrawList& list, PassStats& stats)
{
    reset(list, scene.models->all().size());
    if (settings.statsByMesh && stats.meshes.empty()) {
        for (const Model& model : scene.models->all())
            stats.meshes.emplace_back().name = model.name;
    }
    Culler culler(scene, view, settings, list, stats);
    for (std::uint32_t index = 0; index < scene.chunks->size(); ++index) {
        if (const Chunk& chunk = (*scene.chunks)[index]; chunk.upToDate) {
            culler.addGround(index, *chunk.shape);
            culler.addScenery(index, *chunk.scenery);
        } else {
            culler.addOutOfSight(chunk);
        }
    }
    culler.addEach(InstanceRef::mover, scene.movers, settings.parts.movers);
}

std::vector<Emitter> emittersToDraw(const Scene& scene, const Viewpoint& viewpoint, const DrawSettings& settings)
{
    const auto outOfView = [frustum = Frustum(viewpoint.toClip())](const Emitter& emitter) {
        return !frustum.touches(Sphere{emitter.position, emitter.size * particleReach});
    };
    // Which distant workers the scene holds besides those in view is a matter of chance, so they take no share of the
    // cap.
    std::vector<Emitter> emitters = scene.movers.emitters;
    std::erase_if(emitters, [&](const Emitter& emitter) {
        return glm::distance(emitter.position, viewpoint.target) >= surroundingsReach && outOfView(emitter);
    });
    for (const Chunk& chunk : scene.chunksInSight()) {
        if (!chunk.scenery->emitters.empty() && distanceTo(chunk.shape->land, viewpoint.target) < surroundingsReach)
            emitters.insert(emitters.end(), chunk.scenery->emitters.begin(), chunk.scenery->emitters.end());
    }
    // Fire and soot count as much nearer than they are, so that the cap drops chimney smoke first.
    std::ranges::stable_sort(emitters, {}, [&](const Emitter& emitter) {
        const bool urgent = emitter.emission == Emission::Fire || emitter.emission == Emission::Soot;
        return glm::distance(emitter.position, viewpoint.target) * (urgent ? 0.05F : 1);
    });
    emitters.resize(std::min(emitters.size(), static_cast<std::size_t>(planOf(settings.quality).mostEmitters)));
    if (settings.cull)
        std::erase_if(emitters, outOfView);
    std::ranges::stable_sort(emitters, {}, [&](const Emitter& emitter) {
        return std::pair(emitter.emission == Emission::Fire, -glm::distance(emitter.position, viewpoint.eye));
    });
    return emitters;
}

} // namespace steading::scene
