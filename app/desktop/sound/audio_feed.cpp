#include "app/desktop/sound/audio_feed.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>
#include <QTimer>

#include <utility>

namespace steading::desktop {
namespace {

constexpr qint64 bytesInFrame = 4;
/// The mixer's ramp, and then the device's buffer.
constexpr std::chrono::milliseconds fadingOut(260);

} // namespace

AudioFeed::AudioFeed(std::unique_ptr<AudioOutput> output, std::chrono::milliseconds checkEvery)
    : m_output(std::move(output)), m_nextCheck(new QTimer(this))
{
    QIODevice::open(ReadOnly | Unbuffered);
    m_nextCheck->setInterval(checkEvery);
    m_nextCheck->callOnTimeout(this, [this] { check(); });
}

AudioFeed::~AudioFeed()
{
    stop();
}

void AudioFeed::setLevels(const Levels& levels)
{
    m_levels = levels;
    applyLevels();
    m_alive = true;
    if (m_playing == nullptr)
        reconnect();
    m_nextCheck->start();
}

void AudioFeed::finish()
{
    setLevels({});
    QTimer::singleShot(m_playing != nullptr ? fadingOut : std::chrono::milliseconds(0), this,
                       [this] { thread()->quit(); });
}

void AudioFeed::applyLevels()
{
    for (std::size_t channel = 0; m_mixer && channel < m_levels.size(); ++channel)
        m_mixer->setVolume(static_cast<sound::Channel>(channel), m_levels[channel]);
}

/// A device that fails says nothing, and a stream that is killed even goes on calling itself active. Both stop reading.
void AudioFeed::check()
{
    m_alive = true;
    if (!std::exchange(m_readSinceCheck, false))
        stop();
    reconnect();
    m_nextCheck->start(); // a device that was slow to open still gets a whole period
}

void AudioFeed::reconnect()
{
    const QByteArray device = m_levels != Levels{} ? m_output->defaultDevice() : QByteArray();
    if (m_playing != nullptr && device == m_device)
        return;
    stop();
    if (device.isEmpty())
        return;
    if (!m_mixer) {
        m_makingSounds = true;
        m_mixer = std::make_unique<sound::Mixer>(std::make_shared<sound::SoundBank>(),
                                                 QRandomGenerator::global()->generate());
        m_makingSounds = false;
    }
    applyLevels();
    m_mixer->fadeIn();
    m_device = device;
    m_playing = m_output->start(*this) ? m_mixer.get() : nullptr;
}

void AudioFeed::stop()
{
    m_playing = nullptr;
    m_output->stop();
}

qint64 AudioFeed::readData(char* data, qint64 size)
{
    m_readSinceCheck = true;
    QElapsedTimer timer;
    timer.start();
    const qint64 frames = size / bytesInFrame;
    m_mixer->mix({reinterpret_cast<std::int16_t*>(data), static_cast<std::size_t>(frames) * 2});
    m_mixingMicroseconds += timer.nsecsElapsed() / 1000;
    return frames * bytesInFrame;
}

} // namespace steading::desktop
