// Keeps an audio device supplied from a mixer. But for mixer() and takeMixingMicroseconds(), it belongs to one thread.
#pragma once

#include "game/sound/mixer.h"

#include <QIODevice>

class QAudioSink;

namespace steading::desktop {

class AudioFeed : public QIODevice {
public:
    AudioFeed();
    ~AudioFeed() override;

    /// Opens the default device, or lets go of it. The sounds are synthesised when there is first a device for them.
    void setWanted(bool wanted);

    /// Null unless a device is playing. Once it has been seen, it lives as long as the feed.
    [[nodiscard]] sound::Mixer* mixer() const { return m_playing; }
    [[nodiscard]] std::int64_t takeMixingMicroseconds() { return m_mixingMicroseconds.exchange(0); }

private:
    void reconnect();
    void stop();

    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return sound::sampleRate; } // there is always more

    bool m_wanted = false;
    bool m_watching = false;
    QByteArray m_device;
    std::unique_ptr<QAudioSink> m_sink;
    std::unique_ptr<sound::Mixer> m_mixer;
    std::atomic<sound::Mixer*> m_playing = nullptr;
    std::atomic<std::int64_t> m_mixingMicroseconds = 0;
};

} // namespace steading::desktop
