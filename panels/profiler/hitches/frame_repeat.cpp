#include "panels/profiler/hitches/frame_repeat.h"

#include "game/profile/again/rerun.h"
#include "game/profile/analysis/statistics.h"
#include "game/profile/recording.h"
#include "panels/profiler/view_link.h"

#include <algorithm>

namespace steading {
namespace {

constexpr std::size_t timedFrames = 5;
constexpr std::size_t samplesOfAFrame = 1500;
constexpr std::chrono::microseconds frameSampleInterval{400};
constexpr std::chrono::seconds longestSampling{3};
/// How often the game may be found elsewhere, with no seek under way, before the tick counts as out of reach.
constexpr int mostCallsAway = 100;

void takeTimes(const profile::Track& frames, profile::Explanation& explanation)
{
    const profile::IterationRange range{frames.iterations.size() - timedFrames, frames.iterations.size()};
    for (std::size_t index = range.first; index < range.last; ++index) {
        explanation.runs.push_back({frames.iterations[index].busyUs, frames.iterations[index].processorUs});
    }
    explanation.counts = countsIn(frames, {range.last - 1, range.last});
    for (const auto& [name, statistics] : summarise(frames.phases, range)) {
        if (statistics.max > 0) {
            explanation.phases.push_back({name, statistics.p50});
        }
    }
    std::ranges::stable_sort(explanation.phases, std::greater(), &profile::Cost::microseconds);
}

} // namespace

profile::Explanation withNamedStacks(RepeatedFrame frame)
{
    stacks::StackNamer namer;
    nameSamples(frame.samples, medianWallUs(frame.explanation), namer);
    frame.explanation.stacks = namer.stacks();
    return std::move(frame.explanation);
}

std::optional<Result<RepeatedFrame>> FrameRepeat::advance(const protocol::PlayReport& play,
                                                          const profile::Recording& recording, ViewLink& view)
{
    if (play.tick.value != m_explanation.subject.firstTick || play.seekProgress) {
        m_firstFrame.reset();
        if (m_sampler || (!play.seekProgress && ++m_callsAway > mostCallsAway)) {
            return Error{"The game did not stay at that frame's tick."};
        }
        return std::nullopt;
    }
    const std::uint64_t drawn = recording.framesAdded();
    // One frame is let pass, since it uploads all that the seek changed.
    m_firstFrame = m_firstFrame.value_or(drawn + 1);
    if (m_sampler &&
        (m_sampler->samples().size() >= samplesOfAFrame || std::chrono::steady_clock::now() > m_samplingEnds)) {
        m_sampler->stop();
        m_explanation.runsSampled = static_cast<std::int32_t>(drawn - *m_firstFrame);
        return RepeatedFrame{m_explanation, {m_sampler->samples().begin(), m_sampler->samples().end()}};
    }
    if (!m_sampler && drawn >= *m_firstFrame + timedFrames) {
        recording.read([&](const profile::Profile& live) { takeTimes(live.frames, m_explanation); });
        m_firstFrame = drawn;
        if (const Result<> started = startSampling(); !started) {
            return started.error();
        }
    }
    emit view.redrawWanted();
    return std::nullopt;
}

Result<> FrameRepeat::startSampling()
{
    auto sampler = stacks::StackSampler::create(3 * samplesOfAFrame, stacks::StackSampler::Keep::InZones);
    if (!sampler) {
        return sampler.error();
    }
    m_sampler = *std::move(sampler);
    m_samplingEnds = std::chrono::steady_clock::now() + longestSampling;
    // A slow frame is sampled more thinly, so that its end is reached before the room for samples is.
    const std::chrono::microseconds ofOneFrame(std::lround(medianWallUs(m_explanation) / samplesOfAFrame));
    m_sampler->start(std::max(frameSampleInterval, ofOneFrame));
    return {};
}

} // namespace steading
