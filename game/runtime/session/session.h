// A game behind the protocol: requests in, frames and messages out. It has no thread and never sleeps; Worker calls it
// sixty times a second, and tests call it as they please.
#pragma once

#include "game/protocol/request.h"
#include "game/runtime/session/console.h"
#include "game/runtime/session/inquiries.h"
#include "game/runtime/session/journal_keeper.h"
#include "game/runtime/session/lookback.h"
#include "game/runtime/session/reporter.h"
#include "game/runtime/session/saver.h"

namespace steading::runtime {

class Session {
public:
    /// The outbox must outlive it.
    static Result<std::unique_ptr<Session>, Stop> open(const WindowOptions& options, std::filesystem::path savesFolder,
                                                       Outbox& outbox);
    Session(Play play, std::unique_ptr<present::SceneBuilder> scenes, const WindowOptions& options,
            std::filesystem::path savesFolder, Outbox& outbox);

    void handle(protocol::Request request);

    /// One update: a slice of whatever moves time, and then a frame.
    std::shared_ptr<const protocol::Frame> update();

    /// Whether updates would change nothing until the next request.
    bool idle() const;
    bool seeking() const { return m_transport.seeking(); }
    /// Rises with every seek and every new game.
    std::uint64_t jumps() const { return m_transport.jumps(); }
    const Game& game() const { return m_play.game; }

    enum class AfterRescue : std::uint8_t { GoOn, End };

    /// For when an exception has left `handle` or `update`, perhaps with half a tick done. Makes the town again from
    /// its journal, and saves it. Unless the answer says that the game goes on, the session is good for nothing more.
    protocol::Rescued rescue(std::string cause, AfterRescue after);

    /// Waits for saves, and writes the files of the options. Gives whatever should make the exit status other than 0.
    Result<void, Stop> finish();
    const std::vector<Mark>& marks() const { return m_play.marks; }

private:
    history::History& history() { return m_play.game.history(); }
    void replaceGame(Game game);
    void forgetLastWorld();
    void announceGame();
    SideRun::OnFailure tellingOfFailures() const;
    void pauseAtBreach();
    bool mayMoveTime();
    bool mayRewind();
    bool mayGo(protocol::Direction direction) { return direction == protocol::Direction::Forward || mayRewind(); }
    void arrive();
    void answer(protocol::Revision revision, const std::optional<UndoOutcome>& outcome);
    protocol::PlayReport playReport() const;

    void on(const protocol::Watch& request) { m_reporter.watch(request); }
    void on(protocol::SetSpeed request) { m_transport.setSpeed(request.speed); }
    void on(protocol::Pause request);
    void on(protocol::Play request);
    void on(protocol::Step request);
    void on(protocol::SetSteward request) { m_play.game.setSteward(request.on); }
    void on(protocol::SetChecking request) { m_play.game.setChecking(request.on); }
    void on(protocol::GiveOrder request);
    void on(protocol::Undo request);
    void on(protocol::Redo request);
    void on(protocol::PreviewOrder request) { m_reporter.preview(std::move(request.command)); }

    void on(protocol::Seek request);
    void on(protocol::CancelSeek request);
    void on(protocol::SwitchBranch request);
    void on(protocol::RenameBranch request);
    void on(protocol::DeleteBranch request);
    void on(protocol::MoveOrder request);
    void on(protocol::AddBookmark request) { history().addBookmark(std::move(request.name)); }
    void on(protocol::EditBookmark request) { history().editBookmark(request.bookmark, std::move(request.name)); }
    void on(protocol::DeleteBookmark request) { history().deleteBookmark(request.bookmark); }

    void on(protocol::Inspect request) { m_reporter.inspect(std::move(request)); }
    void on(protocol::ListEntities request) { m_reporter.list(std::move(request)); }
    void on(const protocol::EditField& request);
    void on(protocol::PlotField request) { m_inquiries.plot(history(), std::move(request)); }
    void on(const protocol::RunUntil& request);
    void on(protocol::CompareTicks request) { m_inquiries.compare(history(), request); }
    void on(protocol::ListJobs request) { m_inquiries.listJobs(history(), request); }
    void on(const protocol::ExplainDeath& request) { m_inquiries.explainDeath(history(), request.death); }
    void on(protocol::Forecast /*request*/) { m_inquiries.forecast(game().world(), game().settings().steward); }
    void on(const protocol::RunAgain& request) { m_inquiries.runAgain(history(), request); }
    void on(const protocol::ExportMoment& request) { m_inquiries.exportMoment(history(), request); }

    void on(const protocol::StartGame& request);
    void on(protocol::SaveGame request) { m_saver.save(history(), std::move(request)); }
    void on(protocol::QuickLoad request);
    void on(protocol::UpdateRules request);

    void on(const protocol::RunScript& request) { m_console.submit(request.text); }
    void on(protocol::StopScript /*request*/) { m_console.stop(); }
    void on(const protocol::CompleteLine& request);
    void on(const protocol::ScreenshotTaken& request) { m_console.screenshotTaken(request.error); }

    PlayOptions m_options;
    Outbox* m_outbox;
    Play m_play;
    Transport m_transport;
    Console m_console;
    Reporter m_reporter;
    JournalKeeper m_journal;
    Saver m_saver;
    Inquiries m_inquiries;
    Lookback m_lookback;
    std::optional<Stop> m_breach;
};

} // namespace steading::runtime
