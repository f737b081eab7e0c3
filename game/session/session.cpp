#include "game/session/session.h"

#include "game/analysis/again/exported_moment.h"
#include "game/base/caught.h"
#include "game/play/files/saves_folder.h"
#include "game/profile/zone.h"
#include "game/reports/timeline.h"
#include "game/rules/update.h"

namespace steading::session {
namespace {

/// An update's ticks stop here, which leaves the rest of its period to the frame.
constexpr WallClock::duration tickingTime = updatePeriod * 3 / 4;

constexpr protocol::StartProgress makingModels{protocol::StartStep::Scene, play::percentBeforeScene};
constexpr protocol::StartProgress makingScene{protocol::StartStep::Scene, 80};

play::OnProgress postingTo(NotificationQueue& notifications)
{
    return [&notifications](protocol::StartProgress progress) {
        notifications.postProgress(progress);
        return true;
    };
}

} // namespace

Result<std::unique_ptr<Session>, play::Stop>
Session::open(const play::WindowOptions& options, std::filesystem::path savesFolder, NotificationQueue& notifications)
{
    auto play = script::openPlay(options.play, script::Frontend::Window, postingTo(notifications));
    if (!play)
        return play.error();
    notifications.postProgress(makingModels);
    auto scenes = scene_builder::SceneBuilder::create(options.play.threads);
    if (!scenes)
        return play::Stop{play::ExitStatus::BadInput, scenes.error()};
    notifications.postProgress(makingScene);
    return std::make_unique<Session>(std::move(*play), std::move(*scenes), options, std::move(savesFolder),
                                     notifications);
}

Session::Session(script::Play play, std::unique_ptr<scene_builder::SceneBuilder> scenes,
                 const play::WindowOptions& options, std::filesystem::path savesFolder,
                 NotificationQueue& notifications)
    : m_options(options.play), m_notifications(&notifications), m_play(std::move(play)),
      m_time(m_play.game, notifications, options.paused),
      m_console(m_play, options.play.ticks, m_time, notifications, [this] { announceGame(unrequested()); }),
      m_frames(std::move(scenes)), m_journal(savesFolder, notifications), m_saver(std::move(savesFolder))
{
    announceGame(unrequested());
}

void Session::replaceGame(play::Game game, const Reply& reply)
{
    m_console.stop();
    m_time.cancel();
    m_play.game = std::move(game);
    announceGame(reply);
}

void Session::forgetLastWorld()
{
    m_time.noteJump();
    m_time.drawnFrames().clear();
    m_background.cancel();
    m_profiler.cancel();
    m_tester.startAfresh();
    m_prefetcher.cancel();
    m_frames.startAfresh();
}

void Session::announceGame(const Reply& reply)
{
    const play::Game& game = m_play.game;
    forgetLastWorld();
    m_saver.startAfresh(game.history(), game.origin());
    if (game.openedInPart())
        m_saver.protect(game.origin());
    history().setEventListener([this](const Event& event) {
        m_time.slowDownFor(event);
        m_notifications->post(reports::eventRow(history(), event));
    });
    reply.answer(protocol::GameStarted{.file = game.origin(),
                                       .warnings = game.warnings(),
                                       .town = game.history().terms().town,
                                       .openedInPart = game.openedInPart(),
                                       .olderRules = !hasThisReleasesContent(*game.world().rules),
                                       .toBeLookedAt = !game.loadedProfile().empty() || !game.loadedReport().empty(),
                                       .unattended = m_console.running() && !m_options.script.empty()});
    m_journal.startAfresh(history());
    m_rewritesJournalled = history().rewrites();
    if (game.opensPaused())
        m_time.pauseWhenDone();
    if (auto report = reportIn(game.loadedReport()))
        m_notifications->post(std::move(*report));
    if (auto timings = analysis::timingsOf(game))
        m_notifications->post(std::move(*timings));
}

void Session::handle(protocol::Request request, protocol::RequestId id)
{
    STEADING_ZONE("requests");
    const Reply reply(*m_notifications, id);
    std::visit(
        [&]<class OneRequest>(OneRequest& one) {
            if constexpr (protocol::HasAnswer<OneRequest>)
                m_openRequests.add(reply);
            if constexpr (requires { on(std::move(one), reply); })
                on(std::move(one), reply);
            else
                on(std::move(one));
            if constexpr (!protocol::HasAnswer<OneRequest>)
                reply.endSilently();
        },
        request);
}

std::shared_ptr<const protocol::Frame> Session::update()
{
    const analysis::SideRun::FailureScope failures([notifications = m_notifications](const Error& error) {
        notifications->post(protocol::Failure{backgroundFailure(error)});
    });
    const WallClock::time_point deadline = WallClock::now() + tickingTime;
    if (!m_time.continueWork(deadline)) {
        if (m_console.running())
            m_console.update(deadline);
        else
            m_time.playOn(deadline);
    }
    pauseAtBreach();
    m_saver.collect();
    if (std::exchange(m_rewritesJournalled, history().rewrites()) < history().rewrites())
        m_journal.noteRewrite();
    m_journal.update(history(), m_time.still() && !m_console.running());
    if (m_time.mayGoBack() && history().mayRewind())
        m_prefetcher.update(history());

    auto frame = m_frames.makeFrame(game(), playReport(), m_time.jumps());
    if (auto file = m_console.takeWantedScreenshot())
        m_notifications->post(protocol::TakeScreenshot{std::move(*file), frame});
    return frame;
}

bool Session::idle() const
{
    return m_time.still() && !m_console.running() && !m_saver.busy() && !m_journal.busy() && !m_prefetcher.busy() &&
           m_frames.settled();
}

protocol::Rescued Session::rescue(Message cause, AfterRescue after)
{
    protocol::Rescued rescued{std::move(cause)};
    m_saver.waitForAll();
    const std::optional<std::filesystem::path> journal = play::journalInUse(m_saver.folder());
    Result<play::Game> sound = Error{};
    if (journal)
        sound = caught([&] { return play::Game::start({.load = journal->string()}, game().settings()); });
    if (const auto saved = m_saver.rescue(sound ? sound->history() : history()))
        rescued.file = saved->string();

