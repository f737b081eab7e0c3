// Where captured play goes: into a video through ffmpeg, into a folder as numbered pictures, and into a WAV file.
#pragma once

#include "app/cli/capture/ffmpeg.h"
#include "game/scene/image.h"
#include "game/sound/listener.h"
#include "game/sound/wav_file.h"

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
    static constexpr int framesPerSecond = 30;

    explicit Film(FilmFiles files) : m_files(std::move(files)) {}
    ~Film();

    Result<void, Stop> open(int width, int height);
    /// One frame's worth of each. A failure is kept for close().
    void addPicture(const scene::Image& picture);
    void addSound(const scene::Scene& scene, const scene::CameraPose& camera);
    /// Waits until every file is complete.
    Result<void, Stop> close();

    [[nodiscard]] bool failed() const { return m_failure.has_value(); }
    [[nodiscard]] int pictures() const { return m_pictures; }

private:
    Result<void, Stop> startVideo(int width, int height);
    Result<void, Stop> finishVideo();
    [[nodiscard]] std::string videoExtension() const;
    [[nodiscard]] std::string silentVideo() const;
    [[nodiscard]] std::string soundtrack() const;

    FilmFiles m_files;
    std::string m_scratch; ///< a folder for the video's two halves, until they are joined
    Draft m_joined;
    Ffmpeg m_encoder;
    std::unique_ptr<sound::Mixer> m_mixer;
    sound::Listener m_listener;
    sound::WavFile m_wav;
    int m_pictures = 0;
    std::optional<Stop> m_failure;
};

} // namespace steading::cli
