#include "game/runtime/session/session.h"

#include "game/base/caught.h"
#include "game/profile/zone.h"
#include "game/runtime/saves_folder.h"
#include "game/runtime/side_runs/moments.h"
#include "game/world/rules/update.h"

#include <fmt/format.h>

namespace steading::runtime {
namespace {

/// An update's ticks stop here, which leaves the rest of its period to the frame.
constexpr WallClock::duration tickingTime = updatePeriod * 3 / 4;

constexpr protocol::StartProgress makingModels{protocol::StartStep::Scene, percentBeforeScene};
constexpr protocol::StartProgress makingScene{protocol::StartStep::Scene, 80};

OnProgress postingTo(Outbox& outbox)
{
    return [&outbox](protocol::StartProgress progress) {
        outbox.postProgress(progress);
        return true;
    };
}

} // namespace

Result<std::unique_ptr<Session>, Stop> Session::open(const WindowOptions& options, std::filesystem::path savesFolder,
                                                     Outbox& outbox)
{
    auto play = openPlay(options.play, Setting::Window, postingTo(outbox));
    if (!play)
        return play.error();
    outbox.postProgress(makingModels);
    auto scenes = present::SceneBuilder::create(options.play.threads);
    if (!scenes)
        return Stop{ExitStatus::BadInput, scenes.error().message};
    outbox.postProgress(makingScene);
    return std::make_unique<Session>(std::move(*play), std::move(*scenes), options, std::move(savesFolder), outbox);
}

Session::Session(Play play, std::unique_ptr<present::SceneBuilder> scenes, const WindowOptions& options,
                 std::filesystem::path savesFolder, Outbox& outbox)
    : m_options(options.play), m_outbox(&outbox), m_play(std::move(play)),
      m_transport(m_play.game, outbox, options.paused),
      m_console(m_play, options.play.ticks, m_transport, outbox, [this] { announceGame(); }),
      m_reporter(std::move(scenes)), m_journal(savesFolder, outbox), m_saver(std::move(savesFolder), outbox),
      m_inquiries(outbox)
{
    announceGame();
}

void Session::replaceGame(Game game)
{
    m_console.stop();
    m_transport.cancel();
    m_play.game = std::move(game);
    announceGame();
}

void Session::forgetLastWorld()
{
    m_transport.noteJump();
    m_inquiries.cancel();
    m_lookback.cancel();
    m_reporter.startAfresh();
}

void Session::announceGame()
{
    const Game& game = m_play.game;
    forgetLastWorld();
    m_saver.startAfresh(game.history(), game.origin());
    if (game.openedInPart())
        m_saver.spare(game.origin());
    history().setEventListener([this](const Event& event) {
        m_transport.heed(event);
        m_outbox->post(present::eventRow(history(), event));
    });
    m_outbox->post(protocol::GameStarted{.file = game.origin(),
                                         .warnings = game.warnings(),
                                         .town = game.history().terms().town,
                                         .openedInPart = game.openedInPart(),
                                         .olderRules = !hasThisReleasesContent(*game.world().rules),
                                         .toBeLookedAt = !game.loadedProfile().empty() || !game.loadedReport().empty(),
                                         .unattended = m_console.running() && !m_options.script.empty()});
    m_journal.startAfresh(history());
    if (game.opensPaused())
        m_transport.pauseAfterErrand();
    if (auto report = reportIn(game.loadedReport()))
        m_outbox->post(std::move(*report));
    if (auto timings = timingsOf(game))
        m_outbox->post(std::move(*timings));
}

SideRun::OnFailure Session::tellingOfFailures() const
{
    return [outbox = m_outbox](const Error& error) {
        outbox->post(protocol::Failure{fmt::format("work in the background was given up: {}", error.message)});
    };
}

void Session::handle(protocol::Request request)
{
    STEADING_ZONE("requests");
    const SideRun::FailureScope failures(tellingOfFailures());
    std::visit([this](auto& one) { on(std::move(one)); }, request);
}

std::shared_ptr<const protocol::Frame> Session::update()
{
    const SideRun::FailureScope failures(tellingOfFailures());
    const WallClock::time_point deadline = WallClock::now() + tickingTime;
    if (!m_transport.continueErrand(deadline)) {
        if (m_console.running())
            m_console.update(deadline);
        else
            m_transport.playOn(deadline);
    }
    pauseAtBreach();
    m_saver.collect();
    m_journal.update(history(), m_transport.still() && !m_console.running());
    if (m_transport.mayGoBack() && history().mayRewind())
        m_lookback.update(history());

    auto frame = m_reporter.makeFrame(game(), playReport(), m_transport.jumps());
    if (auto file = m_console.takeWantedScreenshot())
        m_outbox->post(protocol::TakeScreenshot{std::move(*file), frame});
    return frame;
}

bool Session::idle() const
{
    return m_transport.still() && !m_console.running() && !m_saver.busy() && !m_journal.busy() && !m_lookback.busy() &&
           m_reporter.settled();
}

protocol::Rescued Session::rescue(std::string cause, AfterRescue after)
{
    protocol::Rescued rescued{std::move(cause)};
    m_saver.waitForAll();
    const std::optional<std::filesystem::path> journal = journalInUse(m_saver.folder());
    Result<Game> sound = Error{};
    if (journal)
        sound = caught([&] { return Game::start({.load = journal->string()}, game().settings()); });
    if (const auto saved = m_saver.rescue(sound ? sound->history() : history()))
        rescued.file = saved->string();

