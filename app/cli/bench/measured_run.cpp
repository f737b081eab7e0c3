#include "app/cli/bench/measured_run.h"

#include "app/cli/progress.h"
#include "game/analysis/again/exported_moment.h"
#include "game/analysis/again/repeater.h"
#include "game/history/state_reader.h"
#include "game/platform/interrupt.h"
#include "game/profile/allocations.h"
#include "game/profile/formats/profile_file.h"
#include "game/scene/viewer/recorded_camera.h"

namespace steading::cli {
namespace {

/// An update at unlimited speed would depend on the clock, so here it runs this many ticks.
constexpr Ticks mostTicksInUpdate = 1000;

} // namespace

MeasuredRun::MeasuredRun(const BenchOptions& options)
    : m_options(options), m_recording(recordingLimits), m_speed(options.speed), m_timesInUpdate(mostTicksInUpdate)
{
    m_recording.setLog(profile::logLevelNamed(options.play.profile).value_or(profile::LogLevel::Off));
}

Result<void, Stop> MeasuredRun::begin(play::Game& game)
{
    m_recorder.begin();
    {
        STEADING_ZONE("warm-up");
        warmUp(game);
        if (m_options.draws) {
            Result<OffscreenView, Stop> opened = OffscreenView::open(m_options.drawing, game);
            if (!opened)
                return opened.error();
            m_view.emplace(*std::move(opened));
            m_recording.setGpuName(m_view->deviceName());
            takeCameras(game);
            m_view->warmUp(game);
        }
    }
    m_recorder.end(profile::IterationKind::Task);
    return {};
}

void MeasuredRun::warmUp(play::Game& game)
{
    m_exported = analysis::warmExportedMoment(game);
    for (Ticks done = 0; done < m_options.warmup && !game.breach() && !interrupted(); ++done)
        game.runTick();
}

void MeasuredRun::advance(play::Game& game, Ticks ticks)
{
    Progress progress(ticks, "ticks");
    for (Ticks done = 0; done < ticks && !game.halted() && !interrupted();) {
        // An update ends where a hash is due, so that every profile has the same ticks' hashes.
        const Ticks untilHash = history::checkpointSpacing - game.now().value % history::checkpointSpacing;
        const Ticks count = std::min({m_speed, ticks - done, untilHash});
        update(game, count);
        done += count;
        if (count == untilHash || done == ticks)
            m_recording.noteHash(game.now().value, history::stateHash(game.world().state));
        if (m_view)
            drawFrame(game);
        progress.show(done);
    }
}

void MeasuredRun::update(play::Game& game, Ticks ticks)
{
    const Tick first = game.now();
    const auto times = std::span(m_timesInUpdate).first(static_cast<std::size_t>(ticks));
    const std::uint64_t allocations = profile::allocationCount();
    std::int64_t before = profile::wallNanoseconds();
    m_recorder.begin();
    const bool thinksAside = m_exported && m_exported->stewardThought && game.history().inThePast();
    for (float& time : times) {
        if (thinksAside)
            analysis::letStewardThink(game.world(), *m_exported);
        game.runTick();
        const std::int64_t after = profile::wallNanoseconds();
        time = static_cast<float>(after - std::exchange(before, after)) / 1000;
    }
    m_allocations += profile::allocationCount() - allocations;
    profile::Moment moment = play::momentSince(first, game);
    if (thinksAside) {
        moment.stewardThought = true;
        moment.strategy = m_exported->strategy;
    }
    m_recorder.end(profile::IterationKind::Update, moment);
    m_tickTimesUs.insert(m_tickTimesUs.end(), times.begin(), times.end());
}

void MeasuredRun::drawFrame(const play::Game& game)
{
    if (const auto later = m_cameras.upper_bound(game.now().value); later != m_cameras.begin())
        m_view->setCamera(std::prev(later)->second);
    m_recorder.begin();
    const scene::FrameStats& stats = m_view->drawFrame(game);
    profile::Moment moment = play::momentSince(game.now(), game);
    moment.camera = scene::recordedCamera(m_view->camera());
    m_recorder.end(profile::IterationKind::Frame, moment);
    m_lastFrame = stats;
}

void MeasuredRun::takeCameras(const play::Game& game)
{
    m_cameras.clear();
    if (const Result<profile::Profile> timings = profile::decodeProfile(game.loadedProfile())) {
        for (const profile::Iteration& frame : timings->frames.iterations)
            m_cameras[frame.moment.firstTick] = scene::poseOf(frame.moment.camera);
    }
}

void MeasuredRun::seek(play::Game& game)
{
    m_recorder.begin();
    PlayHost::seek(game);
    m_recorder.end(profile::IterationKind::Task);
}

void MeasuredRun::loaded(play::Game& game)
{
    PlayHost::loaded(game);
    m_exported = analysis::warmExportedMoment(game);
    if (m_view) {
        takeCameras(game);
        m_view->loaded(game);
        m_view->warmUp(game);
    }
    m_recorder.end(profile::IterationKind::Task);
}

void MeasuredRun::moveCamera(const protocol::MoveCamera& camera)
{
    m_cameras.clear();
    if (m_view)
        m_view->moveCamera(camera);
}

void MeasuredRun::setSpeed(std::int32_t speed)
{
    m_speed = std::clamp<Ticks>(speed, 1, mostTicksInUpdate);
}

Result<void, Stop> MeasuredRun::finish(play::Game& game)
{
    if (m_options.play.script.empty() && m_options.play.ticks == 0)
        advance(game, game.history().branch().end - game.now());
    if (const std::optional<Message>& breach = game.breach())
        return Stop{ExitStatus::CheckFailed, *breach};
    if (m_tickTimesUs.empty())
        return Stop{ExitStatus::BadInput,
                    Message{"no tick was run, so there is nothing to measure: give --ticks, --years, a "
                            "script that waits, or a replay with --at"}};
    return {};
}

} // namespace steading::cli
