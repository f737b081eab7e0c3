// The thread that an AudioFeed runs on. A device can hold that thread for ever, so it is never waited for without a
// limit: a thread that is stuck is left behind, and another takes its place.
#pragma once

#include "app/desktop/sound/audio_feed.h"

#include <QTimer>

#include <functional>

class QThread;

namespace steading::desktop {

class AudioThread {
public:
    using MakeOutput = std::function<std::unique_ptr<AudioOutput>()>;

    /// A device that holds every thread must not cost one for each try, so after this many the game stays silent.
    static constexpr int mostThreads = 4;

    /// The thread counts as stuck after three checks in a row without a sign of life.
    AudioThread(MakeOutput makeOutput, std::chrono::milliseconds checkEvery);
    /// Fades out, but waits no longer than the time between two checks.
    ~AudioThread();
    Q_DISABLE_COPY_MOVE(AudioThread)

    void setLevels(const AudioFeed::Levels& levels);

    /// Null unless a device is playing. Do not keep it: the next thread has its own.
    [[nodiscard]] sound::Mixer* mixer() const { return m_feed != nullptr ? m_feed->mixer() : nullptr; }
    [[nodiscard]] std::int64_t takeMixingMicroseconds();
    [[nodiscard]] bool hasGivenUp() const { return !m_thread; }

private:
    void start();
    void check();
    void stop(std::chrono::milliseconds patience);

    MakeOutput m_makeOutput;
    AudioFeed::Levels m_levels{};
    QTimer m_nextCheck;
    std::unique_ptr<QThread> m_thread;
    AudioFeed* m_feed = nullptr; ///< lives on that thread
    int m_threadsStarted = 0;
    int m_checksWithoutLife = 0;
};

} // namespace steading::desktop
