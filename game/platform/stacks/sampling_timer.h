// Interrupts one thread at intervals, to see where it is. It needs neither perf nor any privilege.
#pragma once

#include "game/base/result.h"
#include "game/platform/stacks/return_addresses.h"

#include <chrono>
#include <functional>
#include <memory>

namespace steading {

/// Belongs to the thread that makes it, which may have one at a time.
class SamplingTimer {
public:
    /// Called on that thread by a signal's handler, so it may neither allocate nor lock. Innermost first.
    using OnSample = std::function<void(std::span<const CodeAddress>)>;

    static Result<std::unique_ptr<SamplingTimer>> create(OnSample onSample);
    ~SamplingTimer();
    SamplingTimer(const SamplingTimer&) = delete;
    SamplingTimer& operator=(const SamplingTimer&) = delete;

    /// The interval is a mean, so that samples cannot fall into step with a loop. It runs from the end of one sample
    /// to the next, in wall time: the kernel counts a thread's own time in steps of milliseconds.
    void start(std::chrono::nanoseconds interval);
    void stop();

private:
    struct Parts;
    explicit SamplingTimer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace steading
