// Keeps an audio device supplied from a mixer. But for mixer(), takeMixingMicroseconds() and takeSignOfLife(), it
// belongs to one thread.
#pragma once

#include "app/desktop/sound/audio_output.h"
#include "game/sound/mixer.h"

#include <QIODevice>

#include <array>
#include <atomic>
#include <chrono>
#include <memory>

class QTimer;

namespace steading::desktop {

class AudioFeed : public QIODevice {
public:
    /// Of each channel, from 0 to 1.
    using Levels = std::array<float, enumSize<sound::Channel>>;

    /// Every so often it looks for another default device, and whether its own still plays.
    AudioFeed(std::unique_ptr<AudioOutput> output, std::chrono::milliseconds checkEvery);
    ~AudioFeed() override;

    /// While any is above zero it keeps the default device open. It lets go of it once the sound has faded out.
    void setLevels(const Levels& levels);
    /// Fades out, and then ends its thread's event loop.
    void finish();

    /// Null unless a device is playing. Once it has been seen, it lives as long as the feed.
    [[nodiscard]] sound::Mixer* mixer() const { return m_playing; }
    [[nodiscard]] std::int64_t takeMixingMicroseconds() { return m_mixingMicroseconds.exchange(0); }
    /// Whether its thread has been out of the device's hands since the last call.
    [[nodiscard]] bool takeSignOfLife() { return m_alive.exchange(false) || m_makingSounds; }

private:
    void check();
    void reconnect();
    void applyLevels();
    void stop();

    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    bool reset() override { return true; } // Qt 6.8 rewinds a source as it stops
    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return sound::sampleRate; } // there is always more

    std::unique_ptr<AudioOutput> m_output;
    Levels m_levels{};
    QTimer* m_nextCheck;
    QByteArray m_device;
    bool m_readSinceCheck = false;
    std::unique_ptr<sound::Mixer> m_mixer;
    std::atomic<sound::Mixer*> m_playing = nullptr;
    std::atomic<std::int64_t> m_mixingMicroseconds = 0;
    std::atomic<bool> m_alive = true;
    std::atomic<bool> m_makingSounds = false;
};

} // namespace steading::desktop
