// Writes a video with ffmpeg. Picture and sound go to a temporary folder, are joined there, and are then copied into
// place, so an older video stays until the new one is whole.
#pragma once

#include "app/cli/subcommand.h"
#include "game/platform/process.h"
#include "game/platform/temporary_folder.h"
#include "game/scene/image.h"
#include "game/sound/wav_file.h"

#include <filesystem>
#include <span>
#include <string>

namespace steading::cli {

constexpr int videoFramesPerSecond = 30;

/// Encodes one small frame beside the file, which shows that there is an ffmpeg and that it knows the format.
Result<void, Stop> checkVideoFormat(const std::string& video);

class VideoFile {
public:
    explicit VideoFile(std::string path) : m_path(std::move(path)) {}

    /// A machine without ffmpeg gets MachineLacks.
    Result<void, Stop> open(int width, int height);
    /// A failure of either is kept for commit().
    void addPicture(const scene::Image& picture);
    void addSound(std::span<const std::int16_t> samples) { m_sound.add(samples); }
    /// If only the sound has failed, the video is written without it, and the failure is still returned.
    Result<void, Stop> commit();

private:
    Result<void, Stop> join(const std::filesystem::path& silent, const std::filesystem::path& sound);

    std::string m_path;
    TemporaryFolder m_folder;
    sound::WavFile m_sound;
    Process m_encoder; ///< After the folder that it writes in, so that it ends before that is removed.
    bool m_encoding = true;
};

} // namespace steading::cli
