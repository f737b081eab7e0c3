// Every test that decides whether one view draws a thing, and at which level. cull() counts what they say, and
// traceCulling() listens to them, so the two cannot disagree.
#pragma once

#include "game/scene/culling/pass_view.h"
#include "game/scene/inspection/culling_trace.h"
#include "game/scene/models/model_library.h"
#include "game/scene/scene.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace steading::scene {

/// Why something is left out, as the counter that it goes to. Null means that it is drawn.
using CullReason = std::int64_t Culled::*;

struct InstanceFate {
    CullReason reason = nullptr;
    std::size_t level = 0;
};

struct SceneryFate {
    CullReason reason = nullptr;
    bool merged = false; ///< if it is neither left out nor merged, each instance is tested
};

/// A listener that costs nothing: the numbers of a test are worked out only if they are asked for.
struct NoListener {
    template <class Numbers>
    void operator()(CullTest /*test*/, bool /*passed*/, const Numbers& /*numbers*/) const
    {
    }
};

template <class Listener = NoListener>
class ViewTests {
public:
    ViewTests(const Scene& scene, const PassView& view, const DrawSettings& settings, Listener listener = {})
        : m_scene(scene), m_view(view), m_plan(planOf(settings.quality)), m_frustum(view.frustum()),
          m_coarseness(coarsenessOf(view.pass, m_plan)), m_cull(settings.cull), m_passOn(settings.parts.has(view.pass)),
          m_passNeeded(view.needed || (!settings.cull && view.pass == Pass::Reflection)), m_listener(listener)
    {
    }

    [[nodiscard]] const QualityPlan& plan() const { return m_plan; }

    [[nodiscard]] CullReason ofBox(const Box& box, bool partOn) const
    {
        return isWanted(partOn) ? ofBounds(box) : &Culled::unwanted;
    }

    /// Of anything on a chunk that is not up to date.
    [[nodiscard]] CullReason ofOutOfSight(bool partOn) const
    {
        if (!isWanted(partOn))
            return &Culled::unwanted;
        passes(CullTest::InSight, false);
        return &Culled::view;
    }

    [[nodiscard]] SceneryFate ofScenery(const Props& scenery, bool partOn) const
    {
        if (const CullReason reason = ofBox(scenery.bounds, partOn))
            return {reason};
        const float distance = distanceTo(scenery.bounds, m_view.eye);
        const CullNumbers numbers{.value = distance * m_coarseness, .limit = m_plan.mergeFrom, .distance = distance};
        passes(CullTest::Merging, true, [&] { return numbers; });
        return {nullptr, numbers.value > numbers.limit};
    }

    [[nodiscard]] InstanceFate ofMerged(const Model& model) const { return ofLevel(model, detailLevels - 1); }

    [[nodiscard]] InstanceFate ofInstance(const Model& model, const Sphere& sphere, bool partOn) const
    {
        if (!isWanted(partOn) || !belongs(model))
            return {&Culled::unwanted};
        if (const CullReason reason = ofBounds(sphere))
            return {reason};
        return ofLevel(model, modelLevelAt(glm::distance(sphere.centre, m_view.eye), model));
    }

    /// The coarse levels would break a river into pools and drown an island, so a shore stays one finer.
    [[nodiscard]] std::uint32_t groundLevelOf(const GroundShape& shape) const
    {
        const float distance = distanceTo(shape.land, m_view.eye) * m_coarseness;
        std::uint32_t level = 0;
        while (level + 1 < groundLevels && distance > m_plan.finestGroundEnds * static_cast<float>(1U << level))
            ++level;
        const bool hasShore = !shape.water.empty() && shape.land.high.y > shape.water.low.y;
        return m_view.pass != Pass::Reflection && hasShore && level > 1 ? level - 1 : level;
    }

private:
    static float coarsenessOf(Pass pass, const QualityPlan& plan)
    {
        if (pass == Pass::Scene)
            return 1;
        return pass == Pass::Shadow ? plan.shadowCoarseness : plan.reflectionCoarseness;
    }
    static Box boxOf(const Box& box) { return box; }
    static Box boxOf(const Sphere& sphere) { return {sphere.centre - sphere.radius, sphere.centre + sphere.radius}; }
    static CullNumbers numbersOf(const SideClearance& at) { return {at.clearance.inside, at.clearance.reach, at.side}; }

