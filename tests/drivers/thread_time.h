// The processor time of the calling thread, which other programs on the machine do not add to.
#pragma once

#include <ctime>

namespace steading {

inline double threadMicroseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
}

} // namespace steading
