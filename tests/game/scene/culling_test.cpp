#include "game/scene/atmosphere.h"
#include "game/scene/culling/culling.h"
#include "game/scene/culling/merged_mesh.h"
#include "game/scene/culling/trace_culling.h"
#include "tests/game/scene/sample_scene.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <glm/geometric.hpp>

#include <algorithm>
#include <set>

namespace steading::scene::culling_test {
namespace {

constexpr float aspect = 1.6F;

struct Culling {
    Culling(const Scene& scene, const PassView& view, const DrawSettings& settings = {}) : models(scene.models)
    {
        cull(scene, view, settings, list, stats);
    }

    [[nodiscard]] std::size_t drawn(std::string_view model, std::size_t level) const
    {
        return list.batches[indexOf(*models->find(model)) * detailLevels + level].size();
    }

    [[nodiscard]] bool draws(const Scene& scene, const DrawSubject& subject, EntityRef owner) const
    {
        if (subject.kind == DrawKind::MergedScenery)
            return std::ranges::count(list.merged, subject.index) == 1;
        return std::ranges::any_of(list.batches.at(subject.index * detailLevels + subject.level.value_or(0)),
                                   [&](InstanceRef ref) { return propsOf(scene, ref).owners[ref.index] == owner; });
    }

    std::shared_ptr<const ModelLibrary> models;
    DrawList list;
    PassStats stats;
};

bool followsFromItsNumbers(const CullCheck& check)
{
    const auto [value, limit, side, distance] = check.numbers;
    switch (check.test) {
    case CullTest::InView:
    case CullTest::ShadesPicture:
        return check.passed == (value >= -limit);
    case CullTest::PastFinerCascade:
        return check.passed == (value > limit);
    case CullTest::AboveWater:
        return check.passed == (value >= limit);
    case CullTest::Level:
        return distance > 0 && value <= limit;
    default:
        return true;
    }
}

Scene forest()
{
    SampleScene sample;
    for (const Cell cell : Area{{0, 0}, {31, 20}}) {
        sample.place("spruce", glm::vec2(cell.x, cell.y) * 4.0F);
        sample.place("tuft", glm::vec2(cell.x, cell.y) * 4.0F + 2.0F);
    }
    return sample.finished();
}

} // namespace

class CullingTest : public QObject {
    Q_OBJECT

private slots:
    void drawnAndCulledAddUpInEveryPass()
    {
        const Scene scene = forest();
        const Viewpoint viewpoint = viewpointOf({.x = 90, .y = 80}, scene, aspect);
        const PassView sun = shadowViews(viewpoint, scene, atmosphereOf({}).toSun, planOf(Quality::High)).front();
        for (const PassView& view : {sceneView(viewpoint), reflectionView(viewpoint, scene), sun}) {
            const PassStats stats = Culling(scene, view, {.statsByMesh = true}).stats;
            QCOMPARE(stats.instances, 2 * 32 * 21);
            QVERIFY(stats.instancesDrawn > 0 && stats.instancesCulled.view > 0);
            QCOMPARE(stats.instancesDrawn + stats.instancesCulled.total(), stats.instances);
            QCOMPARE(stats.tilesDrawn + stats.tilesCulled.total(), stats.tiles);
            const MeshStats& spruce = *std::ranges::find(stats.meshes, "spruce", &MeshStats::name);
            QCOMPARE(spruce.instances, 32 * 21);
        }
    }

    void keepsWhateverReachesIntoThePicture()
    {
        const Scene scene = forest();
        const Viewpoint viewpoint = viewpointOf({.x = 60, .y = 40, .zoom = 2, .yaw = 33}, scene, aspect);
        const Culling culling(scene, sceneView(viewpoint));
        const ModelId spruce = *scene.models->find("spruce");
        std::size_t seen = 0;
        for (const Chunk& chunk : *scene.chunks) {
            for (const Instance& tree : chunk.scenery->instances) {
                const auto inPicture = [&](const Vertex& vertex) {
                    const auto place = viewpoint.placeOf(tree.position + vertex.place());
                    return place && *place == glm::clamp(*place, 0.0F, 1.0F);
                };
                if (tree.model != spruce || std::ranges::none_of((*scene.models)[spruce].levels[0].vertices, inPicture))
                    continue;
                ++seen;
                QVERIFY(std::ranges::any_of(culling.list.batches[indexOf(spruce) * detailLevels], [&](InstanceRef ref) {
                    return &propsOf(scene, ref).instances[ref.index] == &tree;
                }));
            }
        }
        QVERIFY(seen > 20);
        QVERIFY(culling.drawn("spruce", 0) < 2 * seen);
    }

