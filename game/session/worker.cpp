#include "game/session/worker.h"

#include "game/base/caught.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/session/session.h"

#include <fmt/format.h>

#include <condition_variable>
#include <deque>

namespace steading::session {
namespace {

/// A machine that falls further behind than this slows the game, rather than racing to catch up.
constexpr WallClock::duration mostLag = 4 * updatePeriod;

/// An error that comes back more often than this is taken to be one that the player cannot avoid.
constexpr int mostRescuesToGoOnFrom = 3;

template <class Work>
Result<> attempt(const Work& work)
{
    return caught([&]() -> Result<> {
        work();
        return {};
    });
}

Message exitMessageOf(const protocol::Rescued& rescued)
{
    const std::string& file = rescued.journal.empty() ? rescued.file : rescued.journal;
    return file.empty() ? rescued.cause : Message{"%1; the town is in %2", rescued.cause, file};
}

} // namespace

class Worker::Thread {
public:
    Thread(play::WindowOptions options, std::filesystem::path savesFolder, std::function<void()> onOutput)
        : m_options(std::move(options)), m_onOutput(onOutput), m_notifications(std::move(onOutput))
    {
        m_recording->setLog(profile::logLevelNamed(m_options.play.profile).value_or(profile::LogLevel::Off));
        m_thread =
            std::jthread([this, folder = std::move(savesFolder)](const std::stop_token& stop) { run(folder, stop); });
    }

    void send(protocol::Request request, protocol::RequestId id)
    {
        const std::scoped_lock lock(m_mutex);
        // While a slider is dragged only its newest place matters, and each seek costs a restore.
        if (std::holds_alternative<protocol::Seek>(request) && !m_requests.empty() &&
            std::holds_alternative<protocol::Seek>(m_requests.back().request))
            m_requests.pop_back();
        m_requests.push_back({std::move(request), id});
        m_wake.notify_one();
    }

    std::shared_ptr<const protocol::Frame> newestFrame() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_frame;
    }

    NotificationQueue& notifications() { return m_notifications; }
    const std::shared_ptr<profile::Recording>& recording() const { return m_recording; }

    play::ExitStatus finish()
    {
        if (m_thread.joinable()) {
            m_thread.request_stop();
            m_thread.join();
            report();
        }
        return m_outcome ? play::ExitStatus::Done : m_outcome.error().status;
    }

private:
    struct QueuedRequest {
        protocol::Request request;
        protocol::RequestId id;
    };

    void run(const std::filesystem::path& savesFolder, const std::stop_token& stop)
    {
        const profile::Recorder recorder(*m_recording, "simulation");
        if (const Result<> started = attempt([&] { start(savesFolder); }); !started)
            m_outcome = play::Stop{play::ExitStatus::BadInput, started.error()};
        if (!m_outcome) {
            m_notifications.release();
            m_notifications.post(protocol::Quit{});
            return;
        }
        for (WallClock::time_point due = WallClock::now() + updatePeriod; waitFor(due, stop);) {
            if (const Result<> updated = attempt([this] { update(); });
                !updated && !rescue(updated.error(), afterRescue()))
                return;
            due = std::max(due + updatePeriod, WallClock::now() - mostLag);
        }
        if (const Result<> ended = attempt([this] { end(); }); !ended)
            rescue(ended.error(), Session::AfterRescue::End);
    }

    void start(const std::filesystem::path& savesFolder)
    {
        profile::beginIteration();
        m_notifications.hold();
        auto session = Session::open(m_options, savesFolder, m_notifications);
        if (!session) {
            m_outcome = session.error();
            return;
        }
        m_session = std::move(*session);
        // The first frame builds the whole scene, which belongs to starting up.
        handleRequests();
        publish(m_session->update());
        profile::endIteration(profile::IterationKind::Task);
    }

    void end()
    {
        handleRequests();
        m_outcome = m_session->finish();
    }

    /// A script cannot go on from an earlier tick, and nobody may be there to play on.
    Session::AfterRescue afterRescue() const
    {
        const bool goOn = m_rescues < mostRescuesToGoOnFrom && m_options.play.script.empty();
        return goOn ? Session::AfterRescue::GoOn : Session::AfterRescue::End;
    }

