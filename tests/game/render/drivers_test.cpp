#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/render/offscreen.h"
#include "game/scene_builder/scene_builder.h"
#include "game/worldgen/start.h"
#include "tests/game/render/odd_drivers.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::render::drivers_test {

class DriversTest : public QObject {
    Q_OBJECT

    const Shot m_shot{.camera = {.x = 100, .y = 100}, .settings = {.quality = scene::Quality::Low}};
    std::shared_ptr<const scene::Scene> m_scene;

private slots:
    void initTestCase()
    {
        m_scene = (*scene_builder::SceneBuilder::create())->build(*foundWorld({}), scene_builder::Continuity::Restored);
    }

    void aGpuTimeIsPutDownToTheFrameThatDrewIt_data()
    {
        QTest::addColumn<unsigned>("lag");
        QTest::newRow("at once") << 0U;
        QTest::newRow("part of a frame late") << 2U;
        QTest::newRow("six frames late") << 18U;
    }

    void aGpuTimeIsPutDownToTheFrameThatDrewIt()
    {
        QFETCH(const unsigned, lag);
        const LaggingGpu gpu(lag);
        const auto offscreen = *Offscreen::create(64, 64);
        QVERIFY(!offscreen->renderer().driver().isSoftware);
        // It keeps so few frames that some answers come for one that is forgotten.
        profile::Recording recording({.iterationsPerTrack = 4});
        profile::Recorder recorder(recording, "test");
        offscreen->renderer().warmUp(*m_scene, m_shot.settings.quality);
        recorder.end(profile::IterationKind::Task);
        for (int frame = 0; frame < 10; ++frame) {
            recorder.begin();
            offscreen->draw(*m_scene, m_shot);
            recorder.end(profile::IterationKind::Frame);
        }
        QCOMPARE(offscreen->renderer().awaitsGpuTimes(), lag > 0);
        LaggingGpu::catchUp();
        QCOMPARE(offscreen->renderer().takeGpuTimes().size(), lag);

        const profile::Track frames = recording.read([](const profile::Profile& all) { return all.frames; });
        const auto timesOf = [&](const char* pass) {
            const auto column = std::ranges::find(frames.gpuPhases, pass, &profile::TimeColumn::name);
            return column != frames.gpuPhases.end() ? column->values : std::pmr::deque<float>();
        };
        QCOMPARE(timesOf("shadow pass"), (std::pmr::deque<float>{19'000, 22'000, 25'000, 28'000}));
        QCOMPARE(timesOf("scene pass"), (std::pmr::deque<float>{21'000, 24'000, 27'000, 30'000}));
    }

    void aPassThatIsOffHasNoTime()
    {
        const LaggingGpu gpu(100);
        const auto offscreen = *Offscreen::create(64, 64);
        Shot shot = m_shot;
        shot.settings.parts.set(scene::Pass::Shadow, false);
        const scene::PassStats shadow = offscreen->draw(*m_scene, shot)[scene::Pass::Shadow];
        QVERIFY(shadow.switchedOff && shadow.cpuMs == 0);
        LaggingGpu::catchUp();
        const std::vector<scene::GpuTime> times = offscreen->renderer().takeGpuTimes();
        QCOMPARE(times.size(), scene::allPasses.size() - 1);
        QCOMPARE(std::ranges::count(times, scene::Pass::Shadow, &scene::GpuTime::pass), 0);
    }

    void aFramebufferThatTheDriverRefusesIsAnError()
    {
        const SmallGpu gpu(100 * 100);
        const auto offscreen = *Offscreen::create(100, 100);
        QVERIFY(offscreen->prepare(m_shot.settings));
        offscreen->draw(*m_scene, m_shot);
        const scene::Image before = offscreen->picture();

        const Result<> multisampled = offscreen->prepare({.quality = scene::Quality::High});
        QVERIFY(!multisampled);
        QVERIFY(QString::fromStdString(multisampled.error().english()).contains("100 x 100 at high quality"));
        QVERIFY(offscreen->prepare(m_shot.settings));
        // The storage of the smaller size must not pass for that of the larger.
        QVERIFY(!offscreen->prepare({.quality = scene::Quality::Low, .renderScale = 2}));

        QVERIFY(offscreen->draw(*m_scene, m_shot)[scene::Pass::Scene].triangles > 0);
        QVERIFY(offscreen->picture().pixels == before.pixels);
    }
};
STEADING_SUITE(DriversTest);

} // namespace steading::render::drivers_test

#include "drivers_test.moc"
