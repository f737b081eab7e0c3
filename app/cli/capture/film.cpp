#include "app/cli/capture/film.h"

#include "game/render/png_file.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <span>
#include <utility>

namespace steading::cli {
namespace {

/// The encoder is fed through a socket, not a pipe, so that its dying is an error here and not a signal.
bool sendAll(int socket, std::span<const std::byte> bytes)
{
    while (!bytes.empty()) {
        const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
    return true;
}

Stop encoderFailure(const std::string& video)
{
    return {ExitStatus::BadInput, video + ": ffmpeg could not write it, for the reason above"};
}

} // namespace

Film::~Film()
{
    stopEncoder();
}

Result<void, Stop> Film::open(const std::string& video, const std::string& folder, int width, int height)
{
    m_video = video;
    m_folder = folder;
    if (std::error_code error; !folder.empty() && !std::filesystem::create_directories(folder, error) && error)
        return Stop{ExitStatus::BadInput, fmt::format("{}: the folder cannot be made: {}", folder, error.message())};
    return video.empty() ? Result<void, Stop>() : startEncoder(width, height);
}

Result<void, Stop> Film::startEncoder(int width, int height)
{
    // Players want the colour of ordinary video, which needs even sides. "file:" keeps a name from being an address.
    std::vector<std::string> words{"ffmpeg",
                                   "-loglevel",
                                   "error",
                                   "-y",
                                   "-f",
                                   "rawvideo",
                                   "-pixel_format",
                                   "rgba",
                                   "-video_size",
                                   fmt::format("{}x{}", width, height),
                                   "-framerate",
                                   std::to_string(framesPerSecond),
                                   "-i",
                                   "-",
                                   "-vf",
                                   "crop=trunc(iw/2)*2:trunc(ih/2)*2",
                                   "-pix_fmt",
                                   "yuv420p",
                                   "-crf",
                                   "18",
                                   "file:" + m_video};
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::array<int, 2> ends{};
    int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
    if (error == 0) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
        error = posix_spawnp(&m_encoder, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        ::close(ends[0]);
        m_toEncoder = ends[1];
    }
    if (error == 0)
        return {};
    m_encoder = 0;
    return Stop{ExitStatus::MachineLacks,
                fmt::format("--video needs ffmpeg, which could not be started ({}). Install it, or use --frames DIR.",
                            std::generic_category().message(error))};
}

bool Film::stopEncoder()
{
    if (m_toEncoder >= 0)
        ::close(std::exchange(m_toEncoder, -1));
    int status = 0;
    return m_encoder == 0 || (waitpid(std::exchange(m_encoder, 0), &status, 0) > 0 && status == 0);
}

void Film::add(const scene::Image& frame)
{
    ++m_frames;
    if (!m_video.empty() && !sendAll(m_toEncoder, std::as_bytes(std::span(frame.pixels))))
        m_failure = encoderFailure(m_video);
    if (m_folder.empty())
        return;
    if (const auto written = render::writePng(fmt::format("{}/{:06}.png", m_folder, m_frames), frame); !written)
        m_failure = Stop{ExitStatus::BadInput, written.error().message};
}

Result<void, Stop> Film::close()
{
    if (!stopEncoder())
        return encoderFailure(m_video);
    return m_failure ? *m_failure : Result<void, Stop>();
}

} // namespace steading::cli
