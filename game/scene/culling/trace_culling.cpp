#include "game/scene/culling/trace_culling.h"

#include "game/scene/culling/culling.h"
#include "game/scene/culling/field_of_view.h"
#include "game/scene/culling/view_tests.h"

#include <algorithm>
#include <vector>

namespace steading::scene {
namespace {

struct CheckWriter {
    std::vector<CullCheck>* checks;

    template <class Numbers>
    void operator()(CullTest test, bool passed, const Numbers& numbers) const
    {
        checks->push_back({test, passed, numbers()});
    }
};

std::vector<InstanceRef> instancesOwnedBy(const Scene& scene, EntityRef entity)
{
    std::vector<InstanceRef> owned;
    const auto search = [&](std::uint32_t chunk, const Props& props) {
        for (std::uint32_t index = 0; index < props.owners.size(); ++index) {
            if (props.owners[index] == entity)
                owned.push_back({chunk, index});
        }
    };
    search(InstanceRef::mover, scene.movers);
    for (std::uint32_t index = 0; index < scene.chunks->size(); ++index) {
        if (const Chunk& chunk = (*scene.chunks)[index]; chunk.built())
            search(index, *chunk.scenery);
    }
    return owned;
}

PartTrace traceInstance(const Scene& scene, InstanceRef ref, const PassView& view, const DrawSettings& settings)
{
    const Props& props = propsOf(scene, ref);
    const ModelId id = props.instances[ref.index].model;
    const Model& model = (*scene.models)[id];
    PartTrace trace{.mesh = model.name};
    const ViewTests tests(scene, view, settings, CheckWriter{&trace.checks});

    const bool moves = ref.chunk == InstanceRef::mover;
    const bool partOn = moves ? settings.parts.movers : settings.parts.scenery;
    SceneryFate scenery;
    if (!moves) {
        scenery = (*scene.chunks)[ref.chunk].upToDate ? tests.ofScenery(props, partOn)
                                                      : SceneryFate{tests.ofOutOfSight(partOn)};
        for (CullCheck& check : trace.checks)
            check.ofChunk = true;
    }
    if (scenery.reason != nullptr)
        return trace;

    const InstanceFate fate =
        scenery.merged ? tests.ofMerged(model) : tests.ofInstance(model, props.spheres[ref.index], partOn);
    trace.level = static_cast<std::uint8_t>(fate.level);
    if (fate.reason == nullptr) {
        trace.drawnBy = scenery.merged
                            ? DrawSubject{DrawKind::MergedScenery, ref.chunk, trace.level}
                            : DrawSubject{DrawKind::Model, static_cast<std::uint32_t>(indexOf(id)), trace.level};
    }
    return trace;
}

void addPart(ViewTrace& view, PartTrace part)
{
    const auto alike = std::ranges::find_if(view.parts, [&](const PartTrace& other) {
        return other.mesh == part.mesh && other.drawnBy == part.drawnBy &&
               other.checks.back().test == part.checks.back().test;
    });
    if (alike != view.parts.end())
        ++alike->instances;
    else
        view.parts.push_back(std::move(part));
}

const Chunk& chunkOf(const Scene& scene, InstanceRef ref)
{
    const glm::vec3 place = propsOf(scene, ref).instances[ref.index].position;
    return ref.chunk == InstanceRef::mover ? scene.chunkAt({place.x, place.z}) : (*scene.chunks)[ref.chunk];
}

} // namespace

CullingTrace traceCulling(const Scene& scene, EntityRef entity, const Viewpoint& viewpoint,
                          std::span<const PassView> views, const DrawSettings& settings)
{
    CullingTrace trace{entity};
    const std::vector<InstanceRef> owned = instancesOwnedBy(scene, entity);
    if (owned.empty())
        return trace;
    const Chunk& chunk = chunkOf(scene, owned.front());
    trace.chunk = chunk.origin;
    trace.inSight =
        !settings.cull || FieldOfView(viewpoint, scene, Leeway::Full).nearnessOf(chunk) != Nearness::OutOfSight;
    for (const PassView& view : views) {
        const auto earlier = static_cast<std::uint8_t>(std::ranges::count(trace.views, view.pass, &ViewTrace::pass));
        ViewTrace& traced = trace.views.emplace_back(ViewTrace{view.pass, earlier});
        for (const InstanceRef ref : owned)
            addPart(traced, traceInstance(scene, ref, view, settings));
    }
    return trace;
}

} // namespace steading::scene
