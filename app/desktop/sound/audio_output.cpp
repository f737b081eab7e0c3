#include "app/desktop/sound/audio_output.h"

#include "game/sound/mixer.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace steading::desktop {
namespace {

constexpr qint64 bufferedMicroseconds = 120'000;

/// A missing server or a dead stream needs no action, but Qt warns of both, under no category that could be muted.
void hideWarningsOfDevices()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const bool ofSound = message.contains(u"PulseAudioService:") || message.startsWith(u"\"Stream error:") ||
                                 message == u"QIODevice::read (QIODevice): Called with maxSize < 0";
            if (type != QtWarningMsg || !ofSound)
                usual(type, context, message);
        });
}

class SystemAudioOutput final : public AudioOutput {
public:
    QByteArray defaultDevice() override { return QMediaDevices::defaultAudioOutput().id(); }

    bool start(QIODevice& source) override
    {
        QAudioFormat format;
        format.setSampleRate(sound::sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(QMediaDevices::defaultAudioOutput(), format);
        m_sink->setBufferSize(format.bytesForDuration(bufferedMicroseconds));
        m_sink->start(&source);
        return m_sink->state() != QAudio::StoppedState;
    }

    void stop() override
    {
        // PulseAudio aborts the program if a playing sink is destroyed, or if Qt 6.8's stop() drains a dead stream.
        if (m_sink)
            m_sink->reset();
        m_sink = nullptr;
    }

private:
    std::unique_ptr<QAudioSink> m_sink;
};

} // namespace

std::unique_ptr<AudioOutput> systemAudioOutput()
{
    hideWarningsOfDevices();
    return std::make_unique<SystemAudioOutput>();
}

} // namespace steading::desktop
