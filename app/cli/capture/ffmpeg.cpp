#include "app/cli/capture/ffmpeg.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace steading::cli {
namespace {

/// Ctrl+C reaches every process of a job, but ffmpeg must go on until its input ends.
void blockInterrupts(posix_spawnattr_t& attributes)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&blocked, signal);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
}

} // namespace

Result<void, Stop> Ffmpeg::start(std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), {"ffmpeg", "-loglevel", "error", "-y"});
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments)
        words.push_back(argument.data());
    words.push_back(nullptr);

    // A socket, not a pipe, so that its dying is an error here and not a signal.
    std::array<int, 2> ends{};
    int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
    if (error == 0) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        blockInterrupts(attributes);
        error = posix_spawnp(&m_process, words[0], &actions, &attributes, words.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[0]);
        m_input = ends[1];
    }
    if (error == 0)
        return {};
    m_process = 0;
    return Stop{ExitStatus::MachineLacks, "--video needs ffmpeg, which could not be started (" +
                                              std::generic_category().message(error) +
                                              "). Install it, or use --frames DIR."};
}

bool Ffmpeg::feed(std::span<const std::byte> bytes) const
{
    while (!bytes.empty()) {
        const ssize_t sent = send(m_input, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
    return true;
}

bool Ffmpeg::finish()
{
    if (m_input >= 0)
        close(std::exchange(m_input, -1));
    int status = 0;
    return m_process == 0 || (waitpid(std::exchange(m_process, 0), &status, 0) > 0 && status == 0);
}

} // namespace steading::cli
