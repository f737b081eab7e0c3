#include "game/session/frame_maker.h"

#include "game/play/game.h"
#include "game/profile/zone.h"
#include "game/reports/catalogue.h"
#include "game/reports/hud.h"
#include "game/reports/preview.h"
#include "game/session/goals_report.h"

namespace steading::session {
namespace {

template <class Report>
std::shared_ptr<const Report> shared(Report report)
{
    return std::make_shared<const Report>(std::move(report));
}

} // namespace

void FrameMaker::preview(std::optional<Command> command)
{
    m_previewed = std::move(command);
    m_frame.preview.reset();
}

void FrameMaker::startAfresh()
{
    m_frame = {.serial = m_frame.serial};
    m_reports.clear();
    m_goalsPacer = Pacer(protocol::expensivePace);
    m_previewed.reset();
    m_shown.reset();
    m_jumpsShown.reset();
}

std::shared_ptr<const protocol::Frame> FrameMaker::makeFrame(const play::Game& game, protocol::PlayReport play,
                                                             std::uint64_t jumps)
{
    STEADING_ZONE("present");
    const history::History& history = game.history();
    if (history.seekTarget() && m_shown) {
        play.tick = m_frame.play.tick;
        m_frame.reports = m_reports.renewDuringSeek(history);
    } else {
        renewScene(history, jumps);
        renewReports(game);
    }
    m_frame.play = std::move(play);
    m_frame.madeAt = std::chrono::steady_clock::now();
    ++m_frame.serial;
    return shared(m_frame);
}

void FrameMaker::renewScene(const history::History& history, std::uint64_t jumps)
{
    using scene_builder::Continuity;
    const bool jumped = std::exchange(m_jumpsShown, jumps) != jumps;
    const auto scene = m_scenes->build(history.world(), jumped ? Continuity::Restored : Continuity::Played);
    m_sceneSettled = std::exchange(m_frame.scene, scene) == scene;
}

void FrameMaker::renewReports(const play::Game& game)
{
    STEADING_ZONE("reports");
    const history::History& history = game.history();
    const World& world = history.world();
    const Pacer::Changes changes{.world = std::exchange(m_shown, history.place()) != history.place(),
                                 .orders =
                                     std::exchange(m_logRevisionShown, history.logRevision()) != history.logRevision()};
    if (!m_frame.catalogue)
        m_frame.catalogue = shared(reports::catalogueOf(*world.rules));
    if (changes.world)
        m_frame.hud = shared(reports::hudReport(world));
    if (m_goalsPacer.due(changes, std::chrono::steady_clock::now()))
        m_frame.goals = shared(goalsReport(game.goals(), history));
    if (m_previewed && (changes.world || !m_frame.preview))
        m_frame.preview = reports::previewOf(world, *m_previewed);
    m_frame.reports = m_reports.renew(history, changes);
}

} // namespace steading::session
