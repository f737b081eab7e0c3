// Keeps an audio device supplied from a mixer. But for mixer() and takeMixingMicroseconds(), it belongs to one thread.
#pragma once

#include "game/sound/mixer.h"

#include <QIODevice>

#include <array>
#include <atomic>
#include <memory>

class QAudioSink;
class QTimer;

namespace steading::desktop {

class AudioFeed : public QIODevice {
public:
    /// Of each channel, from 0 to 1.
    using Levels = std::array<float, enumSize<sound::Channel>>;

    AudioFeed();
    ~AudioFeed() override;

    /// While any is above zero it keeps the default device open. It lets go of it once the sound has faded out.
    void setLevels(const Levels& levels);
    /// Fades out, and then ends its thread's event loop.
    void finish();

    /// Null unless a device is playing. Once it has been seen, it lives as long as the feed.
    [[nodiscard]] sound::Mixer* mixer() const { return m_playing; }
    [[nodiscard]] std::int64_t takeMixingMicroseconds() { return m_mixingMicroseconds.exchange(0); }

private:
    void reconnect();
    void applyLevels();
    void stop();

    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return sound::sampleRate; } // there is always more

    Levels m_levels{};
    QTimer* m_nextCheck;
    QByteArray m_device;
    std::unique_ptr<QAudioSink> m_sink;
    std::unique_ptr<sound::Mixer> m_mixer;
    std::atomic<sound::Mixer*> m_playing = nullptr;
    std::atomic<std::int64_t> m_mixingMicroseconds = 0;
};

} // namespace steading::desktop