    void detailFallsWithDistanceAndQuality()
    {
        const Scene scene = forest();
        const auto from = [&](float zoom, Quality quality) {
            return Culling(scene, sceneView(viewpointOf({.x = 60, .y = 40, .zoom = zoom}, scene, aspect)),
                           {.quality = quality});
        };
        QVERIFY(from(1, Quality::High).drawn("spruce", 0) > 0);
        const Culling low = from(1, Quality::Low);
        QVERIFY(low.drawn("spruce", 0) == 0 && low.drawn("spruce", 1) > 0);
        QVERIFY(low.stats.instancesCulled.distance > 0); // the tufts
        const Culling far = from(CameraPose::farthestZoom, Quality::High);
        QCOMPARE(far.list.merged.size(), 4U * 3);
        QVERIFY(std::ranges::all_of(far.list.batches, &std::vector<InstanceRef>::empty));
    }

    void aMergedChunkHasTheCoarsestLevelOfEachInstance()
    {
        const Scene scene = forest();
        const Model& spruce = (*scene.models)[*scene.models->find("spruce")];
        QCOMPARE(mergedMesh(*scene.chunkAt({5, 5}).scenery, *scene.models).triangles(),
                 64 * spruce.levels[2].triangles());
    }

    void withoutCullingEverythingIsDrawnAtTheSameDetail()
    {
        const Scene scene = forest();
        const PassView view = sceneView(viewpointOf({.x = 60, .y = 40}, scene, aspect));
        const Culling all(scene, view, {.cull = false});
        QCOMPARE(all.stats.tilesDrawn, all.stats.tiles);
        QCOMPARE(all.stats.instancesCulled.view, 0);
        QVERIFY(all.stats.instancesCulled.distance > 0);
    }

    void theReflectionIsSkippedWithNoWaterInView()
    {
        const Scene scene = forest();
        const PassView dry = reflectionView(viewpointOf({.x = 30, .y = 30}, scene, aspect), scene);
        QVERIFY(!dry.needed);
        QCOMPARE(Culling(scene, dry).stats.tilesDrawn, 0);
        QVERIFY(Culling(scene, dry, {.cull = false}).stats.tilesDrawn > 0);
    }

    void theReflectionSkipsTilesUnderWater()
    {
        const Scene sea = SampleScene([](glm::vec2) { return -2.0F; }).finished();
        const PassStats stats = Culling(sea, reflectionView(viewpointOf({.x = 60, .y = 60}, sea, aspect), sea)).stats;
        QCOMPARE(stats.tilesDrawn, 0);
        QVERIFY(stats.tilesCulled.underWater > 0);
    }

    void peopleGetABlobWhereTheyCastNoShadow()
    {
        SampleScene sample;
        sample.move("man", {40, 40});
        const Scene scene = sample.finished();
        const Viewpoint viewpoint = viewpointOf({.x = 40, .y = 40}, scene, aspect);
        for (const Quality quality : {Quality::Low, Quality::High}) {
            const PassView sun = shadowViews(viewpoint, scene, atmosphereOf({}).toSun, planOf(quality)).front();
            const bool casts = quality == Quality::High;
            QCOMPARE(Culling(scene, sun, {.quality = quality}).stats.instancesDrawn, casts ? 1 : 0);
            QCOMPARE(Culling(scene, sceneView(viewpoint), {.quality = quality}).list.blobs.empty(), casts);
        }
    }

    void aTreeOutsideThePictureCastsOnlyIfItsShadowFallsInside()
    {
        const glm::vec3 fromTheWest = glm::normalize(glm::vec3(-4, 1, 0));
        for (const auto& [x, casts] : {std::pair(24.0F, 1), std::pair(96.0F, 0)}) {
            SampleScene sample;
            sample.place("spruce", {x, 60});
            const Scene scene = sample.finished();
            const Viewpoint viewpoint = viewpointOf({.x = 60, .y = 60, .yaw = 0}, scene, aspect);
            QCOMPARE(Culling(scene, sceneView(viewpoint)).stats.instancesDrawn, 0);
            const PassView sun = shadowViews(viewpoint, scene, fromTheWest, planOf(Quality::Low)).front();
            QCOMPARE(Culling(scene, sun).stats.instancesDrawn, casts);
        }
    }

