#include "app/desktop/sound/audio_thread.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QSemaphore>

namespace steading::desktop::audio_test {
namespace {

constexpr std::chrono::milliseconds often(100);
constexpr AudioFeed::Levels loud{1, 1, 1};

/// What a test and the sound's threads share.
struct Server {
    std::atomic<int> streamsOpened = 0;
    std::atomic<int> streamsToHang = 0; ///< The first so many never open.
    std::atomic<int> streamsKilled = 0; ///< The first so many are no longer read.
    std::atomic<int> lastStreamRead = 0;
    QSemaphore letGo;
};

class FakeOutput : public AudioOutput {
public:
    explicit FakeOutput(std::shared_ptr<Server> server) : m_server(std::move(server)) {}

    QByteArray defaultDevice() override { return "speakers"; }
    bool start(QIODevice& source) override
    {
        const int stream = ++m_server->streamsOpened;
        if (stream <= m_server->streamsToHang)
            m_server->letGo.acquire();
        m_reading = std::make_unique<QTimer>();
        m_reading->callOnTimeout(&source, [this, &source, stream] {
            if (stream > m_server->streamsKilled && source.read(256).size() == 256)
                m_server->lastStreamRead = stream;
        });
        m_reading->start(5);
        return true;
    }
    void stop() override { m_reading.reset(); }

private:
    std::shared_ptr<Server> m_server;
    std::unique_ptr<QTimer> m_reading;
};

} // namespace

class AudioTest : public QObject {
    Q_OBJECT

    std::shared_ptr<Server> m_server;
    std::optional<AudioThread> m_audio;

    void play()
    {
        m_audio.emplace([this] { return std::make_unique<FakeOutput>(m_server); }, often);
        m_audio->setLevels(loud);
    }

private slots:
    void init() { m_server = std::make_shared<Server>(); }

    /// Threads that were left behind end by themselves once the device lets go, and their outputs with them.
    void cleanup()
    {
        m_audio.reset();
        m_server->letGo.release(AudioThread::mostThreads);
        QVERIFY(eventually([this] { return m_server.use_count() == 1; }));
    }

    void aStreamThatIsKilledIsOpenedAgain()
    {
        play();
        QVERIFY(eventually([this] { return m_server->lastStreamRead > 0; }));
        const int killed = m_server->streamsKilled = m_server->streamsOpened.load();
        QVERIFY(eventually([&] { return m_server->lastStreamRead > killed && m_audio->mixer() != nullptr; }));
    }

    void aStreamThatNeverOpensIsLeftForAnother()
    {
        m_server->streamsToHang = 1;
        play();
        QVERIFY(eventually([this] { return m_server->lastStreamRead > 1 && m_audio->mixer() != nullptr; }));
    }

    void quittingDoesNotWaitForAStreamThatNeverOpens()
    {
        m_server->streamsToHang = AudioThread::mostThreads;
        play();
        QVERIFY(eventually([this] { return m_server->streamsOpened > 0; }));
        m_audio.reset();
        QVERIFY2(m_server.use_count() > 1, "the thread is still stuck, and has its output");
    }

    void aDeviceThatAlwaysHangsCostsOnlyAFewThreads()
    {
        m_server->streamsToHang = 1000;
        play();
        QVERIFY(eventually([this] { return m_audio->hasGivenUp(); }));
        QCOMPARE(m_server->streamsOpened, AudioThread::mostThreads);
        m_audio->setLevels(loud);
        QVERIFY(m_audio->mixer() == nullptr);
    }
};
STEADING_SUITE(AudioTest);

} // namespace steading::desktop::audio_test

#include "audio_test.moc"
