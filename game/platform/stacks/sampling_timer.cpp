#include "game/platform/stacks/sampling_timer.h"

#include "game/base/system/system_cause.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <random>

namespace steading {

struct SamplingTimer::Parts {
    /// The one that is running on this thread. A signal may still come after it has stopped.
    static inline constinit thread_local std::atomic<Parts*> running = nullptr;

    OnSample onSample;
    timer_t timer{};
    std::int64_t intervalNs = 0;
    std::minstd_rand jitter;
    std::atomic<bool> starting = false; ///< Arming the timer can take longer than its first delay.

    /// With no delay, it is disarmed.
    void arm(std::int64_t delayNs) const
    {
        constexpr std::int64_t second = 1'000'000'000;
        const itimerspec once{.it_value = {delayNs / second, delayNs % second}};
        ::timer_settime(timer, 0, &once, nullptr);
    }

    std::int64_t randomBelow(std::int64_t limit) { return static_cast<std::int64_t>(jitter()) % limit; }

    static void handleSignal(int /*signal*/)
    {
        Parts* const parts = running;
        if (parts == nullptr)
            return;
        const int error = errno;
        std::array<CodeAddress, deepestStack> stack{};
        if (const std::size_t depth = captureInterruptedStack(stack); depth > 0 && !parts->starting)
            parts->onSample(std::span(stack).first(depth));
        parts->arm((parts->intervalNs / 2) + 1 + parts->randomBelow(parts->intervalNs));
        errno = error;
    }
};

Result<std::unique_ptr<SamplingTimer>> SamplingTimer::create(OnSample onSample)
{
    // The unwinder sets itself up on a thread's first walk, which must not be in the handler.
    std::array<CodeAddress, deepestStack> stack{};
    captureStack(stack);

    // The handler stays, since a signal that came after it had gone would end the program.
    struct sigaction action{};
    action.sa_handler = Parts::handleSignal;
    action.sa_flags = SA_RESTART;
    auto parts = std::make_unique<Parts>();
    parts->onSample = std::move(onSample);
    sigevent toThisThread{};
    toThisThread.sigev_notify = SIGEV_THREAD_ID;
    toThisThread.sigev_signo = SIGPROF;
    toThisThread._sigev_un._tid = ::gettid();
    if (::sigaction(SIGPROF, &action, nullptr) != 0 ||
        ::timer_create(CLOCK_MONOTONIC, &toThisThread, &parts->timer) != 0)
        return Error{"stacks cannot be sampled: %1", systemCause()};
    return std::unique_ptr<SamplingTimer>(new SamplingTimer(std::move(parts)));
}

SamplingTimer::SamplingTimer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

SamplingTimer::~SamplingTimer()
{
    stop();
    ::timer_delete(m_parts->timer);
}

void SamplingTimer::start(std::chrono::nanoseconds interval)
{
    m_parts->intervalNs = std::max<std::int64_t>(interval.count(), 1);
    m_parts->starting = true;
    Parts::running = m_parts.get();
    m_parts->arm(1 + m_parts->randomBelow(m_parts->intervalNs));
    m_parts->starting = false;
}

void SamplingTimer::stop()
{
    Parts::running = nullptr;
    m_parts->arm(0);
}

} // namespace steading
