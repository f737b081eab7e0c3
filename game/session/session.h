// A game behind the protocol: requests in, frames and messages out. It has no thread and never sleeps; Worker calls it
// sixty times a second, and tests call it as they please.
#pragma once

#include "game/base/message.h"
#include "game/protocol/request.h"
#include "game/session/console.h"
#include "game/session/frame_maker.h"
#include "game/session/journal_keeper.h"
#include "game/session/keyframe_prefetcher.h"
#include "game/session/requests/background_requests.h"
#include "game/session/requests/profiler_requests.h"
#include "game/session/saver.h"
#include "game/session/testing/tester_requests.h"

namespace steading::session {

class Session {
public:
    /// The queue must outlive it.
    static Result<std::unique_ptr<Session>, play::Stop>
    open(const play::WindowOptions& options, std::filesystem::path savesFolder, NotificationQueue& notifications);
    Session(script::Play play, std::unique_ptr<scene_builder::SceneBuilder> scenes, const play::WindowOptions& options,
            std::filesystem::path savesFolder, NotificationQueue& notifications);

    /// Its answer or failure carries `id`.
    void handle(protocol::Request request, protocol::RequestId id = protocol::RequestId::None);

    /// One update: a slice of whatever moves time, and then a frame.
    std::shared_ptr<const protocol::Frame> update();

    /// Whether updates would change nothing until the next request.
    bool idle() const;
    bool seeking() const { return m_time.seeking(); }
    /// Rises with every seek and every new game.
    std::uint64_t jumps() const { return m_time.jumps(); }
    const play::Game& game() const { return m_play.game; }

    enum class AfterRescue : std::uint8_t { GoOn, End };

    /// For when an exception has left `handle` or `update`, perhaps with half a tick done. Makes the town again from
    /// its journal, and saves it. Unless the answer says that the game goes on, the session is good for nothing more.
    protocol::Rescued rescue(Message cause, AfterRescue after);

    /// Waits for saves, and writes the files of the options. Gives whatever should make the exit status other than 0.
    Result<void, play::Stop> finish();
    const std::vector<play::Mark>& marks() const { return m_play.marks; }

private:
    history::History& history() { return m_play.game.history(); }
    void replaceGame(play::Game game, const Reply& reply);
    void forgetLastWorld();
    void announceGame(const Reply& reply);
    /// For a game that no request has started.
    Reply unrequested() const { return {*m_notifications, protocol::RequestId::None}; }
    void pauseAtBreach();
    bool mayMoveTime(const Reply& reply) const;
    bool mayRewind(const Reply& reply);
    bool mayGo(protocol::Direction direction, const Reply& reply)
    {
        return direction == protocol::Direction::Forward || mayRewind(reply);
    }
    void finishSeek();
    void answer(protocol::Revision revision, const std::optional<play::UndoOutcome>& outcome, const Reply& reply);
    protocol::PlayReport playReport() const;

    void on(protocol::Subscribe request) { m_frames.subscribe(std::move(request.reports)); }
    void on(protocol::CancelRequest request) { m_openRequests.cancel(request.request); }
    void on(protocol::Look request) { m_frames.look(std::move(request.sight)); }
    void on(protocol::SetSpeed request) { m_time.setSpeed(request.speed); }
    void on(protocol::Pause request);
    void on(protocol::Play request, const Reply& reply);
    void on(protocol::Step request, const Reply& reply);
    void on(protocol::FrameDrawn request) { m_time.drawnFrames().note(request); }
    void on(protocol::SetSteward request) { m_play.game.setSteward(request.on); }
    void on(protocol::SetChecking request) { m_play.game.setChecking(request.on); }
    void on(protocol::GiveOrder request, const Reply& reply);
    void on(protocol::Undo request, const Reply& reply);
    void on(protocol::Redo request, const Reply& reply);
    void on(protocol::PreviewOrder request) { m_frames.preview(std::move(request.gesture)); }

    void on(protocol::Seek request, const Reply& reply);
    void on(protocol::CancelSeek request);
    void on(protocol::SwitchBranch request, const Reply& reply);
    void on(protocol::RenameBranch request, const Reply& reply);
    void on(protocol::DeleteBranch request, const Reply& reply);
    void on(protocol::MoveOrder request, const Reply& reply);
    void on(protocol::KeepLaterOrders request) { history().keepLaterOrders(request.on); }
    void on(protocol::AddBookmark request) { history().addBookmark(std::move(request.name)); }
    void on(protocol::EditBookmark request) { history().editBookmark(request.bookmark, std::move(request.name)); }
    void on(protocol::DeleteBookmark request) { history().deleteBookmark(request.bookmark); }

    void on(const protocol::EditField& request, const Reply& reply);
    void on(const protocol::RunUntil& request, const Reply& reply);
    template <TesterRequest Request>
    void on(const Request& request, const Reply& reply)
    {
        m_tester.start(game(), request, reply);
    }
    void on(protocol::ListJobs request, const Reply& reply) { m_background.listJobs(history(), request, reply); }
    void on(const protocol::ExplainDeath& request, const Reply& reply)
    {
        m_background.explainDeath(history(), request, reply);
    }
    void on(protocol::Forecast /*request*/, const Reply& reply)
    {
        m_background.forecast(game().world(), game().settings().steward, reply);
    }
    void on(const protocol::TryAnswers& request, const Reply& reply)
    {
        m_background.tryAnswers(game().world(), game().settings().steward, request, reply);
    }
    void on(const protocol::RunAgain& request, const Reply& reply)
    {
        m_profiler.runAgain(history(), request, m_frames.sight(), m_frames.subscriptions(), reply);
    }
    void on(const protocol::ExportMoment& request, const Reply& reply)
    {
        m_profiler.exportMoment(history(), request, reply);
    }

    void on(const protocol::StartGame& request, const Reply& reply);
    void on(protocol::SaveGame request, const Reply& reply) { m_saver.save(history(), std::move(request), reply); }
    void on(protocol::QuickLoad request, const Reply& reply);
    void on(protocol::UpdateRules request, const Reply& reply);

    void on(const protocol::RunScript& request) { m_console.submit(request.text); }
    void on(protocol::StopScript /*request*/) { m_console.stop(); }
    void on(const protocol::CompleteLine& request, const Reply& reply);
    void on(const protocol::ScreenshotTaken& request) { m_console.screenshotTaken(request.error); }

    play::PlayOptions m_options;
    NotificationQueue* m_notifications;
    script::Play m_play;
    TimeControl m_time;
    Console m_console;
    FrameMaker m_frames;
    JournalKeeper m_journal;
    Saver m_saver;
    OpenRequests m_openRequests;
    BackgroundRequests m_background;
    ProfilerRequests m_profiler;
    TesterRequests m_tester;
    KeyframePrefetcher m_prefetcher;
    std::optional<play::Stop> m_breach;
    std::uint64_t m_rewritesJournalled = 0;
};

} // namespace steading::session
