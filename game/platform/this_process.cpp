#include "game/platform/this_process.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace steading {

std::int64_t processId()
{
    return ::getpid();
}

bool standardErrorIsATerminal()
{
    return ::isatty(STDERR_FILENO) != 0;
}

void lowerThreadPriority()
{
    constexpr int niceness = 10;
    // On Linux this applies to one thread. QThread's priorities do not set the niceness.
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), niceness);
}

void releaseFreeMemory()
{
    ::malloc_trim(0);
}

void ignoreFileSizeSignal()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace steading
