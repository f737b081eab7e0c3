#include "panels/profiler/hitches/frame_repeat.h"

#include "game/profile/analysis/statistics.h"
#include "game/profile/recording.h"
#include "panels/profiler/view_link.h"

#include <algorithm>

namespace steading {
namespace {

constexpr std::size_t repeats = 5;
/// How often the game may be found elsewhere, with no seek under way, before the tick counts as out of reach.
constexpr int mostCallsAway = 100;

protocol::RunAgainAnswer answerFrom(const profile::Track& frames)
{
    const profile::IterationRange range{frames.iterations.size() - repeats, frames.iterations.size()};
    protocol::RunAgainAnswer answer;
    const std::vector<float> times = busyTimesIn(frames, range);
    answer.runsUs.assign(times.begin(), times.end());
    for (const auto& [name, statistics] : summarise(frames.phases, range)) {
        if (statistics.max > 0) {
            answer.phases.push_back({name, statistics.p50});
        }
    }
    std::ranges::stable_sort(answer.phases, std::greater(), &protocol::CostRow::microseconds);
    return answer;
}

} // namespace

std::optional<protocol::RunAgainAnswer> FrameRepeat::advance(const protocol::PlayReport& play,
                                                             const profile::Recording& recording, ViewLink& view)
{
    std::optional<protocol::RunAgainAnswer> answer;
    if (play.tick != m_tick || play.seekProgress) {
        m_firstFrame.reset();
        if (!play.seekProgress && ++m_callsAway > mostCallsAway) {
            answer.emplace().failure = Message{"The game did not stay at that frame's tick."};
        }
        return answer;
    }
    recording.read([&](const profile::Profile& live) {
        const std::uint64_t drawn = live.frames.forgotten + live.frames.iterations.size();
        // One frame is let pass, since it uploads all that the seek changed.
        m_firstFrame = m_firstFrame.value_or(drawn + 1);
        if (drawn >= *m_firstFrame + repeats) {
            answer = answerFrom(live.frames);
        }
    });
    if (!answer) {
        emit view.redrawWanted();
    }
    return answer;
}

} // namespace steading
