#include "app/desktop/sound/audio_thread.h"

#include <QThread>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace steading::desktop {
namespace {

constexpr int checksUntilStuck = 3;

/// It ends by itself if the device ever lets go. Otherwise it waits on what Qt's static objects destroy as the program
/// ends, and they would wait for it in turn, so the program then ends before their destructors.
void leaveBehind(std::unique_ptr<QThread> thread)
{
    on_exit(
        [](int status, void* left) {
            if (static_cast<QThread*>(left)->isRunning()) {
                std::fflush(nullptr);
                std::_Exit(status);
            }
            delete static_cast<QThread*>(left);
        },
        thread.release());
}

} // namespace

AudioThread::AudioThread(MakeOutput makeOutput, std::chrono::milliseconds checkEvery)
    : m_makeOutput(std::move(makeOutput))
{
    m_nextCheck.callOnTimeout(&m_nextCheck, [this] { check(); });
    m_nextCheck.start(checkEvery);
    start();
}

AudioThread::~AudioThread()
{
    if (!hasGivenUp())
        stop(m_nextCheck.intervalAsDuration());
}

void AudioThread::setLevels(const AudioFeed::Levels& levels)
{
    m_levels = levels;
    if (m_feed != nullptr)
        QMetaObject::invokeMethod(m_feed, [feed = m_feed, levels] { feed->setLevels(levels); });
}

std::int64_t AudioThread::takeMixingMicroseconds()
{
    return m_feed != nullptr ? m_feed->takeMixingMicroseconds() : 0;
}

void AudioThread::start()
{
    ++m_threadsStarted;
    m_checksWithoutLife = 0;
    m_thread = std::make_unique<QThread>();
    m_thread->setObjectName("sound");
    m_feed = new AudioFeed(m_makeOutput(), m_nextCheck.intervalAsDuration());
    m_feed->moveToThread(m_thread.get());
    QObject::connect(m_thread.get(), &QThread::finished, m_feed, &QObject::deleteLater);
    m_thread->start();
    setLevels(m_levels);
}

void AudioThread::check()
{
    m_checksWithoutLife = m_feed->takeSignOfLife() ? 0 : m_checksWithoutLife + 1;
    if (m_checksWithoutLife < checksUntilStuck)
        return;
    stop(std::chrono::milliseconds::zero());
    m_threadsStarted < mostThreads ? start() : m_nextCheck.stop();
}

void AudioThread::stop(std::chrono::milliseconds patience)
{
    AudioFeed* feed = std::exchange(m_feed, nullptr);
    QMetaObject::invokeMethod(feed, [feed] { feed->finish(); });
    if (m_thread->wait(QDeadlineTimer(patience)))
        m_thread.reset();
    else
        leaveBehind(std::move(m_thread));
}

} // namespace steading::desktop