    void aTraceAgreesWithTheDrawListsAndWithItsOwnNumbers()
    {
        SampleScene sample;
        std::uint32_t owners = 0;
        for (const Cell cell : Area{{0, 0}, {15, 15}}) {
            const glm::vec2 place = glm::vec2(cell.x, cell.y) * 8.0F;
            sample.place("spruce", place, {EntityKind::Feature, owners++, 1});
            sample.place("tuft", place + 2.0F, {EntityKind::Feature, owners++, 1});
            sample.move("man", place + 4.0F, {EntityKind::Feature, owners++, 1});
        }
        const Scene scene = sample.finished();
        std::set<CullTest> failed;
        for (const auto& [zoom, quality] : {std::pair(0.6F, Quality::Low), {2.0F, Quality::High}}) {
            const Viewpoint viewpoint = viewpointOf({.x = 90, .y = 85, .zoom = zoom}, scene, aspect);
            std::vector views = shadowViews(viewpoint, scene, atmosphereOf({}).toSun, planOf(quality));
            views.insert(views.end(), {reflectionView(viewpoint, scene), sceneView(viewpoint)});
            for (const PassView& view : views) {
                const Culling culling(scene, view, {.quality = quality});
                std::int64_t drawn = 0;
                for (std::uint32_t owner = 0; owner < owners; ++owner) {
                    const EntityRef entity{EntityKind::Feature, owner, 1};
                    const CullingTrace trace = traceCulling(scene, entity, viewpoint, {&view, 1}, {.quality = quality});
                    const PartTrace& part = trace.views.at(0).parts.at(0);
                    QVERIFY(std::ranges::all_of(part.checks, followsFromItsNumbers));
                    QCOMPARE(part.checks.back().passed, part.drawnBy.has_value());
                    if (part.drawnBy) {
                        QVERIFY(culling.draws(scene, *part.drawnBy, entity));
                        ++drawn;
                    } else {
                        failed.insert(part.checks.back().test);
                    }
                }
                QCOMPARE(drawn, culling.stats.instancesDrawn);
            }
        }
        using enum CullTest;
        for (const CullTest test : {Casts, InView, ShadesPicture, PastFinerCascade, HasMesh})
            QVERIFY2(failed.contains(test), qPrintable(QString::number(static_cast<int>(test))));
    }

    void aTraceNamesTheSideThatLeftATreeOut()
    {
        constexpr EntityRef tree{EntityKind::Feature, 1, 1};
        SampleScene sample;
        sample.place("spruce", {33, 60}, tree);
        sample.place("spruce", {60, 60});
        const Scene scene = sample.finished();
        const Viewpoint viewpoint = viewpointOf({.x = 60, .y = 60, .zoom = 2, .yaw = 0}, scene, aspect);
        const std::array views{sceneView(viewpoint)};
        const CullCheck check = traceCulling(scene, tree, viewpoint, views, {}).views.at(0).parts.at(0).checks.back();
        QVERIFY(check.test == CullTest::InView && !check.ofChunk && check.numbers.side == Side::Left);
        QVERIFY(!traceCulling(scene, {EntityKind::Citizen, 9, 1}, viewpoint, views, {}).chunk);
    }

    void cascadesMoveByWholeTexels()
    {
        const Scene scene = SampleScene().finished();
        const QualityPlan plan = planOf(Quality::High);
        const auto texelOf = [&](const CameraPose& pose) {
            const PassView view =
                shadowViews(viewpointOf(pose, scene, aspect), scene, atmosphereOf({}).toSun, plan).front();
            return glm::vec2(view.toClip * glm::vec4(40, 1, 40, 1)) * static_cast<float>(plan.shadowMapSide) / 2.0F;
        };
        const glm::vec2 moved = texelOf({.x = 41.37F, .y = 38.9F, .yaw = 21}) - texelOf({.x = 40, .y = 40});
        QVERIFY(glm::length(moved) > 10);
        QVERIFY(glm::distance(moved, glm::round(moved)) < 0.02F);
    }

    void particlesKeepUnderTheirCapAndFireComesFirst()
    {
        SampleScene sample;
        for (const Cell cell : Area{{30, 30}, {49, 49}})
            sample.sceneryAt({40, 40}).emitters.push_back({glm::vec3(cell.x, 3, cell.y)});
        sample.sceneryAt({40, 40}).emitters.push_back({{62, 3, 25}, 1, Emission::Fire});
        const Scene scene = sample.finished();
        const auto drawn =
            emittersToDraw(scene, viewpointOf({.x = 40, .y = 40}, scene, aspect), {.quality = Quality::Low});
        QCOMPARE(std::ssize(drawn), planOf(Quality::Low).mostEmitters);
        QCOMPARE(drawn.back().emission, Emission::Fire);
    }

    void seasonsBlendWithoutAJumpRoundTheYear()
    {
        constexpr int steps = 1200;
        const auto at = [](int step) { return atmosphereOf({.year = static_cast<float>(step % steps) / steps}); };
        for (int step = 0; step < steps; ++step) {
            for (const auto share :
                 {&Atmosphere::blossom, &Atmosphere::autumn, &Atmosphere::leafFall, &Atmosphere::freshness})
                QVERIFY(std::abs(at(step + 1).*share - at(step).*share) < 0.04F);
            QVERIFY(glm::distance(at(step + 1).toSun, at(step).toSun) < 0.005F);
        }
        QVERIFY(at(150).blossom == 1 && at(780).autumn == 1 && at(1050).leafFall == 1 && at(450).leafFall == 0);
    }
};
STEADING_SUITE(CullingTest);

} // namespace steading::scene::culling_test

#include "culling_test.moc"
