#include "game/session/requests/profiler_requests.h"

#include "game/analysis/again/explain.h"
#include "game/analysis/again/exported_moment.h"
#include "game/scene/viewer/recorded_camera.h"
#include "game/session/frame_maker.h"

#include <cmath>

namespace steading::session {
namespace {

/// Frames as a session makes them, for nobody to see.
Result<analysis::Presenter> presenterFor(const profile::Rerun& rerun, scene::Sight sight,
                                         protocol::Subscriptions reports)
{
    auto scenes = scene_builder::SceneBuilder::create(1);
    if (!scenes)
        return scenes.error();
    struct Frames {
        FrameMaker maker;
        std::uint64_t jumps = 0;
    };
    const auto frames = std::make_shared<Frames>(Frames{FrameMaker(*std::move(scenes))});
    if (rerun.first.camera.zoom > 0)
        sight.cameras = {scene::poseOf(rerun.first.camera)};
    frames->maker.look(std::move(sight));
    if (rerun.madeReports)
        frames->maker.subscribe(std::move(reports));
    // Reports are paced by the clock, but are all made at once for a game that has stopped.
    const auto present = [frames, stopped = rerun.madeReports](const play::Game& game) {
        frames->maker.makeFrame(game, {.paused = stopped}, frames->jumps);
    };
    return analysis::Presenter{.prepare =
                                   [frames, present](const play::Game& game) {
                                       ++frames->jumps;
                                       present(game);
                                   },
                               .present = present};
}

} // namespace

void ProfilerRequests::runAgain(const history::History& history, const protocol::RunAgain& request, scene::Sight sight,
                                protocol::Subscriptions reports, const Reply& reply)
{
    const profile::Rerun& rerun = request.rerun;
    if (history.inOlderEpoch() || (rerun.subject.firstTick >= history.record().first.value &&
                                   rerun.subject.firstTick < history.playable().from.value)) {
        m_runAgain.cancel();
        reply.fail(Message{"tick %1 lies in an older epoch, which cannot be played again", rerun.subject.firstTick});
        return;
    }
    m_runAgain.start(reply,
                     [excerpt = history.excerptFrom(analysis::warmingStart(rerun)), rerun, sight = std::move(sight),
                      reports = std::move(reports), reply](const std::stop_token& stop) -> protocol::Notification {
                         constexpr int steps = 1000;
                         const Result<analysis::Presenter> presenter = presenterFor(rerun, sight, reports);
                         if (!presenter)
                             return protocol::Failure{presenter.error()};
                         Result<profile::Explanation> explanation = analysis::runAgain(
                             excerpt, rerun, {.presenter = *presenter, .stop = stop, .onProgress = [&](double share) {
                                                  reply.progress(std::lround(share * steps), steps);
                                              }});
                         if (!explanation)
                             return protocol::Failure{explanation.error()};
                         return protocol::RunAgainAnswer{
                             std::make_shared<const profile::Explanation>(*std::move(explanation))};
                     });
}

void ProfilerRequests::exportMoment(const history::History& history, const protocol::ExportMoment& request,
                                    const Reply& reply)
{
    m_exports.remove_if([](const BackgroundJob& job) { return !job.running(); });
    m_exports.emplace_back().start(reply, [excerpt = history.excerptFrom(analysis::warmingStart(request.rerun)),
                                           terms = history.terms(), request](const std::stop_token& stop) {
        return analysis::exportMoment(excerpt, terms, request, stop);
    });
}

} // namespace steading::session
