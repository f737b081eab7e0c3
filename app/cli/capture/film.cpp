#include "app/cli/capture/film.h"

#include "game/render/png_file.h"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

namespace steading::cli {
namespace {

Result<void, Stop> asBadInput(const Result<>& result)
{
    return result ? Result<void, Stop>() : badInput(result.error());
}

Stop encoderFailure(const std::string& video)
{
    return {ExitStatus::BadInput, video + ": ffmpeg could not write it, for the reason above"};
}

/// Keeps a name from being taken for an option or an address.
std::string asFile(const std::string& name)
{
    return "file:" + name;
}

} // namespace

Film::~Film()
{
    m_encoder.finish();
    if (std::error_code ignored; !m_scratch.empty())
        std::filesystem::remove_all(m_scratch, ignored);
}

Result<void, Stop> Film::open(int width, int height)
{
    const std::string& folder = m_files.framesFolder;
    if (std::error_code error; !folder.empty() && !std::filesystem::create_directories(folder, error) && error)
        return Stop{ExitStatus::BadInput, fmt::format("{}: the folder cannot be made: {}", folder, error.message())};
    if (!m_files.video.empty()) {
        if (auto started = startVideo(width, height); !started)
            return started;
    }
    if (!m_files.needSound())
        return {};
    m_mixer = std::make_unique<sound::Mixer>(std::make_shared<sound::SoundBank>());
    return asBadInput(m_wav.open(soundtrack()));
}

void Film::addPicture(const scene::Image& picture)
{
    ++m_pictures;
    if (!m_files.video.empty() && !m_encoder.feed(std::as_bytes(std::span(picture.pixels))))
        m_failure = encoderFailure(m_files.video);
    if (m_files.framesFolder.empty())
        return;
    if (const auto written = render::writePng(fmt::format("{}/{:06}.png", m_files.framesFolder, m_pictures), picture);
        !written)
        m_failure = badInput(written.error());
}

void Film::addSound(const scene::Scene& scene, const scene::CameraPose& camera)
{
    static_assert(sound::sampleRate % framesPerSecond == 0);
    std::array<std::int16_t, 2 * sound::sampleRate / framesPerSecond> samples{};
    m_listener.hear(scene, camera, 1.0F / framesPerSecond, *m_mixer);
    m_mixer->mix(samples);
    m_wav.add(samples);
}

Result<void, Stop> Film::close()
{
    if (m_failure)
        return *m_failure;
    if (m_files.needSound()) {
        if (auto closed = asBadInput(m_wav.close()); !closed)
            return closed;
    }
    return m_files.video.empty() ? Result<void, Stop>() : finishVideo();
}

Result<void, Stop> Film::startVideo(int width, int height)
{
    if (auto begun = m_joined.begin(m_files.video, videoExtension()); !begun)
        return badInput(begun.error());
    std::string scratch = m_files.video + ".XXXXXX";
    if (mkdtemp(scratch.data()) == nullptr)
        return Stop{ExitStatus::BadInput, m_files.video + ": cannot write: " + std::generic_category().message(errno)};
    m_scratch = scratch;
    // Players want the colour of ordinary video, which needs even sides.
    return m_encoder.start({"-f", "rawvideo", "-pixel_format", "rgba", "-video_size",
                            fmt::format("{}x{}", width, height), "-framerate", std::to_string(framesPerSecond), "-i",
                            "-", "-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "18",
                            asFile(silentVideo())});
}

Result<void, Stop> Film::finishVideo()
{
    if (!m_encoder.finish())
        return encoderFailure(m_files.video);
    Ffmpeg joiner;
    if (auto started = joiner.start({"-nostdin", "-i", asFile(silentVideo()), "-i", asFile(soundtrack()), "-c:v",
                                     "copy", asFile(m_joined.path())});
        !started)
        return started;
    return joiner.finish() ? asBadInput(m_joined.commit()) : encoderFailure(m_files.video);
}

std::string Film::videoExtension() const
{
    return std::filesystem::path(m_files.video).extension().string();
}

std::string Film::silentVideo() const
{
    return m_scratch + "/silent" + videoExtension();
}

std::string Film::soundtrack() const
{
    return m_files.wav.empty() ? m_scratch + "/sound.wav" : m_files.wav;
}

} // namespace steading::cli
