#include "game/platform/forked.h"

#include "game/base/caught.h"
#include "game/base/system/system_cause.h"
#include "game/platform/interrupt.h"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <span>
#include <utility>

namespace steading {
namespace {

/// The answer is then the exception's text.
constexpr int statusOfAThrow = 70;

bool writeAnswer(int file, std::span<const std::uint8_t> bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

Forked::Bytes readAnswer(int file)
{
    struct stat about{};
    Forked::Bytes bytes(::fstat(file, &about) == 0 ? static_cast<std::size_t>(about.st_size) : 0);
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(::pread(file, bytes.data(), bytes.size(), 0), 0)));
    return bytes;
}

/// No destructor of the original's objects may run here.
[[noreturn]] void workAsTheCopy(const std::function<Forked::Bytes()>& work, int answerFile, pid_t original)
{
    blockInterrupts();
    const rlimit noCore{};
    ::setrlimit(RLIMIT_CORE, &noCore);
    if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::getppid() != original)
        ::_exit(EXIT_FAILURE);
    const Result<Forked::Bytes> answer = caught([&]() -> Result<Forked::Bytes> { return work(); });
    if (answer)
        ::_exit(writeAnswer(answerFile, *answer) ? EXIT_SUCCESS : EXIT_FAILURE);
    const std::string what = answer.error().english();
    writeAnswer(answerFile, Forked::Bytes(what.begin(), what.end()));
    ::_exit(statusOfAThrow);
}

} // namespace

Result<std::unique_ptr<Forked>> Forked::start(const std::function<Bytes()>& work)
{
    // Unlike a pipe, a file takes an answer of any length while nobody reads.
    const int answerFile = ::memfd_create("answer", MFD_CLOEXEC);
    if (answerFile < 0)
        return Error{systemCause()};
    // If it is inherited as ignored, the system keeps no exit status.
    std::signal(SIGCHLD, SIG_DFL);
    std::fflush(nullptr);
    const pid_t original = ::getpid();
    const pid_t process = ::fork();
    if (process == 0)
        workAsTheCopy(work, answerFile, original);
    if (process > 0)
        return std::unique_ptr<Forked>(new Forked(process, answerFile));
    Error cause{systemCause()};
    ::close(answerFile);
    return cause;
}

Forked::~Forked()
{
    if (!m_status) {
        ::kill(m_process, SIGKILL);
        collect(0);
    }
    ::close(m_answerFile);
}

bool Forked::hasEnded()
{
    return collect(WNOHANG);
}

bool Forked::killIfStuck(std::uint64_t progress, double seconds)
{
    clockid_t clock{};
    timespec used{};
    if (m_status || m_wasStuck || ::clock_getcpuclockid(m_process, &clock) != 0 || ::clock_gettime(clock, &used) != 0)
        return m_wasStuck;
    const double now = static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
    if (progress != std::exchange(m_progress, progress))
        m_progressSince = now;
    m_wasStuck = now - m_progressSince > seconds && ::kill(m_process, SIGKILL) == 0;
    return m_wasStuck;
}

Result<Forked::Bytes> Forked::finish()
{
    const int status = collect(0) ? *m_status : -1;
    if (WIFSIGNALED(status)) {
        const char* name = ::sigdescr_np(WTERMSIG(status));
        return diagnostic(fmt::format("signal {} ({})", WTERMSIG(status), name != nullptr ? name : "unknown"));
    }
    Bytes answer = readAnswer(m_answerFile);
    if (WEXITSTATUS(status) == EXIT_SUCCESS)
        return answer;
    return diagnostic(WEXITSTATUS(status) == statusOfAThrow
                          ? fmt::format("an exception ({})", std::string(answer.begin(), answer.end()))
                          : fmt::format("exit status {}", WEXITSTATUS(status)));
}

bool Forked::collect(int options)
{
    while (!m_status) {
        int status = 0;
        const pid_t ended = ::waitpid(m_process, &status, options);
        if (ended == m_process)
            m_status = status;
        else if (ended == 0 || errno != EINTR)
            break;
    }
    return m_status.has_value();
}

double processorSecondsOfForks()
{
    rusage used{};
    ::getrusage(RUSAGE_CHILDREN, &used);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

std::shared_ptr<void> memorySharedWithForks(std::size_t bytes)
{
    void* memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
    return {memory, [bytes](void* start) { ::munmap(start, bytes); }};
}

} // namespace steading