    if (journal && (!sound || rescued.file.empty()))
        if (const auto kept = keepJournal(*journal))
            rescued.journal = kept->string();
    rescued.goesOn = sound && after == AfterRescue::GoOn;
    if (rescued.goesOn)
        replaceGame(std::move(*sound));
    return rescued;
}

Result<void, Stop> Session::finish()
{
    m_transport.cancel();
    m_saver.waitForAll();
    const std::optional<Stop>& stop = m_console.failure() ? m_console.failure() : m_breach;
    return allOf({stop ? *stop : Result<void, Stop>(), writePlayFiles(m_play.game, m_options, m_play.script.loaded)});
}

void Session::pauseAtBreach()
{
    const std::optional<std::string>& breach = m_play.game.breach();
    if (!breach)
        return;
    if (m_options.check && !m_breach)
        m_breach = {ExitStatus::CheckFailed, *breach};
    m_outbox->post(protocol::Failure{*breach});
    m_transport.pause();
    m_play.game.clearBreach();
}

protocol::PlayReport Session::playReport() const
{
    const Game& game = m_play.game;
    protocol::PlayReport report{.tick = game.now(),
                                .steward = game.settings().steward,
                                .checking = game.settings().check,
                                .inThePast = game.history().inThePast(),
                                .inOlderEpoch = game.history().inOlderEpoch(),
                                .noRewind = game.history().terms().noRewind,
                                .canUndo = game.canUndo(),
                                .canRedo = game.canRedo(),
                                .unsaved = m_saver.unsaved(game.history()),
                                .scriptRunning = m_console.running(),
                                .townName = townNameOf(game.world().state),
                                .file = m_saver.file()};
    m_transport.describe(report);
    return report;
}

bool Session::mayMoveTime()
{
    if (m_console.running())
        m_outbox->post(protocol::Failure{"a script is running, and time moves only as it says"});
    return !m_console.running();
}

bool Session::mayRewind()
{
    const bool allowed = static_cast<bool>(history().mayRewind());
    if (!allowed)
        m_outbox->post(protocol::RewindRefused{});
    return allowed;
}

/// An order is meant for the tick that was sought, never for one on the way there.
void Session::arrive()
{
    history().continueSeek(lastTick.value);
}

void Session::on(protocol::Pause /*request*/)
{
    // A script's seek must still arrive; the game stays paused once the script is over.
    if (m_console.running())
        m_transport.pauseAfterErrand();
    else
        m_transport.pause();
}

void Session::on(protocol::Play request)
{
    if (mayGo(request.direction))
        m_transport.play(request.direction);
}

void Session::on(protocol::Step request)
{
    if (mayMoveTime() && mayGo(request.direction))
        m_transport.step(request);
}

void Session::on(protocol::GiveOrder request)
{
    arrive();
    const auto given = m_play.game.order(request.command);
    m_outbox->post(protocol::OrderAnswer{std::move(request.command), given ? std::nullopt : given.error().refusal});
}

void Session::answer(protocol::Revision revision, const std::optional<UndoOutcome>& outcome)
{
    if (!outcome)
        return;
    // An undo in the order's own tick replaces the world.
    m_transport.noteJump();
    m_outbox->post(protocol::UndoAnswer{revision, outcome->refusal});
}

void Session::on(protocol::Undo /*request*/)
{
    arrive();
    answer(protocol::Revision::Undo, m_play.game.undo());
}

void Session::on(protocol::Redo /*request*/)
{
    arrive();
    answer(protocol::Revision::Redo, m_play.game.redo());
}

void Session::on(protocol::Seek request)
{
    // Without rewinding the playhead is always at the end, so every seek is one back.
    if (mayMoveTime() && mayRewind())
        m_transport.seek(request.tick);
}

void Session::on(protocol::CancelSeek /*request*/)
{
    m_console.stop();
    m_transport.pause();
}

void Session::on(protocol::SwitchBranch request)
{
    if (!mayMoveTime())
        return;
    m_transport.pause();
    if (m_outbox->postFailure(history().switchBranch(request.branch)))
        m_transport.followSeek();
}

void Session::on(protocol::RenameBranch request)
{
    m_outbox->postFailure(history().renameBranch(request.branch, std::move(request.name)));
}

void Session::on(protocol::DeleteBranch request)
{
    m_outbox->postFailure(history().deleteBranch(request.branch));
}

void Session::on(protocol::MoveOrder request)
{
    if (!mayMoveTime() || !mayRewind())
        return;
    arrive();
    m_transport.pause();
    m_journal.noteRewrite();
    if (m_outbox->postFailure(history().moveOrder(request.order, request.to)))
        m_transport.followSeek();
}

void Session::on(const protocol::EditField& request)
{
    arrive();
    const auto given = m_play.game.order(history::FieldEdit{request.path, request.value});
    m_outbox->post(protocol::EditAnswer{request.path, given ? "" : given.error().text});
}

void Session::on(const protocol::RunUntil& request)
{
    if (!mayMoveTime())
        return;
    arrive();
    if (mayGo(request.direction))
        m_transport.runUntil(request);
    else
        m_outbox->post(protocol::SearchAnswer{});
}

void Session::on(const protocol::StartGame& request)
{
    // The file may be one that is still being written.
    m_saver.waitForAll();
    auto game = caught([&] { return Game::start(request.start, m_play.game.settings(), postingTo(*m_outbox)); });
    if (!game) {
        m_outbox->post(protocol::Failure{game.error().message});
        return;
    }
    // One order of the last town's steward would cost this town its achievements.
    if (!game->history().terms().stewarded)
        game->setSteward(false);
    m_outbox->postProgress(makingScene);
    replaceGame(std::move(*game));
}

void Session::on(protocol::UpdateRules /*request*/)
{
    arrive();
    if (!m_outbox->postFailure(m_play.game.updateRules()))
        return;
    m_transport.cancel();
    forgetLastWorld();
    m_journal.noteRewrite();
    m_outbox->post(protocol::RulesUpdated{});
}

void Session::on(protocol::QuickLoad /*request*/)
{
    m_saver.waitForAll();
    if (const auto file = m_saver.quickSaveOf(history()))
        on(protocol::StartGame{{.load = file->string()}});
    else
        m_outbox->post(protocol::Failure{"this town has no quick save yet"});
}

void Session::on(const protocol::CompleteLine& request)
{
    m_outbox->post(protocol::Completions{request.line, completions(request.line, m_play.game.world())});
}

} // namespace steading::runtime