    /// Whether the game goes on.
    bool rescue(const Error& error, Session::AfterRescue after)
    {
        ++m_rescues;
        protocol::Rescued rescued{error};
        // The frame of the rescued game must be there before it is announced.
        m_notifications.hold();
        cancelUnhandled();
        rescued.goesOn = attempt([&] {
                             rescued = m_session->rescue(error, after);
                             if (rescued.goesOn)
                                 publish(m_session->update());
                         }) &&
                         rescued.goesOn;
        m_notifications.release();
        m_notifications.post(rescued);
        if (rescued.goesOn)
            return true;
        m_outcome = play::Stop{play::ExitStatus::BadInput, exitMessageOf(rescued)};
        if (!m_options.play.script.empty())
            m_notifications.post(protocol::Quit{});
        return false;
    }

    /// An idle game sleeps until it is asked something, and owes no updates for that time. False to stop.
    bool waitFor(WallClock::time_point& due, const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        if (m_session->idle()) {
            m_wake.wait(lock, stop, [this] { return !m_requests.empty(); });
            due = std::max(due, WallClock::now());
        }
        m_wake.wait_until(lock, stop, due, [] { return false; });
        return !stop.stop_requested();
    }

    void update()
    {
        const Tick first = m_session->game().now();
        const std::uint64_t jumps = m_session->jumps();
        const bool wasSeeking = m_session->seeking();
        profile::beginIteration();
        m_notifications.hold();
        handleRequests();
        publish(m_session->update());
        // A seek or a load is long by nature, and is no hitch.
        const bool played = !wasSeeking && jumps == m_session->jumps();
        profile::endIteration(played ? profile::IterationKind::Update : profile::IterationKind::Task,
                              play::momentSince(first, m_session->game()));
    }

    void handleRequests()
    {
        std::unique_lock lock(m_mutex);
        m_unhandled.swap(m_requests);
        lock.unlock();
        while (!m_unhandled.empty()) {
            QueuedRequest next = std::move(m_unhandled.front());
            m_unhandled.pop_front();
            m_session->handle(std::move(next.request), next.id);
        }
    }

    /// Those that were sent together with one that threw were meant for the game as it was before the rescue.
    void cancelUnhandled()
    {
        for (const QueuedRequest& dropped : std::exchange(m_unhandled, {}))
            m_notifications.post(protocol::Cancelled{}, dropped.id);
    }

    void publish(std::shared_ptr<const protocol::Frame> frame)
    {
        std::unique_lock lock(m_mutex);
        m_frame.swap(frame);
        lock.unlock();
        m_notifications.release();
        if (m_onOutput)
            m_onOutput();
    }

    void report() const
    {
        const std::string failure = m_outcome ? "" : m_outcome.error().message.english();
        if (!m_outcome)
            fmt::print(stderr, "steading: {}\n", failure);
        if (m_options.play.json && (m_outcome || m_outcome.error().status == play::ExitStatus::CheckFailed))
            play::printSummaryJson(play::summaryOf(m_session->game()), m_session->marks(), failure);
    }

    play::WindowOptions m_options;
    std::function<void()> m_onOutput;
    std::shared_ptr<profile::Recording> m_recording = std::make_shared<profile::Recording>();
    NotificationQueue m_notifications;
    std::unique_ptr<Session> m_session;
    Result<void, play::Stop> m_outcome;
    int m_rescues = 0;
    std::deque<QueuedRequest> m_unhandled; ///< Taken from `m_requests` for this update.

    mutable std::mutex m_mutex; ///< Guards the requests and the frame.
    std::condition_variable_any m_wake;
    std::deque<QueuedRequest> m_requests;
    std::shared_ptr<const protocol::Frame> m_frame;

    std::jthread m_thread; ///< Last, so that it is joined before anything that it uses goes.
};

Worker::Worker(const play::WindowOptions& options, std::filesystem::path savesFolder, std::function<void()> onOutput)
    : m_thread(std::make_unique<Thread>(options, std::move(savesFolder), std::move(onOutput)))
{
}

Worker::~Worker() = default;

void Worker::send(protocol::Request request, protocol::RequestId id)
{
    m_thread->send(std::move(request), id);
}

std::shared_ptr<const protocol::Frame> Worker::newestFrame() const
{
    return m_thread->newestFrame();
}

std::vector<protocol::Envelope> Worker::takeMessages()
{
    return m_thread->notifications().take();
}

const std::shared_ptr<profile::Recording>& Worker::recording() const
{
    return m_thread->recording();
}

play::ExitStatus Worker::finish()
{
    return m_thread->finish();
}

} // namespace steading::session
