#include "app/cli/capture/film.h"

#include "game/render/png_file.h"
#include "game/runtime/play.h"

#include <fmt/format.h>

#include <filesystem>

namespace steading::cli {
namespace {

Stop encoderFailure(const std::string& video)
{
    return {ExitStatus::BadInput, video + ": ffmpeg could not write it, for the reason above"};
}

/// Keeps a name from being taken for an option or an address.
std::string asFile(const std::string& name)
{
    return "file:" + name;
}

std::string extensionOf(const std::string& video)
{
    return std::filesystem::path(video).extension().string();
}

Result<void, Stop> startEncoder(Ffmpeg& encoder, Draft& silent, const std::string& video, int width, int height)
{
    if (auto begun = silent.begin(video, "-silent" + extensionOf(video)); !begun)
        return badInput(begun.error());
    // Players want the colour of ordinary video, which needs even sides. They take HD to be BT.709, where ffmpeg would
    // convert by BT.601 and not say so.
    const std::string filters = "crop=trunc(iw/2)*2:trunc(ih/2)*2,"
                                "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
                                "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709";
    return encoder.start({"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt::format("{}x{}", width, height),
                          "-framerate", std::to_string(Film::framesPerSecond), "-i", "-", "-vf", filters, "-crf", "18",
                          asFile(silent.path())});
}

} // namespace

Result<void, Stop> checkVideoFormat(const std::string& video)
{
    constexpr int side = 64;
    Draft silent;
    Ffmpeg encoder;
    if (auto started = startEncoder(encoder, silent, video, side, side); !started)
        return started;
    const std::vector<scene::Colour> frame(std::size_t{side} * side);
    if (encoder.feed(std::as_bytes(std::span(frame))) && encoder.finish())
        return {};
    return encoderFailure(video);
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
    m_encoding = m_encoding && m_encoder.feed(std::as_bytes(std::span(picture.pixels)));
    if (!m_files.framesFolder.empty() && m_framesWritten)
        m_framesWritten = render::writePng(m_files.framesFolder + '/' + runtime::frameFileName(m_pictures), picture);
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
    const Result<> sound = m_files.needSound() ? m_wav.close() : Result<>();
    return runtime::allOf({asBadInput(m_framesWritten), asBadInput(sound),
                           m_files.video.empty() ? Result<void, Stop>() : finishVideo(static_cast<bool>(sound))});
}

Result<void, Stop> Film::startVideo(int width, int height)
{
    if (auto begun = m_joined.begin(m_files.video, "-joined" + extensionOf(m_files.video)); !begun)
        return badInput(begun.error());
    if (auto begun = m_sound.begin(m_files.video, ".wav"); !begun)
        return badInput(begun.error());
    m_encoding = true;
    return startEncoder(m_encoder, m_silent, m_files.video, width, height);
}

Result<void, Stop> Film::finishVideo(bool hasSound)
{
    if (!m_encoder.finish() || !m_encoding)
        return encoderFailure(m_files.video);
    if (!hasSound)
        return asBadInput(m_silent.commit());
    Ffmpeg joiner;
    if (auto started = joiner.start({"-nostdin", "-i", asFile(m_silent.path()), "-i", asFile(soundtrack()), "-c:v",
                                     "copy", asFile(m_joined.path())});
        !started)
        return started;
    return joiner.finish() ? asBadInput(m_joined.commit()) : encoderFailure(m_files.video);
}

std::string Film::soundtrack() const
{
    return m_files.wav.empty() ? m_sound.path().string() : m_files.wav;
}

} // namespace steading::cli
