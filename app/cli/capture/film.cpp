#include "app/cli/capture/film.h"

#include "game/base/system/system_cause.h"
#include "game/render/png_file.h"
#include "game/script/play.h"

#include <filesystem>

namespace steading::cli {

Result<void, Stop> Film::open(int width, int height)
{
    const std::string& folder = m_files.framesFolder;
    if (std::error_code error; !folder.empty() && !std::filesystem::create_directories(folder, error) && error)
        return badInput(Error{"%1: the folder cannot be made: %2", folder, systemCause(error)});
    if (!m_files.video.empty()) {
        if (auto started = m_video.emplace(m_files.video).open(width, height); !started)
            return started;
    }
    if (m_files.needSound())
        m_mixer = std::make_unique<sound::Mixer>(std::make_shared<sound::SoundBank>());
    return asBadInput(m_files.wav.empty() ? Result<>() : m_wav.emplace().open(m_files.wav));
}

void Film::addPicture(const scene::Image& picture)
{
    ++m_pictures;
    if (m_video)
        m_video->addPicture(picture);
    if (!m_files.framesFolder.empty() && m_framesWritten)
        m_framesWritten = render::writePng(m_files.framesFolder + '/' + play::frameFileName(m_pictures), picture);
}

void Film::addSound(const scene::Scene& scene, const scene::CameraPose& camera)
{
    static_assert(sound::sampleRate % videoFramesPerSecond == 0);
    std::array<std::int16_t, 2 * sound::sampleRate / videoFramesPerSecond> samples{};
    m_listener.hear(scene, camera, 1.0F / videoFramesPerSecond, *m_mixer);
    m_mixer->mix(samples);
    if (m_wav)
        m_wav->add(samples);
    if (m_video)
        m_video->addSound(samples);
}

Result<void, Stop> Film::close()
{
    return script::allOf({asBadInput(m_framesWritten), asBadInput(m_wav ? m_wav->commit() : Result<>()),
                          m_video ? m_video->commit() : Result<void, Stop>()});
}

} // namespace steading::cli
