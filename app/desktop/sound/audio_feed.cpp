#include "app/desktop/sound/audio_feed.h"

#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QRandomGenerator>
#include <QThread>
#include <QTimer>

namespace steading::desktop {
namespace {

constexpr qint64 bytesInFrame = 4;
constexpr qint64 bufferedMicroseconds = 120'000;
constexpr std::chrono::seconds deviceCheck(2);
/// The mixer's ramp, and then the device's buffer.
constexpr std::chrono::milliseconds fadingOut(260);

/// A missing server or a vanished device needs no action, but Qt warns of both, under no category that could be muted.
void hideWarningsOfDevices()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const bool ofSound = message.startsWith(u"PulseAudioService:") || message.startsWith(u"\"Stream error:");
            if (type != QtWarningMsg || !ofSound)
                usual(type, context, message);
        });
}

} // namespace

AudioFeed::AudioFeed() : m_nextCheck(new QTimer(this))
{
    hideWarningsOfDevices();
    QIODevice::open(ReadOnly | Unbuffered);
    // A device that fails says nothing in Qt 6.4, so it is asked.
    m_nextCheck->callOnTimeout(this, [this] { reconnect(); });
}

AudioFeed::~AudioFeed()
{
    stop();
}

void AudioFeed::setLevels(const Levels& levels)
{
    m_levels = levels;
    applyLevels();
    m_nextCheck->start(deviceCheck);
    if (!m_sink)
        reconnect();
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

void AudioFeed::reconnect()
{
    const QAudioDevice device = m_levels != Levels{} ? QMediaDevices::defaultAudioOutput() : QAudioDevice();
    const bool healthy = m_sink && m_sink->state() != QAudio::StoppedState;
    if (healthy && device.id() == m_device)
        return;
    stop();
    if (device.isNull())
        return;
    if (!m_mixer)
        m_mixer = std::make_unique<sound::Mixer>(std::make_shared<sound::SoundBank>(),
                                                 QRandomGenerator::global()->generate());
    applyLevels();
    m_mixer->fadeIn();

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
