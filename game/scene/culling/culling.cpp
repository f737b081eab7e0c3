#include "game/scene/culling/culling.h"

#include "game/scene/culling/field_of_view.h"
#include "game/scene/culling/view_tests.h"
#include "game/scene/models/model_library.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace steading::scene {
namespace {

/// The most that particles stray from their emitter, for each unit of its size.
constexpr float particleReach = 9;

class Culler {
public:
    Culler(const Scene& scene, const PassView& view, const DrawSettings& settings, DrawList& list, PassStats& stats)
        : m_scene(scene), m_pass(view.pass), m_settings(settings), m_list(list), m_stats(stats),
          m_tests(scene, view, settings)
    {
    }

    void addGround(std::uint32_t index, const GroundShape& shape)
    {
        const Tile tile{index, m_tests.groundLevelOf(shape)};
        ++m_stats.tiles;
        if (const CullReason reason = m_tests.ofBox(shape.land, m_settings.parts.terrain)) {
            ++(m_stats.tilesCulled.*reason);
        } else {
            ++m_stats.tilesDrawn;
            m_list.land.push_back(tile);
        }
        if (m_pass == Pass::Scene && !shape.water.empty() &&
            m_tests.ofBox(shape.water, m_settings.parts.water) == nullptr)
            m_list.water.push_back(tile);
    }

    void addScenery(std::uint32_t index, const Props& props)
    {
        if (props.instances.empty())
            return;
        const SceneryFate fate = m_tests.ofScenery(props, m_settings.parts.scenery);
        if (fate.reason != nullptr) {
            for (const Props::Count& count : props.census)
                tally(count.model, count.instances, {fate.reason});
        } else if (fate.merged) {
            m_list.merged.push_back(index);
            for (const Props::Count& count : props.census)
                tally(count.model, count.instances, m_tests.ofMerged((*m_scene.models)[count.model]));
        } else {
            addEach(index, props, true);
        }
    }

    /// It is only counted, with whatever it held when it was last seen.
    void addOutOfSight(const Chunk& chunk)
    {
        ++m_stats.tiles;
        ++(m_stats.tilesCulled.*m_tests.ofOutOfSight(m_settings.parts.terrain));
        if (!chunk.built())
            return;
        const CullReason reason = m_tests.ofOutOfSight(m_settings.parts.scenery);
        for (const Props::Count& count : chunk.scenery->census)
            tally(count.model, count.instances, {reason});
    }

    void addEach(std::uint32_t chunk, const Props& props, bool partOn)
    {
        for (std::uint32_t i = 0; i < props.instances.size(); ++i) {
            const ModelId id = props.instances[i].model;
            const Model& model = (*m_scene.models)[id];
            const InstanceFate fate = m_tests.ofInstance(model, props.spheres[i], partOn);
            tally(id, 1, fate);
            if (fate.reason != nullptr)
                continue;
            m_list.batches[indexOf(id) * detailLevels + fate.level].push_back({chunk, i});
            if (m_pass == Pass::Scene && model.shadow == Shadow::Blob && !m_tests.plan().smallThingsCast)
                m_list.blobs.push_back({chunk, i});
        }
    }

private:
    void tally(ModelId model, std::int64_t instances, InstanceFate fate)
    {
        const auto [reason, level] = fate;
        m_stats.instances += instances;
        (reason != nullptr ? m_stats.instancesCulled.*reason : m_stats.instancesDrawn) += instances;
        if (!m_settings.statsByMesh)
            return;
        MeshStats& mesh = m_stats.meshes[indexOf(model)];
        mesh.instances += instances;
        (reason != nullptr ? mesh.culled.*reason : mesh.levels[level].instancesDrawn) += instances;
    }

    const Scene& m_scene;
    Pass m_pass;
    const DrawSettings& m_settings;
    DrawList& m_list;
    PassStats& m_stats;
    ViewTests<> m_tests;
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
