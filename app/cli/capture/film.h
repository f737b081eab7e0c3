// Where captured play goes: into a video through ffmpeg, into a folder as numbered pictures, and into a WAV file.
#pragma once

#include "app/cli/capture/video_file.h"
#include "game/scene/image.h"
#include "game/sound/listener.h"
#include "game/sound/wav_file.h"

#include <memory>
#include <optional>

namespace steading::cli {

/// Any of them may be empty.
struct FilmFiles {
    std::string video;
    std::string framesFolder;
    std::string wav;

    [[nodiscard]] bool needPictures() const { return !video.empty() || !framesFolder.empty(); }
    [[nodiscard]] bool needSound() const { return !video.empty() || !wav.empty(); }
};

class Film {
public:
    explicit Film(FilmFiles files) : m_files(std::move(files)) {}

    Result<void, Stop> open(int width, int height);
    /// One frame's worth of each. A failure ends only its own file, and is kept for close().
    void addPicture(const scene::Image& picture);
    void addSound(const scene::Scene& scene, const scene::CameraPose& camera);
    /// Waits until every file is complete.
    Result<void, Stop> close();

    [[nodiscard]] int pictures() const { return m_pictures; }

private:
    FilmFiles m_files;
    std::optional<VideoFile> m_video;
    std::unique_ptr<sound::Mixer> m_mixer;
    sound::Listener m_listener;
    std::optional<sound::WavFile> m_wav;
    int m_pictures = 0;
    Result<> m_framesWritten;
};

} // namespace steading::cli
