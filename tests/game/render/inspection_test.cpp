#include "game/render/offscreen.h"
#include "game/scene_builder/scene_builder.h"
#include "game/world/world.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <algorithm>
#include <cstdlib>

namespace steading::inspection_test {

using render::Shot;
using scene::Draw;
using scene::Image;
using scene::Pass;
using scene::Shading;

namespace {

// Rows of an odd length show any mistake in their alignment.
constexpr int width = 161;
constexpr int height = 100;

std::int64_t pixelsThatDiffer(const Image& a, const Image& b)
{
    std::int64_t count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        count += a.pixels[i] != b.pixels[i] ? 1 : 0;
    return count;
}

std::int64_t highlighted(const Image& picture)
{
    return std::ranges::count_if(picture.pixels,
                                 [](scene::Colour c) { return c.red > 210 && c.green < 85 && c.blue > 175; });
}

std::int64_t sumOver(const std::vector<Draw>& draws, Pass pass, std::int64_t Draw::* figure)
{
    std::int64_t sum = 0;
    for (const Draw& draw : draws)
        sum += draw.key.pass == pass ? draw.*figure : 0;
    return sum;
}

/// Beside a stencil, depths have 24 bits. The shadow map has 16, so a few of its fragments tie and pass as well.
bool marksMatch(const scene::FrameStats& stats, const std::vector<Draw>& draws, Pass pass)
{
    const std::int64_t pixels = sumOver(draws, pass, &Draw::pixels);
    return std::abs(stats.shading.sumOfMarks - pixels) <= (pass == Pass::Shadow ? pixels / 1000 : 0);
}

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT

    scene::FrameStats draw(const scene::Inspection& inspection = {})
    {
        Shot shot = m_shot;
        shot.settings.inspection = inspection;
        return m_offscreen->draw(*m_scene, shot);
    }

    World m_world;
    Shot m_shot;
    std::unique_ptr<scene_builder::SceneBuilder> m_builder;
    std::shared_ptr<const scene::Scene> m_scene;
    std::unique_ptr<render::Offscreen> m_offscreen;

private slots:
    void initTestCase()
    {
        m_offscreen = *render::Offscreen::create(width, height);
        m_world = *foundWorld({.seed = 2, .town = TownSize::Small});
        m_builder = *scene_builder::SceneBuilder::create();
        m_scene = m_builder->build(m_world, scene_builder::Continuity::Restored);
    }

    void init()
    {
        const Cell bank = m_world.rules->ground.river.at(m_world.rules->ground.river.size() / 2);
        m_shot = {
            .camera = {.x = static_cast<float>(bank.x), .y = static_cast<float>(bank.y), .zoom = 1.5F, .tilt = 20},
            .settings = {.quality = scene::Quality::Low, .listDraws = true}};
    }

    void theListHasEveryDrawAndChangesNoPixel()
    {
        const scene::FrameStats stats = draw();
        const Image listed = m_offscreen->picture();
        for (const Pass pass : scene::allPasses) {
            QVERIFY(stats[pass].drawCalls > 0);
            QCOMPARE(std::ranges::count(stats.draws, pass, [](const Draw& one) { return one.key.pass; }),
                     stats[pass].drawCalls);
            QCOMPARE(sumOver(stats.draws, pass, &Draw::triangles), stats[pass].triangles);
        }
        m_shot.settings.listDraws = false;
        QVERIFY(draw().draws.empty());
        QCOMPARE(pixelsThatDiffer(listed, m_offscreen->picture()), 0);
    }

    void overdrawAddsUpToThePixelsOfTheDrawsInEveryPass()
    {
        for (const Pass pass : scene::allPasses) {
            const scene::FrameStats stats = draw({pass, Shading::Overdraw});
            QVERIFY(stats.shading.greatestMark > 1);
            QVERIFY(marksMatch(stats, stats.draws, pass));
        }
        const scene::FrameStats stats = draw({.shading = Shading::Overdraw});
        const Image picture = m_offscreen->picture();
        for (const scene::LegendEntry& entry : stats.shading.legend)
            QCOMPARE(std::ranges::count(picture.pixels, entry.colour), entry.pixels);
    }

