// Qt's own sink against a real PulseAudio, since each version of Qt takes a dead stream differently.
#include "app/desktop/sound/audio_thread.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace steading::desktop::sound_server_test {

class SoundServerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_server;

    /// The server numbers its streams in the order that they open. Nothing while there is none.
    std::optional<int> openStream()
    {
        m_server.readAllStandardOutput();
        m_server.write("list-sink-inputs\n");
        m_server.waitForReadyRead();
        const QRegularExpressionMatch match =
            QRegularExpression("index: (\\d+)").match(m_server.readAllStandardOutput());
        return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
    }

    [[nodiscard]] static bool plays(AudioThread& audio)
    {
        return eventually(
            [&, mixed = std::int64_t{0}]() mutable { return (mixed += audio.takeMixingMicroseconds()) > 0; });
    }

private slots:
    void initTestCase()
    {
        const QString socket = m_folder.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(socket));
        m_server.start(qEnvironmentVariable("STEADING_SOURCE") + "/tests/runner/pulseaudio", {socket});
        QVERIFY(eventually([&] { return QFile::exists(socket) || m_server.state() == QProcess::NotRunning; }));
        QVERIFY2(QFile::exists(socket), m_server.readAllStandardError().constData());
    }

    void cleanupTestCase()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void theGameOutlivesItsStreamAndThenItsServer()
    {
        QTest::failOnWarning(QRegularExpression("."));
        AudioThread audio(systemAudioOutput, std::chrono::seconds(1));
        audio.setLevels({1, 1, 1});
        QVERIFY(plays(audio));
        int first = -1;
        QVERIFY(eventually([&] { return (first = openStream().value_or(-1)) >= 0; }));

        m_server.write("kill-sink-input " + QByteArray::number(first) + "\n");
        QVERIFY(eventually([&] { return openStream() > first; }));
        std::ignore = audio.takeMixingMicroseconds();
        QVERIFY(plays(audio));

        m_server.kill();
        QVERIFY(eventually([&] { return audio.mixer() == nullptr; }));
    }
};
STEADING_SUITE(SoundServerTest);

} // namespace steading::desktop::sound_server_test

#include "sound_server_test.moc"
