#include "game/render/offscreen.h"
#include "game/scene/culling/field_of_view.h"
#include "game/scene/viewer/picking.h"
#include "game/scene_builder/scene_builder.h"
#include "game/sim/tick.h"
#include "game/world/world.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <fstream>

namespace steading::renderer_test {

using render::Shot;
using scene::Image;
using scene::Pass;
using scene::Quality;
using scene_builder::Continuity;

namespace {

constexpr int width = 320;
constexpr int height = 200;

std::size_t pixelsThatDiffer(const Image& a, const Image& b)
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        count += a.pixels[i] != b.pixels[i] ? 1U : 0U;
    return count;
}

std::int64_t total(const scene::FrameStats& stats, std::int64_t scene::PassStats::* count)
{
    return stats[Pass::Shadow].*count + stats[Pass::Reflection].*count + stats[Pass::Scene].*count;
}

scene::CameraPose over(Cell cell, float zoom = 1, float yaw = 0, float tilt = 40)
{
    return {static_cast<float>(cell.x), static_cast<float>(cell.y), zoom, yaw, tilt};
}

scene::Sight sightOf(const Shot& shot)
{
    return {.cameras = {shot.camera}, .aspect = float{width} / height};
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

    Image pictureOf(const scene::Scene& scene, const Shot& shot)
    {
        m_offscreen->draw(scene, shot);
        return m_offscreen->picture();
    }

    [[nodiscard]] Cell riverBank() const
    {
        return m_world.rules->ground.river.at(m_world.rules->ground.river.size() / 2);
    }
    [[nodiscard]] Shot lowShot(const scene::CameraPose& camera) const
    {
        return {.camera = camera, .settings = {.quality = Quality::Low}};
    }

    World m_world;
    std::unique_ptr<scene_builder::SceneBuilder> m_builder;
    std::shared_ptr<const scene::Scene> m_scene;
    std::unique_ptr<render::Offscreen> m_offscreen;

private slots:
    void initTestCase()
    {
        auto offscreen = render::Offscreen::create(width, height);
        QVERIFY2(offscreen, offscreen ? "" : offscreen.error().english().c_str());
        m_offscreen = std::move(*offscreen);
        m_world = *foundWorld({.seed = 2, .town = TownSize::Medium});
        for (int tick = 0; tick < 600; ++tick)
            runTick(m_world);
        m_builder = *scene_builder::SceneBuilder::create();
        m_scene = m_builder->build(m_world, Continuity::Restored);
    }

    void cullingChangesNoPixel()
    {
        scene::Scene stormy = *m_scene;
        stormy.weather = {.year = 0.6F, .rain = 0.5F, .wind = 1};
        const Cell centre = m_scene->townCentre;
        for (const Quality quality : {Quality::Low, Quality::High}) {
            for (const scene::CameraPose& camera :
                 {over(centre), over(centre, 5, 130), over(centre, 0.3F, 250), over(riverBank(), 2, 45, 12),
                  over(riverBank(), 1.5F, 300, 85), over({4, 4}, 1, 315)}) {
                Shot shot{.camera = camera, .settings = {.quality = quality}};
                const std::int64_t fewer = total(m_offscreen->draw(stormy, shot), &scene::PassStats::triangles);
                const Image culled = m_offscreen->picture();
                shot.settings.cull = false;
                QVERIFY(total(m_offscreen->draw(stormy, shot), &scene::PassStats::triangles) > fewer);
                QCOMPARE(pixelsThatDiffer(culled, m_offscreen->picture()), 0U);
            }
        }
    }

    void aFaceSeenEdgeOnTakesNoShadowFromOutsideThePicture()
    {
        for (int yaw = 15; yaw < 360; yaw += 20) {
            Shot shot{.camera = over(m_scene->townCentre, 0.6F, static_cast<float>(yaw)),
                      .settings = {.quality = Quality::Medium}};
            const Image culled = pictureOf(*m_scene, shot);
            shot.settings.cull = false;
            QCOMPARE(pixelsThatDiffer(culled, pictureOf(*m_scene, shot)), 0U);
        }
    }

    void aSceneOfWhatIsInSightGivesThePixelsOfTheWhole()
    {
        World world = *foundWorld({.seed = 4, .town = TownSize::Large});
        for (int tick = 0; tick < 900; ++tick)
            runTick(world);
        const auto whole = m_builder->build(world, Continuity::Restored);
        const auto following = *scene_builder::SceneBuilder::create();
        const Cell centre = whole->townCentre;
        const Cell bank = world.rules->ground.river.at(world.rules->ground.river.size() / 3);
        for (const scene::CameraPose& camera : {over(centre), over(centre, 8, 100, 12), over(centre, 0.3F, 250),
                                                over(bank, 2, 45, 12), over({4, 4}, 0.12F, 135, 20)}) {
            const Shot shot{.camera = camera, .settings = {.quality = Quality::Medium}};
            scene::Scene part = *following->build(world, Continuity::Restored, sightOf(shot));
            QVERIFY(covers(part, camera, part.sight.aspect));

            // Without the room that is left for the camera to move in, and without what is kept out of sight.
            const scene::FieldOfView field(viewpointOf(camera, part, part.sight.aspect), part, scene::Leeway::None);
            std::vector<scene::Chunk> chunks = *part.chunks;
            for (scene::Chunk& chunk : chunks) {
                if (field.nearnessOf(chunk) == scene::Nearness::OutOfSight)
                    chunk = {.origin = chunk.origin, .extent = chunk.extent};
            }
            QVERIFY(!std::ranges::all_of(chunks, &scene::Chunk::built));
            part.chunks = std::make_shared<const std::vector<scene::Chunk>>(std::move(chunks));
            QCOMPARE(pixelsThatDiffer(pictureOf(part, shot), pictureOf(*whole, shot)), 0U);
        }
    }

    void besideHighWaterAndTheSeaCullingAndSightChangeNoPixel()
    {
        for (const Relief terrain : {Relief::Highlands, Relief::Coast}) {
            const World world = *foundWorld({.seed = 4, .terrain = terrain});
            const Ground& ground = world.rules->ground;
            const auto whole = m_builder->build(world, Continuity::Restored);
            const auto following = *scene_builder::SceneBuilder::create();
            for (const scene::CameraPose& camera :
                 {over(ground.falls.back().foot, 3, 20, 25), over(ground.streams.back().front(), 2.5F, 200, 14),
                  over(ground.river.back(), 0.5F, 160, 12)}) {
                Shot shot{.camera = camera, .settings = {.quality = Quality::Medium}};
                const Image culled = pictureOf(*following->build(world, Continuity::Restored, sightOf(shot)), shot);
                shot.settings.cull = false;
                QCOMPARE(pixelsThatDiffer(culled, pictureOf(*whole, shot)), 0U);
            }
        }
    }

    void aTarnMirrorsItsShoreAndIsPickedAtItsOwnLevel()
    {
        const World world = *foundWorld({.seed = 4, .terrain = Relief::Highlands});
        const Ground& ground = world.rules->ground;
        const auto scene = m_builder->build(world, Continuity::Restored);
        const Cell tarn = ground.streams.back().front();
        const float level = static_cast<float>(waterLevelAt(ground, tarn)) / heightPerCell;
        QVERIFY(level > 5);
        Shot shot{.camera = over(tarn, 4, 0, 20), .settings = {.quality = Quality::Medium}};
        const scene::Ray down{{tarn.x, 100, tarn.y}, {0, -1, 0}};
        QVERIFY(std::abs(pickGround(*scene, down).value().y - level) < 0.01F);

        // Mirrored about the sea's level, its shore would be far below the picture.
        const Image mirroring = pictureOf(*scene, shot);
        shot.settings.parts.set(Pass::Reflection, false);
        QVERIFY(pixelsThatDiffer(mirroring, pictureOf(*scene, shot)) > width * height / 50);
    }

    void afterAWarmUpNoViewUploadsAChunk()
    {
        const Shot near = lowShot(over(m_scene->townCentre));
        const Shot far = lowShot(over(m_scene->townCentre, scene::CameraPose::farthestZoom));
        const auto builder = *scene_builder::SceneBuilder::create();
        m_offscreen->renderer().warmUp(*builder->build(m_world, Continuity::Restored, sightOf(near)), Quality::Low);
        const auto scene = builder->build(m_world, Continuity::Played, sightOf(far));
        const scene::FrameStats first = m_offscreen->draw(*scene, far);
        QCOMPARE(first.chunksUploaded, 0);
        QCOMPARE(m_offscreen->draw(*scene, far).uploadedBytes, first.uploadedBytes);
    }

    void eachPartCanBeSwitchedOff()
    {
        using Parts = scene::DrawnParts;
        const Shot town = lowShot(over(m_scene->townCentre, 1.5F));
        const Shot river = lowShot(over(riverBank(), 2, 45, 12));
        const auto withoutPass = [](Pass pass) {
            Parts parts;
            parts.set(pass, false);
            return parts;
        };
        for (const auto& [parts, view] : {std::pair(withoutPass(Pass::Shadow), town),
                                          {{.terrain = false}, town},
                                          {{.scenery = false}, town},
                                          {{.movers = false}, town},
                                          {{.particles = false}, town},
                                          {{.water = false}, river},
                                          {withoutPass(Pass::Reflection), river}}) {
            Shot without = view;
            without.settings.parts = parts;
            const std::int64_t all = total(m_offscreen->draw(*m_scene, view), &scene::PassStats::triangles);
            const Image whole = m_offscreen->picture();
            QVERIFY(total(m_offscreen->draw(*m_scene, without), &scene::PassStats::triangles) < all);
            QVERIFY(pixelsThatDiffer(whole, m_offscreen->picture()) > 0);
        }
    }

    void frozenCullingKeepsItsListWhileTheCameraFliesOut()
    {
        Shot shot = lowShot(over(m_scene->townCentre, 2));
        shot.settings.freezeCulling = true;
        const std::int64_t drawn = m_offscreen->draw(*m_scene, shot)[Pass::Scene].instancesDrawn;
        shot.camera.zoom = 0.6F;
        QCOMPARE(m_offscreen->draw(*m_scene, shot)[Pass::Scene].instancesDrawn, drawn);
        shot.settings.freezeCulling = false;
        QVERIFY(m_offscreen->draw(*m_scene, shot)[Pass::Scene].instancesDrawn > drawn);
    }

    void lookingAtTheShadowMapLeavesThePictureAsItWas()
    {
        Shot shot = lowShot(over(riverBank()));
        const Image plain = pictureOf(*m_scene, shot);
        for (const Pass shown : {Pass::Shadow, Pass::Reflection}) {
            shot.settings.inspection.pass = shown;
            QVERIFY(pixelsThatDiffer(plain, pictureOf(*m_scene, shot)) > plain.pixels.size() / 2);
        }
        shot.settings.inspection = {};
        QCOMPARE(pixelsThatDiffer(plain, pictureOf(*m_scene, shot)), 0U);
    }

    void thePictureIsOpaqueAtAnyRenderScale()
    {
        for (const float scale : {0.25F, 1.0F, 2.0F}) {
            Shot shot{.camera = over(riverBank()), .settings = {.quality = Quality::Medium, .renderScale = scale}};
            shot.overlay.tool.ghosts = {{"mill", Footprint::over(Area::around(riverBank(), 2))}};
            QVERIFY(
                std::ranges::all_of(pictureOf(*m_scene, shot).pixels, [](scene::Colour c) { return c.alpha == 255; }));
        }
    }

    void whatIsPickedIsOutlinedWhereItIsDrawn()
    {
        const Building& building = *m_world.state.buildings.begin();
        Shot shot = lowShot(over(building.area.centre(), 2, 0, 85));
        const Image plain = pictureOf(*m_scene, shot);
        const scene::Viewpoint viewpoint = viewpointOf(shot.camera, *m_scene, float{width} / height);
        shot.overlay.selected = pickEntity(*m_scene, viewpoint.rayThrough({0.5F, 0.5F}));
        QVERIFY(shot.overlay.selected);
        const Image outlined = pictureOf(*m_scene, shot);
        QVERIFY(pixelsThatDiffer(plain, outlined) > 10);
        QVERIFY(std::equal(plain.pixels.begin(), plain.pixels.begin() + 10 * width, outlined.pixels.begin()));
    }

    void withReducedMotionTreesWaterAndWeatherStandStill()
    {
        scene::Scene early = *m_scene;
        early.weather.rain = early.weather.wind = 1;
        scene::Scene late = early;
        late.tick = early.tick + 40;
        Shot shot = lowShot(over(riverBank(), 1.5F));
        shot.settings.parts.movers = false;
        QVERIFY(pixelsThatDiffer(pictureOf(early, shot), pictureOf(late, shot)) > 1000);
        shot.settings.reducedMotion = true;
        QCOMPARE(pixelsThatDiffer(pictureOf(early, shot), pictureOf(late, shot)), 0U);
    }

    void aRewindShowsTheSamePictureAgain()
    {
        const Shot shot = lowShot(over(m_scene->townCentre, 1.5F));
        const Image first = pictureOf(*m_scene, shot);
        const State then = m_world.state;
        for (int tick = 0; tick < 90; ++tick)
            runTick(m_world);
        QVERIFY(pixelsThatDiffer(first, pictureOf(*m_builder->build(m_world, Continuity::Played), shot)) > 100);
        restoreState(m_world, then);
        QCOMPARE(pixelsThatDiffer(first, pictureOf(*m_builder->build(m_world, Continuity::Restored), shot)), 0U);
    }

    void theLargeTownKeepsItsBudgets()
    {
        World world = *foundWorld({.seed = 1, .town = TownSize::Large});
        for (int tick = 0; tick < 600; ++tick)
            runTick(world);
        for (const auto& [quality, most] : {std::pair(Quality::Low, 120'000), {Quality::High, 1'000'000}}) {
            const Shot shot{.camera = over(world.state.town.centre), .settings = {.quality = quality}};
            m_offscreen->renderer().warmUp(*m_builder->build(world, Continuity::Restored, sightOf(shot)), quality);
            for (int frame = 0; frame < 3; ++frame) {
                runTick(world);
                const scene::FrameStats& stats =
                    m_offscreen->draw(*m_builder->build(world, Continuity::Played, sightOf(shot)), shot);
                QCOMPARE_LE(total(stats, &scene::PassStats::triangles), most);
                QCOMPARE_LE(total(stats, &scene::PassStats::drawCalls), 500);
                QCOMPARE_LE(stats.uploadedBytes, 256 << 10);
                QCOMPARE_LE(stats[Pass::Scene].instancesDrawn * 4, stats[Pass::Scene].instances);
            }
        }
    }

    void anEditedShaderTakesOverUnlessItIsBroken()
    {
        const Shot shot = lowShot(over(m_scene->townCentre, 2, 0, 12));
        const Image plain = pictureOf(*m_scene, shot);
        const auto withLand = [&](const std::string& text) {
            const QTemporaryDir folder;
            std::filesystem::create_directory(folder.filePath("shaders").toStdString());
            std::ofstream(folder.filePath("shaders/land.glsl").toStdString()) << text;
            qputenv("STEADING_ART", folder.path().toLocal8Bit());
            m_offscreen.reset();
            m_offscreen = *render::Offscreen::create(width, height);
            qunsetenv("STEADING_ART");
            return pictureOf(*m_scene, shot);
        };
        QVERIFY(pixelsThatDiffer(plain, withLand("void main() {\n#ifdef VERTEX\ngl_Position = vec4(0);\n#endif\n}")) >
                1000);
        QCOMPARE(pixelsThatDiffer(plain, withLand("not a shader")), 0U);
    }
};
STEADING_SUITE(RendererTest);

} // namespace steading::renderer_test

#include "renderer_test.moc"