    if (journal && (!sound || rescued.file.empty()))
        if (const auto kept = play::keepJournal(*journal))
            rescued.journal = kept->string();
    rescued.goesOn = sound && after == AfterRescue::GoOn;
    if (rescued.goesOn)
        replaceGame(std::move(*sound), unrequested());
    return rescued;
}

Result<void, play::Stop> Session::finish()
{
    m_time.cancel();
    m_saver.waitForAll();
    const std::optional<play::Stop>& stop = m_console.failure() ? m_console.failure() : m_breach;
    return script::allOf({stop ? *stop : Result<void, play::Stop>(),
                          script::writePlayFiles(m_play.game, m_options, m_play.script.loaded)});
}

void Session::pauseAtBreach()
{
    const std::optional<Message>& breach = m_play.game.breach();
    if (!breach)
        return;
    if (m_options.check && !m_breach)
        m_breach = {play::ExitStatus::CheckFailed, *breach};
    m_notifications->post(protocol::Failure{*breach});
    m_time.pause();
    m_play.game.clearBreach();
}

protocol::PlayReport Session::playReport() const
{
    const play::Game& game = m_play.game;
    protocol::PlayReport report{.tick = game.now(),
                                .branch = game.history().branch().id,
                                .rewrites = game.history().rewrites(),
                                .steward = game.settings().steward,
                                .checking = game.settings().check,
                                .inThePast = game.history().inThePast(),
                                .inOlderEpoch = game.history().inOlderEpoch(),
                                .keepsLaterOrders = game.history().keepsLaterOrders(),
                                .noRewind = game.history().terms().noRewind,
                                .canUndo = game.canUndo(),
                                .canRedo = game.canRedo(),
                                .unsaved = m_saver.unsaved(game.history()),
                                .scriptRunning = m_console.running(),
                                .townName = townNameOf(game.world().state),
                                .file = m_saver.file()};
    m_time.describe(report);
    return report;
}

bool Session::mayMoveTime(const Reply& reply) const
{
    if (m_console.running())
        reply.fail(Message{"a script is running, and time moves only as it says"});
    return !m_console.running();
}

bool Session::mayRewind(const Reply& reply)
{
    const bool allowed = static_cast<bool>(history().mayRewind());
    if (!allowed)
        reply.post(protocol::RewindRefused{});
    return allowed;
}

/// An order is meant for the tick that was sought, never for one on the way there.
void Session::finishSeek()
{
    history().continueSeek(lastTick.value);
}

void Session::on(protocol::Pause /*request*/)
{
    // A script's seek must still finish; the game stays paused once the script is over.
    if (m_console.running())
        m_time.pauseWhenDone();
    else
        m_time.pause();
}

void Session::on(protocol::Play request, const Reply& reply)
{
    if (mayGo(request.direction, reply))
        m_time.play(request.direction);
}

void Session::on(protocol::Step request, const Reply& reply)
{
    if (mayMoveTime(reply) && mayGo(request.direction, reply))
        reply.check(m_time.step(request));
}

void Session::on(protocol::GiveOrder request, const Reply& reply)
{
    finishSeek();
    const auto given = m_play.game.order(request.command);
    reply.answer(protocol::OrderAnswer{std::move(request.command), given ? std::nullopt : given.error().refusal});
}

void Session::answer(protocol::Revision revision, const std::optional<play::UndoOutcome>& outcome, const Reply& reply)
{
    if (!outcome) {
        reply.cancel();
        return;
    }
    // An undo in the order's own tick replaces the world.
    m_time.noteJump();
    reply.answer(protocol::UndoAnswer{revision, outcome->refusal, outcome->command});
}

void Session::on(protocol::Undo /*request*/, const Reply& reply)
{
    finishSeek();
    answer(protocol::Revision::Undo, m_play.game.undo(), reply);
}

void Session::on(protocol::Redo /*request*/, const Reply& reply)
{
    finishSeek();
    answer(protocol::Revision::Redo, m_play.game.redo(), reply);
}

void Session::on(protocol::Seek request, const Reply& reply)
{
    // Without rewinding the playhead is always at the end, so every seek is one back.
    if (mayMoveTime(reply) && mayRewind(reply))
        reply.check(m_time.seek(request.tick));
}

void Session::on(protocol::CancelSeek /*request*/)
{
    m_console.stop();
    m_time.pause();
}

void Session::on(protocol::SwitchBranch request, const Reply& reply)
{
    if (!mayMoveTime(reply))
        return;
    m_time.pause();
    if (reply.check(history().switchBranch(request.branch)))
        m_time.followSeek();
}

void Session::on(protocol::RenameBranch request, const Reply& reply)
{
    reply.check(history().renameBranch(request.branch, std::move(request.name)));
}

void Session::on(protocol::DeleteBranch request, const Reply& reply)
{
    reply.check(history().deleteBranch(request.branch));
}

void Session::on(protocol::MoveOrder request, const Reply& reply)
{
    if (!mayMoveTime(reply) || !mayRewind(reply))
        return;
    finishSeek();
    m_time.pause();
    if (reply.check(history().moveOrder(request.order, request.to)))
        m_time.followSeek();
}

void Session::on(const protocol::EditField& request, const Reply& reply)
{
    finishSeek();
    const auto given = m_play.game.order(history::FieldEdit{request.path, request.value});
    reply.answer(protocol::EditAnswer{request.path, given ? Message{} : given.error().text});
}

void Session::on(const protocol::RunUntil& request, const Reply& reply)
{
    if (!mayMoveTime(reply))
        return;
    finishSeek();
    if (mayGo(request.direction, reply))
        m_time.runUntil(request, reply);
}

void Session::on(const protocol::StartGame& request, const Reply& reply)
{
    // The file may be one that is still being written.
    m_saver.waitForAll();
    auto game =
        caught([&] { return play::Game::start(request.start, m_play.game.settings(), postingTo(*m_notifications)); });
    if (!game) {
        reply.fail(game.error());
        return;
    }
    // One order of the last town's steward would cost this town its achievements.
    if (!game->history().terms().stewarded)
        game->setSteward(false);
    m_notifications->postProgress(makingScene);
    replaceGame(std::move(*game), reply);
}

void Session::on(protocol::UpdateRules /*request*/, const Reply& reply)
{
    finishSeek();
    if (!reply.check(m_play.game.updateRules()))
        return;
    m_time.cancel();
    forgetLastWorld();
    m_journal.noteRewrite();
    reply.answer(protocol::RulesUpdated{});
}

void Session::on(protocol::QuickLoad /*request*/, const Reply& reply)
{
    m_saver.waitForAll();
    if (const auto file = m_saver.quickSaveOf(history()))
        on(protocol::StartGame{{.load = file->string()}}, reply);
    else
        reply.fail(Message{"this town has no quick save yet"});
}

void Session::on(const protocol::CompleteLine& request, const Reply& reply)
{
    reply.answer(protocol::Completions{script::completions(request.line, m_play.game.world())});
}

} // namespace steading::session
