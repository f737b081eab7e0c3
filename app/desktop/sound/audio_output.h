// The system's sound device, behind the few calls that the game makes of it. Any of them may block for ever: Qt's
// PulseAudio sink waits without end for a stream that failed while it opened.
#pragma once

#include <QByteArray>

#include <memory>

class QIODevice;

namespace steading::desktop {

class AudioOutput {
public:
    virtual ~AudioOutput() = default;

    /// Empty when there is none.
    [[nodiscard]] virtual QByteArray defaultDevice() = 0;
    /// Has the default device read 16-bit stereo from `source`, on this thread. False if it will not.
    [[nodiscard]] virtual bool start(QIODevice& source) = 0;
    virtual void stop() = 0;
};

/// Through Qt Multimedia.
[[nodiscard]] std::unique_ptr<AudioOutput> systemAudioOutput();

} // namespace steading::desktop
