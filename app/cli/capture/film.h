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

/// Encodes one small frame beside the file, which shows that there is an ffmpeg and that it knows the format.
Result<void, Stop> checkVideoFormat(const std::string& video);

class Film {
public:
    static constexpr int framesPerSecond = 30;

    explicit Film(FilmFiles files) : m_files(std::move(files)) {}

    Result<void, Stop> open(int width, int height);
    /// One frame's worth of each. A failure ends only the file that it befalls, and is kept for close().
    void addPicture(const scene::Image& picture);
    void addSound(const scene::Scene& scene, const scene::CameraPose& camera);
    /// Waits until every file is complete.
    Result<void, Stop> close();

    [[nodiscard]] int pictures() const { return m_pictures; }

private:
    Result<void, Stop> startVideo(int width, int height);
    Result<void, Stop> finishVideo(bool hasSound);
    [[nodiscard]] std::string soundtrack() const;

    FilmFiles m_files;
    Draft m_silent; ///< the video's two halves, until they are joined
    Draft m_sound;
    Draft m_joined;
    Ffmpeg m_encoder;
    std::unique_ptr<sound::Mixer> m_mixer;
    sound::Listener m_listener;
    sound::WavFile m_wav;
    int m_pictures = 0;
    Result<> m_framesWritten;
    bool m_encoding = false;
};

} // namespace steading::cli
