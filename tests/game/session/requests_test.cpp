// Every request that has an answer ends exactly once, under its own id, whatever becomes of its work.
#include "tests/game/session/driven_session.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <future>
#include <map>

namespace steading::session::requests_test {
namespace {

using namespace protocol;

constexpr RequestId first{1};
constexpr RequestId second{2};

class Replies {
public:
    void add(std::vector<Envelope> envelopes)
    {
        for (Envelope& envelope : envelopes)
            m_byRequest[envelope.request].push_back(std::move(envelope.message));
    }

    bool any(RequestId id) const { return m_byRequest.contains(id); }

    /// Null unless the request has had one message, of this type.
    template <class Wanted>
    const Wanted* only(RequestId id) const
    {
        return any(id) && m_byRequest.at(id).size() == 1 ? std::get_if<Wanted>(&m_byRequest.at(id).front()) : nullptr;
    }

private:
    std::map<RequestId, std::vector<Notification>> m_byRequest;
};

/// Updates until both requests have had a message.
Replies repliesOf(DrivenSession& session)
{
    Replies replies;
    std::ignore = eventually([&] {
        session.update();
        replies.add(session.takeMessages());
        return replies.any(first) && replies.any(second);
    });
    return replies;
}

} // namespace

class RequestsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSaveEndsUnderItsOwnId()
    {
        DrivenSession session({.seed = 7});
        session.send(SaveGame{SaveSlot::Named, session.path("no/such.steading")}, first);
        session.send(SaveGame{SaveSlot::Named, session.path("town.steading")}, second);
        const Replies replies = repliesOf(session);
        QVERIFY(replies.only<Failure>(first) && replies.only<GameSaved>(second));
    }

    void aRequestWithoutAnAnswerSpeaksOnlyIfItFails()
    {
        constexpr RequestId quiet{3};
        DrivenSession session({.seed = 7});
        session.send(Pause{}, quiet);
        session.send(DeleteBranch{99}, first);
        session.send(SwitchBranch{99}, second);
        const Replies replies = repliesOf(session);
        QVERIFY(replies.only<Failure>(first) && replies.only<Failure>(second) && !replies.any(quiet));
    }

    void aSearchIsCancelledByAnotherGame()
    {
        DrivenSession session({.seed = 7});
        session.send(RunUntil{"tick < 0"}, first);
        session.send(StartGame{{.seed = 8}}, second);
        const Replies replies = repliesOf(session);
        QVERIFY(replies.only<Cancelled>(first) && replies.only<GameStarted>(second));
    }

    void noForecastOfTheLastTownFollowsTheStartOfAnother()
    {
        DrivenSession session({.seed = 7});
        session.send(Forecast{}, first);
        session.send(StartGame{{.seed = 8}}, second);
        const std::vector<Envelope> messages = session.takeMessages();
        QCOMPARE(std::ranges::count(messages, first, &Envelope::request), 1);
        QVERIFY(std::ranges::find(messages, first, &Envelope::request) <
                std::ranges::find(messages, second, &Envelope::request));
    }

    void aSearchThatMayNotRunEndsToo()
    {
        DrivenSession session({.seed = 7});
        session.send(RunScript{"wait 10"});
        session.send(RunUntil{"tick > 99"}, first);
        session.send(Undo{}, second);
        const Replies replies = repliesOf(session);
        QVERIFY(replies.only<Failure>(first) && replies.only<Cancelled>(second));
    }

    void aJobThatThrowsFailsItsRequest()
    {
        NotificationQueue queue;
        BackgroundJob job;
        job.start({queue, first}, [](const std::stop_token&) -> Notification { throw std::runtime_error("a slip"); });
        QVERIFY(eventually([&] { return !job.running(); }));
        job.cancel();
        Replies replies;
        replies.add(queue.take());
        QVERIFY(replies.only<Failure>(first) && replies.only<Failure>(first)->text.english().ends_with("a slip"));
    }

    void aJobThatIsReplacedEndsAtOnceAndSaysNothingMore()
    {
        NotificationQueue queue;
        Replies replies;
        std::promise<void> mayGoOn;
        {
            BackgroundJob job;
            const Reply slow(queue, first);
            job.start(slow, [slow, going = mayGoOn.get_future().share()](const std::stop_token&) {
                going.wait();
                slow.post(PlotAnswer{});
                return PlotAnswer{.finished = true};
            });
            job.start({queue, second}, [](const std::stop_token&) { return PlotAnswer{.finished = true}; });
            replies.add(queue.take());
            const bool endedAtOnce = replies.any(first);
            mayGoOn.set_value();
            QVERIFY(endedAtOnce && eventually([&] { return !job.running(); }));
        }
        replies.add(queue.take());
        QVERIFY(replies.only<Cancelled>(first) && replies.only<PlotAnswer>(second));
    }

    void aJobTellsOfItsProgressAndStopsWhenItsRequestIsCancelled()
    {
        NotificationQueue queue;
        OpenRequests open;
        std::promise<void> begun;
        std::atomic<bool> stopped = false;
        BackgroundJob job;
        const Reply reply(queue, first);
        open.add(reply);
        job.start(reply, [&](const std::stop_token& stop) {
            reply.progress(1, 4);
            begun.set_value();
            stopped = eventually([&] { return stop.stop_requested(); });
            return PlotAnswer{.finished = true};
        });
        begun.get_future().wait();
        open.cancel(second);
        const std::vector<Envelope> progress = queue.take();
        QCOMPARE(progress.size(), 1U);
        QCOMPARE(progress[0].request, first);
        QCOMPARE(std::get<WorkProgress>(progress[0].message).total, 4);

        open.cancel(first);
        QVERIFY(eventually([&] { return stopped.load(); }));
        Replies replies;
        replies.add(queue.take());
        QVERIFY(replies.only<Cancelled>(first));
    }

    void aSearchIsCancelledByItsId()
    {
        DrivenSession session({.seed = 7});
        session.send(RunUntil{"tick < 0"}, first);
        session.send(CancelRequest{first});
        session.update();
        Replies replies;
        replies.add(session.takeMessages());
        QVERIFY(replies.only<Cancelled>(first));
        QVERIFY(!session.frame().play.seekProgress);
        QCOMPARE(session.game().now(), Tick{});
    }
};
STEADING_SUITE(RequestsTest);

} // namespace steading::session::requests_test

#include "requests_test.moc"
