#include "game/session/frame_maker.h"

#include "game/play/game.h"
#include "game/profile/zone.h"
#include "game/reports/catalogue.h"
#include "game/reports/hud.h"
#include "game/reports/placing/gestures.h"
#include "game/scene/culling/field_of_view.h"
#include "game/session/goals_report.h"

namespace steading::session {
namespace {

template <class Report>
std::shared_ptr<const Report> shared(Report report)
{
    return std::make_shared<const Report>(std::move(report));
}

} // namespace

void FrameMaker::preview(std::shared_ptr<const protocol::Gesture> gesture)
{
    m_previewed = std::move(gesture);
    m_frame.preview.reset();
}

void FrameMaker::startAfresh()
{
    m_frame = {.serial = m_frame.serial};
    m_reports.clear();
    m_goalsPacer = Pacer(protocol::expensivePace);
    m_previewed.reset();
    m_sight.reset();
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
        if (!sceneServesSight())
            renewScene(history.world(), std::nullopt);
    } else {
        renewScene(history.world(), jumps);
        renewReports(game, play);
    }
    m_frame.play = std::move(play);
    m_frame.madeAt = std::chrono::steady_clock::now();
    ++m_frame.serial;
    return shared(m_frame);
}

/// Without `jumps`, the scene follows on from none, and none follows on from it.
void FrameMaker::renewScene(const World& world, std::optional<std::uint64_t> jumps)
{
    using scene_builder::Continuity;
    if (!m_sight)
        m_sight = {.cameras = {scene::openingView(world.state.town.centre)}};
    const bool jumped = std::exchange(m_jumpsShown, jumps) != jumps || !jumps;
    const auto scene = m_scenes->build(world, jumped ? Continuity::Restored : Continuity::Played, *m_sight);
    m_sceneSettled = std::exchange(m_frame.scene, scene) == scene && !m_scenes->behind();
}

bool FrameMaker::sceneServesSight() const
{
    return std::ranges::all_of(m_sight->cameras, [this](const scene::CameraPose& camera) {
        return covers(*m_frame.scene, camera, m_sight->aspect);
    });
}

void FrameMaker::renewReports(const play::Game& game, const protocol::PlayReport& play)
{
    STEADING_ZONE("reports");
    const history::History& history = game.history();
    const World& world = history.world();
    const Pacer::Changes changes{.world = std::exchange(m_shown, history.place()) != history.place(),
                                 .orders =
                                     std::exchange(m_logRevisionShown, history.logRevision()) != history.logRevision(),
                                 .stopped = play.paused && !play.scriptRunning};
    if (!m_frame.catalogue)
        m_frame.catalogue = shared(reports::catalogueOf(*world.rules));
    if (changes.world)
        m_frame.hud = shared(reports::hudReport(world));
    if (const auto now = std::chrono::steady_clock::now(); m_goalsPacer.due(changes, now)) {
        m_frame.goals = shared(goalsReport(game.goals(), history));
        m_goalsPacer.noteMaking(now, std::chrono::steady_clock::now() - now);
    }
    if (const bool due = m_previewPacer.due(changes, std::chrono::steady_clock::now());
        m_previewed && (due || !m_frame.preview))
        m_frame.preview = shared(reports::answerTo(world, m_previewed));
    m_frame.reports = m_reports.renew(history, changes);
}

} // namespace steading::session
