#include "app/desktop/sound/audio_feed.h"

#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QRandomGenerator>
#include <QTimer>

namespace steading::desktop {
namespace {

constexpr qint64 bytesInFrame = 4;
constexpr qint64 bufferedMicroseconds = 120'000;
constexpr std::chrono::seconds deviceCheck(2);

} // namespace

AudioFeed::AudioFeed() = default;

AudioFeed::~AudioFeed()
{
    stop();
}

void AudioFeed::setWanted(bool wanted)
{
    m_wanted = wanted;
    if (!std::exchange(m_watching, true)) {
        open(ReadOnly | Unbuffered);
        // A device that fails says nothing in Qt 6.4, so it is asked.
        auto* timer = new QTimer(this);
        timer->callOnTimeout(this, [this] { reconnect(); });
        timer->start(deviceCheck);
    }
    reconnect();
}

void AudioFeed::reconnect()
{
    const QAudioDevice device = m_wanted ? QMediaDevices::defaultAudioOutput() : QAudioDevice();
    const bool healthy = m_sink && m_sink->state() != QAudio::StoppedState;
    if (healthy && device.id() == m_device)
        return;
    stop();
    if (device.isNull())
        return;
    if (!m_mixer)
        m_mixer = std::make_unique<sound::Mixer>(std::make_shared<sound::SoundBank>(),
                                                 QRandomGenerator::global()->generate());

    QAudioFormat format;
    format.setSampleRate(sound::sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    m_device = device.id();
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferedMicroseconds));
    m_sink->start(this);
    m_playing = m_sink->state() != QAudio::StoppedState ? m_mixer.get() : nullptr;
}

void AudioFeed::stop()
{
    m_playing = nullptr;
    if (m_sink)
        m_sink->stop(); // PulseAudio aborts the program if a playing sink is destroyed
    m_sink.reset();
}

qint64 AudioFeed::readData(char* data, qint64 size)
{
    QElapsedTimer timer;
    timer.start();
    const qint64 frames = size / bytesInFrame;
    m_mixer->mix({reinterpret_cast<std::int16_t*>(data), static_cast<std::size_t>(frames) * 2});
    m_mixingMicroseconds += timer.nsecsElapsed() / 1000;
    return frames * bytesInFrame;
}

} // namespace steading::desktop
