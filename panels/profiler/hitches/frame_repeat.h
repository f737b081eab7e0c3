// Runs a frame again. The game view does the drawing: this waits until it is back at the frame's tick, asks it for
// several frames whose timings it reads from the live recording, and then for more, whose stacks it samples.
#pragma once

#include "game/profile/again/explanation.h"
#include "game/protocol/play.h"
#include "game/stacks/stack_sampler.h"

#include <chrono>
#include <optional>

namespace steading {

namespace profile {
class Recording;
}
class ViewLink;

/// Naming the samples is left to another thread.
struct RepeatedFrame {
    profile::Explanation explanation;
    std::vector<stacks::StackSample> samples;
};

[[nodiscard]] profile::Explanation withNamedStacks(RepeatedFrame frame);

class FrameRepeat {
public:
    explicit FrameRepeat(const profile::RerunSubject& subject) : m_explanation{.subject = subject} {}

    /// Call after the seek has been asked for, and again after every frame, until it answers.
    std::optional<Result<RepeatedFrame>> advance(const protocol::PlayReport& play, const profile::Recording& recording,
                                                 ViewLink& view);

private:
    Result<> startSampling();

    profile::Explanation m_explanation;
    std::optional<std::uint64_t> m_firstFrame; ///< Counted from the first ever recorded.
    int m_callsAway = 0;
    std::unique_ptr<stacks::StackSampler> m_sampler;
    std::chrono::steady_clock::time_point m_samplingEnds;
};

} // namespace steading