    template <class Numbers>
    bool passes(CullTest test, bool passed, const Numbers& numbers) const
    {
        m_listener(test, passed, numbers);
        return passed;
    }
    bool passes(CullTest test, bool passed) const
    {
        return passes(test, passed, [] { return CullNumbers(); });
    }

    [[nodiscard]] bool isWanted(bool partOn) const
    {
        return passes(CullTest::PassOn, m_passOn) && passes(CullTest::PassNeeded, m_passNeeded) &&
               passes(CullTest::PartOn, partOn);
    }

    [[nodiscard]] bool belongs(const Model& model) const
    {
        return m_view.pass == Pass::Scene ||
               passes(CullTest::Casts,
                      model.shadow == Shadow::Cast || (model.shadow == Shadow::Blob && m_plan.smallThingsCast));
    }

    template <class Bounds>
    [[nodiscard]] CullReason ofBounds(const Bounds& bounds) const
    {
        if (!m_cull)
            return nullptr;
        if (m_view.pass == Pass::Reflection)
            return ofMirrored(bounds);
        return isInView(bounds) && (!m_view.reach || mattersTo(*m_view.reach, bounds)) ? nullptr : &Culled::view;
    }

    template <class Bounds>
    [[nodiscard]] CullReason ofMirrored(const Bounds& bounds) const
    {
        const WaterTable& water = *m_scene.water;
        const bool manyWaters = !water.levels.cells.empty();
        const Box box = boxOf(bounds);
        if (!(manyWaters ? isInView(water.sunkForMirror(box)) : isInView(bounds)))
            return &Culled::view;
        const CullNumbers heights{box.high.y, manyWaters ? water.rangeUnder(box).first : seaLevel};
        const bool above = passes(CullTest::AboveWater, heights.value >= heights.limit, [&] { return heights; });
        return above ? nullptr : &Culled::underWater;
    }

    template <class Bounds>
    [[nodiscard]] bool isInView(const Bounds& bounds) const
    {
        return passes(CullTest::InView, m_frustum.touches(bounds),
                      [&] { return numbersOf(closestSide(m_view.planes(), bounds)); });
    }

    template <class Bounds>
    [[nodiscard]] bool shadesPicture(const ShadowReach& reach, const Bounds& caster) const
    {
        const Shade<Bounds> shade = reach.shadeOf(caster);
        return passes(CullTest::ShadesPicture, reach.picture.touches(shade.bounds, shade.sweep),
                      [&] { return numbersOf(closestSide(planesOf(reach.toPictureClip), shade.bounds, shade.sweep)); });
    }

    [[nodiscard]] bool mattersTo(const ShadowReach& reach, const Box& caster) const
    {
        return shadesPicture(reach, caster);
    }

    [[nodiscard]] bool mattersTo(const ShadowReach& reach, const Sphere& caster) const
    {
        if (!shadesPicture(reach, caster))
            return false;
        const std::optional<float> extent = reach.extentInFiner(caster);
        return !extent || passes(CullTest::PastFinerCascade, *extent > cascadeEdge,
                                 [&] { return CullNumbers{*extent, cascadeEdge}; });
    }

    [[nodiscard]] std::size_t modelLevelAt(float distance, const Model& model) const
    {
        const float apparent = distance * m_coarseness / model.detail;
        const auto end = std::ranges::lower_bound(m_plan.modelLevelEnds, apparent);
        passes(CullTest::Level, true, [&] {
            const float limit = end == m_plan.modelLevelEnds.end() ? std::numeric_limits<float>::infinity() : *end;
            return CullNumbers{.value = apparent, .limit = limit, .distance = distance};
        });
        return static_cast<std::size_t>(end - m_plan.modelLevelEnds.begin());
    }

    [[nodiscard]] InstanceFate ofLevel(const Model& model, std::size_t level) const
    {
        return {passes(CullTest::HasMesh, !model.levels[level].indices.empty()) ? nullptr : &Culled::distance, level};
    }

    const Scene& m_scene;
    const PassView& m_view;
    QualityPlan m_plan;
    Frustum m_frustum;
    float m_coarseness;
    bool m_cull;
    bool m_passOn;
    bool m_passNeeded;
    Listener m_listener;
};

} // namespace steading::scene
