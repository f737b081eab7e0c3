// Samples a thread's stack, with the zones that are open on it, while it repeats some work.
#pragma once

#include "game/platform/stacks/sampling_timer.h"
#include "game/stacks/stack_namer.h"

#include <array>
#include <atomic>

namespace steading::stacks {

/// Addresses that have yet to be named. Any thread may do that.
struct StackSample {
    static constexpr std::size_t deepestZone = 16;

    std::array<CodeAddress, deepestStack> addresses{};
    std::array<std::uint16_t, deepestZone> zones{};
    std::uint16_t depth = 0;
    std::uint16_t zoneDepth = 0;
};

/// Belongs to the thread that makes it.
class StackSampler {
public:
    enum class Keep : std::uint8_t { All, InZones };

    /// Room for `most` samples is set aside now. Later ones are dropped.
    static Result<std::unique_ptr<StackSampler>> create(std::size_t most, Keep keep);

    /// The calls that are under way now only led to the repeating, and are left out of the samples.
    void start(std::chrono::nanoseconds interval);
    void stop() { m_timer->stop(); }

    [[nodiscard]] std::span<const StackSample> samples() const { return std::span(m_samples).first(m_count); }

private:
    StackSampler(std::size_t most, Keep keep) : m_keep(keep), m_samples(most) {}
    void add(std::span<const CodeAddress> addresses);

    Keep m_keep;
    StackSample m_atStart;
    std::vector<StackSample> m_samples;
    std::atomic<std::size_t> m_count = 0;
    std::unique_ptr<SamplingTimer> m_timer;
};

/// Shares the time of one run out among the samples.
void nameSamples(std::span<const StackSample> samples, double microseconds, StackNamer& namer);

} // namespace steading::stacks
