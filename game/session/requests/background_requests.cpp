#include "game/session/requests/background_requests.h"

#include "game/analysis/answer_trial.h"
#include "game/analysis/death_story.h"
#include "game/analysis/forecast.h"
#include "game/analysis/job_history.h"
#include "game/history/state_reader.h"

#include <algorithm>
#include <cmath>

namespace steading::session {
namespace {

using history::Playback;
using protocol::PlotPoint;

constexpr Ticks mostColumns = 1000;
constexpr std::size_t mostDifferences = 5000;

Tick withinBranch(const history::History& history, Tick tick)
{
    return std::clamp(tick, history.playable().from, history.playable().to);
}

/// Whether it is a tick of the branch that cannot be played again.
bool isOfOlderEpoch(const history::History& history, Tick tick)
{
    return history.inOlderEpoch() || (tick >= history.record().first && tick < history.epochs().back().at.tick);
}

Message ofOlderEpoch(Tick tick)
{
    return Message{"tick %1 lies in an older epoch, which cannot be played again", tick.value};
}

/// Ids are plotted by their bits, which shows when they change.
PlotPoint pointOf(const Playback& playback, const history::StateReader& state, const std::string& path)
{
    const auto value = state.find(path);
    return {playback.now(), value ? reflect::numberOf(*value).value_or(static_cast<double>(value->integer())) : NAN};
}

/// Plays up to a tick and adds the lowest, the highest and the last point on the way, so that no spike is lost.
void addColumn(protocol::PlotAnswer& answer, Playback& playback, const history::StateReader& state, Tick end)
{
    playback.runTick();
    PlotPoint last = pointOf(playback, state, answer.path);
    PlotPoint low = last;
    PlotPoint high = last;
    while (playback.now() < end) {
        playback.runTick();
        last = pointOf(playback, state, answer.path);
        low = last.value < low.value ? last : low;
        high = last.value > high.value ? last : high;
    }
    if (high.tick < low.tick)
        std::swap(low, high);
    for (const PlotPoint& point : {low, high, last})
        if (point.tick > answer.points.back().tick)
            answer.points.push_back(point);
}

protocol::PlotAnswer runPlot(const history::Excerpt& excerpt, const protocol::PlotField& request, const Reply& reply,
                             const std::stop_token& stop)
{
    protocol::PlotAnswer answer{.path = request.path};
    auto playback = Playback::open(excerpt);
    if (!playback)
        return {request.path, {}, true, playback.error()};
    playback->runTo(request.from, stop);
    const history::StateReader state(playback->world());
    answer.points.push_back(pointOf(*playback, state, request.path));
    const Ticks stride = (request.to - request.from) / mostColumns + 1;
    while (playback->now() < request.to && !stop.stop_requested()) {
        if (reply.progress(playback->now() - request.from, request.to - request.from))
            reply.post(answer);
        addColumn(answer, *playback, state, std::min(playback->now() + stride, request.to));
    }
    answer.finished = true;
    return answer;
}

protocol::ComparisonAnswer runComparison(const history::Excerpt& excerptA, const history::Excerpt& excerptB,
                                         protocol::CompareTicks request, const std::stop_token& stop)
{
    protocol::ComparisonAnswer answer{request.a, request.b};
    auto a = Playback::open(excerptA);
    auto b = Playback::open(excerptB);
    if (!a || !b)
        answer.error = (a ? b : a).error();
    else if (a->runTo(request.a, stop) && b->runTo(request.b, stop))
        answer.differences =
            history::StateReader(a->world()).differencesFrom(history::StateReader(b->world()), mostDifferences);
    answer.truncated = answer.differences.size() == mostDifferences;
    return answer;
}

} // namespace

void BackgroundRequests::plot(const history::History& history, protocol::PlotField request, const Reply& reply)
{
    m_plot.cancel();
    const auto type = history::StateReader(history.world()).typeAt(request.path);
    if (!type || !(*type)->isScalar()) {
        reply.answer(protocol::PlotAnswer{
            request.path, {}, true, type ? Error{"%1 is not a single number", request.path} : type.error()});
        return;
    }
    if (const Tick last = std::max(request.from, request.to); isOfOlderEpoch(history, last)) {
        reply.answer(protocol::PlotAnswer{request.path, {}, true, ofOlderEpoch(last)});
        return;
    }
    const Tick from = withinBranch(history, std::min(request.from, request.to));
    request.to = withinBranch(history, std::max(request.from, request.to));
    request.from = from;
    m_plot.start(reply, [excerpt = history.excerptFrom(from), request, reply](const std::stop_token& stop) {
        return runPlot(excerpt, request, reply, stop);
    });
}

void BackgroundRequests::compare(const history::History& history, protocol::CompareTicks request, const Reply& reply)
{
    if (const Tick first = std::min(request.a, request.b); isOfOlderEpoch(history, first)) {
        m_comparison.cancel();
        reply.answer(protocol::ComparisonAnswer{.a = request.a, .b = request.b, .error = ofOlderEpoch(first)});
        return;
    }
    request = {withinBranch(history, request.a), withinBranch(history, request.b)};
    m_comparison.start(reply, [a = history.excerptFrom(request.a), b = history.excerptFrom(request.b),
                               request](const std::stop_token& stop) { return runComparison(a, b, request, stop); });
}

void BackgroundRequests::listJobs(const history::History& history, protocol::ListJobs request, const Reply& reply)
{
    const Tick to = history.now();
    const Tick from = to - std::min(ticksPerMonth, to - history.playable().from);
    m_jobs.start(reply, [=, excerpt = history.excerptFrom(from)](const std::stop_token& stop) {
        return analysis::jobHistory(excerpt, request.citizen, from, to, stop);
    });
}

void BackgroundRequests::explainDeath(const history::History& history, const Event& death, const Reply& reply)
{
    m_story.start(reply, [story = analysis::outlineOfDeath(history, death),
                          excerpt = history.excerptFrom(withinBranch(history, analysis::lastMomentOf(death)))](
                             const std::stop_token& stop) mutable {
        analysis::completeStory(story, std::move(excerpt), stop);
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
    m_plot.cancel();
    m_comparison.cancel();
}

} // namespace steading::session
