// Plays as the window would, an update and perhaps a frame at a time, and records its thread while it lives.
#pragma once

#include "app/cli/bench/bench_options.h"
#include "app/cli/play.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"

namespace steading::cli {

class MeasuredRun : public PlayHost {
public:
    /// Percentiles by phase cover the last game year of updates. Ticks and counters cover the whole run.
    static constexpr profile::RecordingLimits recordingLimits{.iterationsPerTrack = ticksPerYear};

    explicit MeasuredRun(const BenchOptions& options);

    /// Runs the warm-up, or warms an exported moment as it was, and then readies the renderer.
    Result<void, Stop> begin(play::Game& game) override;
    void advance(play::Game& game, Ticks ticks) override;
    void seek(play::Game& game) override;
    void loaded(play::Game& game) override;
    void moveCamera(const protocol::MoveCamera& camera) override;
    void setSpeed(std::int32_t speed) override;

    /// Given neither a script nor a length, measures the recorded future. Fails if no tick was measured.
    Result<void, Stop> finish(play::Game& game);

    [[nodiscard]] const profile::Recording& recording() const { return m_recording; }
    /// Each tick, with the steward's thinking and the keeping of history.
    [[nodiscard]] const std::vector<float>& tickTimesUs() const { return m_tickTimesUs; }
    [[nodiscard]] std::uint64_t allocationsInTicks() const { return m_allocations; }
    [[nodiscard]] const std::optional<scene::FrameStats>& lastFrame() const { return m_lastFrame; }

protected:
    /// A thread can have only one renderer at a time.
    void stopDrawing() { m_view.reset(); }
    virtual void update(play::Game& game, Ticks ticks);

private:
    void warmUp(play::Game& game);
    void drawFrame(const play::Game& game);
    void takeCameras(const play::Game& game);

    const BenchOptions& m_options;
    profile::Recording m_recording;
    profile::Recorder m_recorder{m_recording, "simulation"};
    Ticks m_speed;
    std::vector<float> m_tickTimesUs;
    std::vector<float> m_timesInUpdate; ///< Sized beforehand, so that measuring allocates nothing.
    std::uint64_t m_allocations = 0;
    /// The steward does not think while a recorded future is played, but did in an exported moment.
    std::optional<profile::Moment> m_exported;

    std::optional<OffscreenView> m_view;
    std::optional<scene::FrameStats> m_lastFrame;
    std::map<std::int64_t, scene::CameraPose> m_cameras; ///< Of an exported moment, by tick.
};

} // namespace steading::cli
