#include "app/cli/capture/video_file.h"

#include "game/platform/atomic_write.h"
#include "game/script/play.h"

#include <fmt/format.h>

#include <filesystem>
#include <vector>

namespace steading::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* soundPart = "sound.wav";

Stop encoderFailure(const std::string& video)
{
    return badInput(Error{"%1: ffmpeg could not write it, for the reason above", video});
}

/// ffmpeg takes the format from the end of the output's name.
fs::path partOf(const std::string& video, const TemporaryFolder& folder, const std::string& name)
{
    return folder.path() / (name + fs::path(video).extension().string());
}

Result<void, Stop> startFfmpeg(Process& ffmpeg, std::vector<std::string> arguments, const fs::path& output)
{
    // Without -xerror, ffmpeg 5 ends with status 0 when the disk is too full for the end of the file.
    arguments.insert(arguments.begin(), {"-loglevel", "error", "-xerror"});
    arguments.push_back(output);
    if (const Result<> started = ffmpeg.start("ffmpeg", arguments); !started) {
        const Error missing{"--video needs ffmpeg, which could not be started (%1). Install it, or use --frames DIR.",
                            started.error()};
        return Stop{ExitStatus::MachineLacks, missing};
    }
    return {};
}

Result<void, Stop> startEncoder(Process& encoder, const fs::path& output, int width, int height)
{
    // Players want the colour of ordinary video, which needs even sides. They take HD to be BT.709, where ffmpeg would
    // convert by BT.601 and not say so.
    const std::string filters = "crop=trunc(iw/2)*2:trunc(ih/2)*2,"
                                "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
                                "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709";
    return startFfmpeg(encoder,
                       {"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt::format("{}x{}", width, height),
                        "-framerate", std::to_string(videoFramesPerSecond), "-i", "-", "-vf", filters, "-crf", "18"},
                       output);
}

} // namespace

Result<void, Stop> checkVideoFormat(const std::string& video)
{
    constexpr int side = 64;
    TemporaryFolder folder;
    if (const Result<> created = folder.createBeside(video); !created)
        return badInput(created.error());
    Process encoder;
    if (auto started = startEncoder(encoder, partOf(video, folder, "trial"), side, side); !started)
        return started;
    const std::vector<scene::Colour> frame(std::size_t{side} * side);
    if (encoder.feed(std::as_bytes(std::span(frame))) && encoder.finish())
        return {};
    return encoderFailure(video);
}

Result<void, Stop> VideoFile::open(int width, int height)
{
    if (const Result<> created = m_folder.createBeside(m_path); !created)
        return badInput(created.error());
    if (const Result<> opened = m_sound.open(m_folder.path() / soundPart); !opened)
        return badInput(opened.error());
    return startEncoder(m_encoder, partOf(m_path, m_folder, "silent"), width, height);
}

void VideoFile::addPicture(const scene::Image& picture)
{
    m_encoding = m_encoding && m_encoder.feed(std::as_bytes(std::span(picture.pixels)));
}

Result<void, Stop> VideoFile::commit()
{
    if (!m_encoder.finish() || !m_encoding)
        return encoderFailure(m_path);
    const fs::path silent = partOf(m_path, m_folder, "silent");
    if (const Result<> sound = m_sound.commit(); !sound)
        return script::allOf({badInput(Error{"%1: cannot write its sound: %2", m_path, sound.error()}),
                              asBadInput(copyAtomically(silent, m_path))});
    return join(silent, m_folder.path() / soundPart);
}

Result<void, Stop> VideoFile::join(const fs::path& silent, const fs::path& sound)
{
    const fs::path joined = partOf(m_path, m_folder, "joined");
    Process joiner;
    if (auto started = startFfmpeg(joiner, {"-nostdin", "-i", silent, "-i", sound, "-c:v", "copy"}, joined); !started)
        return started;
    if (!joiner.finish())
        return encoderFailure(m_path);
    // This makes room for the copy.
    std::error_code ignored;
    fs::remove(silent, ignored);
    fs::remove(sound, ignored);
    return asBadInput(copyAtomically(joined, m_path));
}

} // namespace steading::cli
