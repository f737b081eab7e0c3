#include "game/scene/viewer/camera.h"
#include "game/scene/viewer/picking.h"
#include "tests/game/scene/sample_scene.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <glm/geometric.hpp>

namespace steading::scene::camera_test {
namespace {

constexpr float aspect = 1.6F;
constexpr EntityRef house{EntityKind::Building, 3, 1};
constexpr EntityRef field{EntityKind::Building, 4, 1};
constexpr EntityRef tree{EntityKind::Feature, 5, 1};
constexpr EntityRef walker{EntityKind::Citizen, 6, 1};

Ray rayTo(const Scene& scene, glm::vec3 point, const CameraPose& pose = {.x = 40, .y = 40, .yaw = 0})
{
    const Viewpoint viewpoint = viewpointOf(pose, scene, aspect);
    return viewpoint.rayThrough(viewpoint.placeOf(point).value());
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void looksNorthAtItsTarget()
    {
        const Scene scene = SampleScene().finished();
        const Viewpoint viewpoint = viewpointOf({.x = 40, .y = 50, .yaw = 0}, scene, aspect);
        QVERIFY(glm::distance(*viewpoint.placeOf({40, 1, 50}), glm::vec2(0.5F)) < 1e-4F);
        QVERIFY(viewpoint.placeOf({45, 1, 50})->x > 0.5F);
        QVERIFY(viewpoint.placeOf({40, 1, 45})->y < 0.5F);
        QVERIFY(!viewpoint.placeOf({40, 100, 300}));
    }

    void zoomTwoIsTwiceAsClose() { QCOMPARE(CameraPose{.zoom = 2}.distance() * 2, CameraPose{}.distance()); }

    void zoomHoldsItsAnchorStillAllTheWay()
    {
        const Scene scene = SampleScene().finished();
        Camera camera;
        camera.jumpTo({.x = 40, .y = 40, .yaw = 70});
        const auto anchorPlace = [&] { return *viewpointOf(camera.pose(), scene, aspect).placeOf({50, 1, 33}); };
        const glm::vec2 before = anchorPlace();
        camera.zoom(2.5F, glm::vec2(50, 33));
        for (int frame = 0; frame < 120; ++frame) {
            camera.advance(1.0F / 60);
            QVERIFY(glm::distance(anchorPlace(), before) < 0.002F);
        }
        QVERIFY(camera.settled());
        QCOMPARE(camera.pose().zoom, 2.5F);
    }

    void easesAlikeAtAnyFrameRate()
    {
        const auto after = [](int frames) {
            Camera camera;
            camera.lookAt({100, 0});
            for (int frame = 0; frame < frames; ++frame)
                camera.advance(0.2F / static_cast<float>(frames));
            return camera.pose().x;
        };
        QVERIFY(after(4) > 50 && after(4) < 99);
        QVERIFY(std::abs(after(4) - after(48)) < 0.01F);
    }

    void pansTheWayItFaces()
    {
        Camera camera;
        camera.jumpTo({.x = 50, .y = 50, .yaw = 90});
        camera.pan({0, 0.5F});
        QVERIFY(camera.goal().x > 60);
        QVERIFY(std::abs(camera.goal().y - 50) < 0.01F);
    }

    void glidesTheShortWayRound()
    {
        Camera camera;
        camera.jumpTo({.yaw = 350});
        camera.glideTo({.yaw = 10});
        QCOMPARE(camera.pose().yaw, -10.0F);
    }

    void keepsWithinItsLimits()
    {
        Camera camera;
        camera.setMapSide(128);
        camera.jumpTo({.x = -5, .y = 900, .zoom = 1e6F, .yaw = 0, .tilt = -3});
        QCOMPARE(camera.pose(), (CameraPose{0, 128, CameraPose::closestZoom, 0, CameraPose::lowestTilt}));
    }

    void staysAboveAHillBehindIt()
    {
        const Scene scene = SampleScene([](glm::vec2 place) { return std::max(1.0F, place.y - 45); }).finished();
        const glm::vec3 eye = viewpointOf({.x = 40, .y = 40, .yaw = 0, .tilt = 15}, scene, aspect).eye;
        QVERIFY(eye.y > scene.heightAt({eye.x, eye.z}) + 1);
    }

    void picksTheCellOnASlope()
    {
        const Scene scene = SampleScene([](glm::vec2 place) { return 20 + place.x * 0.2F; }).finished();
        for (const float yaw : {0.0F, 100.0F, 225.0F}) {
            const Ray ray = rayTo(scene, {47.5F, 29.5F, 31.5F}, {.x = 40, .y = 40, .yaw = yaw});
            QCOMPARE(pickCell(scene, ray), Cell::at(47, 31));
        }
    }

    void picksWaterAtItsSurfaceAndNothingOffTheMap()
    {
        const Scene scene = SampleScene().finished();
        QCOMPARE(pickCell(scene, rayTo(scene, {100.5F, 0, 100.5F}, {.x = 95, .y = 95})), Cell::at(100, 100));
        QVERIFY(!pickCell(scene, rayTo(scene, {-3, 1, 5}, {.x = 0, .y = 0})));
        QVERIFY(!pickGround(scene, {{0, 50, 0}, {0, 1, 0}}));
    }

    void picksByTheMeshAndThenByThePlot()
    {
        SampleScene sample;
        sample.place("cottage", {40, 40}, house);
        sample.sceneryAt({44, 30}).plots.push_back({field, Footprint::over({{44, 30}, {50, 36}})});
        const Scene scene = sample.finished();
        QCOMPARE(pickEntity(scene, rayTo(scene, {40, 3, 40})), house);
        QCOMPARE(pickEntity(scene, rayTo(scene, {46, 1, 33})), field);
        QCOMPARE(pickEntity(scene, rayTo(scene, {42.4F, 2.5F, 40})), EntityRef{});
    }

    void findsPeopleBehindTreesButNotBehindWalls()
    {
        for (const auto& [model, owner, expected] :
             {std::tuple("oak", tree, walker), std::tuple("barn", house, house)}) {
            SampleScene sample;
            sample.place(model, {40, 43}, owner);
            sample.move("man", {40, 40.2F}, walker);
            const Scene scene = sample.finished();
            QCOMPARE(pickEntity(scene, rayTo(scene, {40, 1.5F, 40.2F})), expected);
        }
    }

    void locatesAMoverBetweenItsTwoPositions()
    {
        SampleScene sample;
        sample.move("man", {41, 40}, walker).setPrevious({40, 1, 40});
        const Scene scene = sample.finished();
        QCOMPARE(locate(scene, walker, 0.25F)->x, 40.25F);
        QVERIFY(!locate(scene, house));
    }
};
STEADING_SUITE(CameraTest);

} // namespace steading::scene::camera_test

#include "camera_test.moc"