    void detailCoarsensAsTheCameraRises()
    {
        const auto pixelsOf = [&](const char* entry) {
            const std::vector<scene::LegendEntry> legend = draw({.shading = Shading::Detail}).shading.legend;
            return std::ranges::find(legend, entry, [](const scene::LegendEntry& one) { return one.title.english(); })
                ->pixels;
        };
        QVERIFY(pixelsOf("Ground 0") > 0 && pixelsOf("Models 1") > 0);
        m_shot.camera = {.x = 128, .y = 128, .zoom = 0.2F};
        QVERIFY(pixelsOf("Ground 0") == 0 && pixelsOf("Models 1") == 0 && pixelsOf("Merged") > 0);
    }

    void aPassStopsAtADrawAndHighlightsIt()
    {
        const scene::FrameStats whole = draw();
        for (const Pass pass : scene::allPasses) {
            std::vector<Draw> draws = whole.draws;
            std::erase_if(draws, [&](const Draw& one) { return one.key.pass != pass; });
            const auto largest = std::ranges::max_element(draws, {}, &Draw::pixels);
            const scene::FrameStats stopped = draw({pass, Shading::Overdraw, largest->key});
            QVERIFY(stopped.lastDrawFound);
            QVERIFY(marksMatch(stopped, {draws.begin(), largest + 1}, pass));
            QCOMPARE(stopped[pass].triangles, whole[pass].triangles);
            QCOMPARE(stopped.draws.size(), whole.draws.size());

            draw({pass, Shading::Lit, largest->key});
            QVERIFY(highlighted(m_offscreen->picture()) > 20);
        }
    }

    void aDrawThatIsNotInTheFrameLeavesThePassWhole()
    {
        draw();
        const Image plain = m_offscreen->picture();
        QVERIFY(!draw({.lastDraw = scene::DrawKey{.subject = {scene::DrawKind::Weather}, .repeat = 9}}).lastDrawFound);
        QCOMPARE(pixelsThatDiffer(plain, m_offscreen->picture()), 0);
    }

    void inspectingLeavesNothingBehind()
    {
        m_shot.settings.quality = scene::Quality::Medium;
        const scene::FrameStats before = draw();
        const Image plain = m_offscreen->picture();
        const auto inSecondCascade = std::ranges::find(before.draws, 1, [](const Draw& one) { return one.key.view; });
        QVERIFY(draw({Pass::Shadow, Shading::Detail, inSecondCascade->key}).lastDrawFound);
        QVERIFY(draw({.lastDraw = before.draws.back().key}).gpuBytes > before.gpuBytes);
        QCOMPARE(draw().gpuBytes, before.gpuBytes);
        QCOMPARE(pixelsThatDiffer(plain, m_offscreen->picture()), 0);
    }

    void whatIsFarOffScreenIsTracedOnceTheSceneHoldsIt()
    {
        const auto& features = m_world.state.features;
        const Feature* tree = &*features.begin();
        for (const Feature& other : features)
            tree = other.cell.x + other.cell.y > tree->cell.x + tree->cell.y ? &other : tree;
        const EntityRef entity = EntityRef::of(EntityKind::Feature, features.idOf(*tree));
        const Shot shot{.camera = {.x = 10, .y = 10, .zoom = 3},
                        .settings = {.quality = scene::Quality::Low, .traced = entity}};
        scene::Sight sight{.cameras = {shot.camera}, .aspect = float{width} / height};
        const auto lastCheck = [&] {
            const auto scene = m_builder->build(m_world, scene_builder::Continuity::Restored, sight);
            const scene::CullingTrace trace = m_offscreen->draw(*scene, shot).trace.value();
            return std::pair(trace.inSight, trace.views.at(trace.views.size() - 1).parts.at(0).checks.back().test);
        };
        QVERIFY(lastCheck() == std::pair(false, scene::CullTest::InSight));
        sight.followed = entity;
        QVERIFY(lastCheck() == std::pair(false, scene::CullTest::InView));
    }
};
STEADING_SUITE(InspectionTest);

} // namespace steading::inspection_test

#include "inspection_test.moc"
