#include "game/platform/interrupt.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <tuple>

namespace steading {
namespace {

using SignalClock = std::chrono::steady_clock;

constexpr std::array interruptSignals{SIGINT, SIGTERM, SIGHUP};

/// What a handler can reach must be global, and free of locks.
struct FirstSignal {
    std::atomic<int> signal = 0;
    std::atomic<SignalClock::time_point> at;
    std::atomic<int> descriptor = -1;
};
static_assert(std::atomic<SignalClock::time_point>::is_always_lock_free);
FirstSignal firstSignal; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void endBy(int signal)
{
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A closing terminal hangs up twice, and `timeout` signals both its child and the child's group.
bool repeatsTheFirst(const siginfo_t& info)
{
    return info.si_signo == SIGHUP ||
           (info.si_code == SI_USER && SignalClock::now() - firstSignal.at.load() < std::chrono::seconds(1));
}

void onInterrupt(int signal, siginfo_t* info, void* /*context*/)
{
    const int errorBefore = errno;
    if (SignalClock::time_point never; firstSignal.at.compare_exchange_strong(never, SignalClock::now())) {
        firstSignal.signal = signal;
        // Ctrl+C has ended the rest of a pipeline too.
        std::signal(SIGPIPE, SIG_IGN);
        const std::uint64_t one = 1;
        std::ignore = ::write(firstSignal.descriptor, &one, sizeof one);
    } else if (!repeatsTheFirst(*info)) {
        endBy(signal);
    }
    errno = errorBefore;
}

} // namespace

void catchInterrupts()
{
    if (firstSignal.descriptor < 0)
        firstSignal.descriptor = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    struct sigaction catching{};
    catching.sa_sigaction = onInterrupt;
    catching.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int signal : interruptSignals)
        if (struct sigaction before{}; ::sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
            ::sigaction(signal, &catching, nullptr);
}

bool interrupted()
{
    return firstSignal.signal != 0;
}

void blockInterrupts()
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : interruptSignals)
        sigaddset(&blocked, signal);
    ::pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

int interruptDescriptor()
{
    return firstSignal.descriptor;
}

void endIfInterrupted()
{
    if (!interrupted())
        return;
    std::fflush(nullptr);
    endBy(firstSignal.signal);
}

} // namespace steading
