#include "game/session/requests/background_requests.h"

#include "game/analysis/answer_trial.h"
#include "game/analysis/death_story.h"
#include "game/analysis/forecast.h"
#include "game/analysis/job_history.h"
#include "game/analysis/odds/turning_point.h"

#include <algorithm>

namespace steading::session {
namespace {

Tick withinBranch(const history::History& history, Tick tick)
{
    return std::clamp(tick, history.playable().from, history.playable().to);
}

} // namespace

void BackgroundRequests::listJobs(const history::History& history, protocol::ListJobs request, const Reply& reply)
{
    const Tick to = history.now();
    const Tick from = to - std::min(ticksPerMonth, to - history.playable().from);
    m_jobs.start(reply, [=, excerpt = history.excerptFrom(from)](const std::stop_token& stop) {
        return analysis::jobHistory(excerpt, request.citizen, from, to, stop);
    });
}

void BackgroundRequests::explainDeath(const history::History& history, const protocol::ExplainDeath& request,
                                      const Reply& reply)
{
    const Event& death = request.death;
    m_story.start(reply,
                  [story = analysis::outlineOfDeath(history, death),
                   excerpt = history.excerptFrom(withinBranch(history, analysis::lastMomentOf(death))),
                   past = request.withOdds ? analysis::pastOfDeath(history, death) : std::vector<analysis::Stretch>(),
                   reply](const std::stop_token& stop) mutable {
                      analysis::completeStory(story, std::move(excerpt), stop);
                      if (!past.empty()) {
                          reply.post(protocol::DeathAnswer{std::make_shared<const protocol::DeathStory>(story), false});
                          story.turningPoint = analysis::findTurningPoint(story.death.event, story.began, past, stop);
                      }
                      return protocol::DeathAnswer{std::make_shared<const protocol::DeathStory>(std::move(story))};
                  });
}

void BackgroundRequests::forecast(const World& world, bool steward, const Reply& reply)
{
    // At a high speed a new request would otherwise cancel each forecast before it was done.
    if (m_forecast.running()) {
        reply.cancel();
        return;
    }
    m_forecast.start(reply, [rules = world.rules, state = world.state, steward](const std::stop_token& stop) mutable {
        return analysis::forecast(std::move(rules), std::move(state), steward, stop);
    });
}

void BackgroundRequests::tryAnswers(const World& world, bool steward, const protocol::TryAnswers& request,
                                    const Reply& reply)
{
    m_trial.start(reply, [rules = world.rules, state = world.state, steward, request](const std::stop_token& stop) {
        return analysis::tryAnswers(rules, state, steward, request, stop);
    });
}

void BackgroundRequests::cancel()
{
    m_jobs.cancel();
    m_story.cancel();
    m_forecast.cancel();
    m_trial.cancel();
}

} // namespace steading::session
