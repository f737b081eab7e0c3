// Where captured frames go: into a video through ffmpeg, into a folder as numbered pictures, or both.
#pragma once

#include "app/cli/subcommand.h"
#include "game/base/result.h"
#include "game/scene/image.h"

#include <sys/types.h>

namespace steading::cli {

class Film {
public:
    static constexpr int framesPerSecond = 30;

    Film() = default;
    Film(const Film&) = delete;
    Film& operator=(const Film&) = delete;
    ~Film();

    /// Either name may be empty. A machine without ffmpeg gets MachineLacks.
    Result<void, Stop> open(const std::string& video, const std::string& folder, int width, int height);
    /// A failure is kept for close().
    void add(const scene::Image& frame);
    /// Waits until the video is complete.
    Result<void, Stop> close();

    [[nodiscard]] bool failed() const { return m_failure.has_value(); }
    [[nodiscard]] int frames() const { return m_frames; }

private:
    Result<void, Stop> startEncoder(int width, int height);
    /// Returns whether it ended well.
    bool stopEncoder();

    std::string m_video;
    std::string m_folder;
    pid_t m_encoder = 0;
    int m_toEncoder = -1;
    int m_frames = 0;
    std::optional<Stop> m_failure;
};

} // namespace steading::cli
