// The profiler's clocks: a cheap one for zones, the wall clock, which gives it a scale, and the thread's own.
#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>

namespace steading::profile {

/// Nanoseconds of wall time since an arbitrary moment.
inline std::int64_t wallNanoseconds()
{
    const auto elapsed = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::nanoseconds>(elapsed).count();
}

/// The time for which this thread has had a core. It costs a call of the kernel.
inline std::int64_t processorNanoseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (std::int64_t{now.tv_sec} * 1'000'000'000) + now.tv_nsec;
}

/// A steady count in no known unit. The time stamp counter costs under half of the wall clock.
inline std::int64_t cycles()
{
#ifdef __x86_64__
    return static_cast<std::int64_t>(__builtin_ia32_rdtsc());
#else
    return wallNanoseconds();
#endif
}

/// The cheap clock and the wall clock, read together. Cycles between two readings are turned into time by
/// interpolation, so no calibration is needed.
struct ClockReading {
    std::int64_t cycles = 0;
    std::int64_t nanoseconds = 0;

    static ClockReading now() { return {profile::cycles(), wallNanoseconds()}; }
};

inline double nanosecondsPerCycle(const ClockReading& from, const ClockReading& to)
{
    const std::int64_t elapsed = to.cycles - from.cycles;
    return elapsed <= 0 ? 0.0 : static_cast<double>(to.nanoseconds - from.nanoseconds) / static_cast<double>(elapsed);
}

} // namespace steading::profile
