#include "game/runtime/session/inquiries.h"

#include "game/history/state_reader.h"
#include "game/runtime/side_runs/forecast.h"
#include "game/runtime/side_runs/job_history.h"
#include "game/runtime/side_runs/moments.h"
#include "game/runtime/stories/death_story.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace steading::runtime {
namespace {

using namespace std::chrono_literals;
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

std::string ofOlderEpoch(Tick tick)
{
    return fmt::format("tick {} lies in an older epoch, which cannot be played again", tick.value);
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

void runPlot(const history::Excerpt& excerpt, const protocol::PlotField& request, Outbox& outbox,
             const std::stop_token& stop)
{
    protocol::PlotAnswer answer{.path = request.path};
    auto playback = Playback::open(excerpt);
    if (!playback) {
        outbox.post(protocol::PlotAnswer{request.path, {}, true, playback.error().message});
        return;
    }
    playback->runTo(request.from, stop);
    const history::StateReader state(playback->world());
    answer.points.push_back(pointOf(*playback, state, request.path));
    const Ticks stride = (request.to - request.from) / mostColumns + 1;
    auto nextNews = std::chrono::steady_clock::now() + 100ms;
    while (playback->now() < request.to && !stop.stop_requested()) {
        if (std::chrono::steady_clock::now() >= nextNews) {
            outbox.post(answer);
            nextNews = std::chrono::steady_clock::now() + 100ms;
        }
        addColumn(answer, *playback, state, std::min(playback->now() + stride, request.to));
    }
    answer.finished = true;
    if (!stop.stop_requested())
        outbox.post(std::move(answer));
}

protocol::ComparisonAnswer runComparison(const history::Excerpt& excerptA, const history::Excerpt& excerptB,
                                         protocol::CompareTicks request, const std::stop_token& stop)
{
    protocol::ComparisonAnswer answer{request.a, request.b};
    auto a = Playback::open(excerptA);
    auto b = Playback::open(excerptB);
    if (!a || !b)
        answer.error = (a ? b : a).error().message;
    else if (a->runTo(request.a, stop) && b->runTo(request.b, stop))
        answer.differences =
            history::StateReader(a->world()).differencesFrom(history::StateReader(b->world()), mostDifferences);
    answer.truncated = answer.differences.size() == mostDifferences;
    return answer;
}

} // namespace

void Inquiries::plot(const history::History& history, protocol::PlotField request)
{
    m_plot.cancel();
    const auto type = history::StateReader(history.world()).typeAt(request.path);
    if (!type || !(*type)->isScalar()) {
        m_outbox->post(protocol::PlotAnswer{
            request.path, {}, true, type ? request.path + " is not a single number" : type.error().message});
        return;
    }
    if (const Tick last = std::max(request.from, request.to); isOfOlderEpoch(history, last)) {
        m_outbox->post(protocol::PlotAnswer{request.path, {}, true, ofOlderEpoch(last)});
        return;
    }
    const Tick from = withinBranch(history, std::min(request.from, request.to));
    request.to = withinBranch(history, std::max(request.from, request.to));
    request.from = from;
    m_plot.start([excerpt = history.excerptFrom(from), request, outbox = m_outbox](const std::stop_token& stop) {
        runPlot(excerpt, request, *outbox, stop);
    });
}

void Inquiries::compare(const history::History& history, protocol::CompareTicks request)
{
    if (const Tick first = std::min(request.a, request.b); isOfOlderEpoch(history, first)) {
        m_comparison.cancel();
        m_outbox->post(protocol::ComparisonAnswer{.a = request.a, .b = request.b, .error = ofOlderEpoch(first)});
        return;
    }
    request = {withinBranch(history, request.a), withinBranch(history, request.b)};
    m_comparison.start([a = history.excerptFrom(request.a), b = history.excerptFrom(request.b), request,
                        outbox = m_outbox](const std::stop_token& stop) {
        protocol::ComparisonAnswer answer = runComparison(a, b, request, stop);
        if (!stop.stop_requested())
            outbox->post(std::move(answer));
    });
}

void Inquiries::runAgain(const history::History& history, const protocol::RunAgain& request)
{
    if (isOfOlderEpoch(history, request.from)) {
        m_runAgain.cancel();
        m_outbox->post(protocol::RunAgainAnswer{request, ofOlderEpoch(request.from)});
        return;
    }
    m_runAgain.start(
        [excerpt = excerptForRunningAgain(history, request), request, outbox = m_outbox](const std::stop_token& stop) {
            protocol::RunAgainAnswer answer = runtime::runAgain(excerpt, request, stop);
            if (!stop.stop_requested())
                outbox->post(std::move(answer));
        });
}

void Inquiries::exportMoment(const history::History& history, const protocol::ExportMoment& request)
{
    m_export.start([excerpt = history.excerptFrom(request.from), terms = history.terms(), request,
                    outbox = m_outbox](const std::stop_token& stop) {
        outbox->post(runtime::exportMoment(excerpt, terms, request, stop));
    });
}

void Inquiries::listJobs(const history::History& history, protocol::ListJobs request)
{
    const Tick to = history.now();
    const Tick from = to - std::min(ticksPerMonth, to - history.playable().from);
    m_jobs.start([=, excerpt = history.excerptFrom(from), outbox = m_outbox](const std::stop_token& stop) {
        protocol::JobsAnswer answer = jobHistory(excerpt, request.citizen, from, to, stop);
        if (!stop.stop_requested())
            outbox->post(std::move(answer));
    });
}

void Inquiries::explainDeath(const history::History& history, const Event& death)
{
    m_story.start([story = outlineOfDeath(history, death), outbox = m_outbox,
                   excerpt = history.excerptFrom(withinBranch(history, lastMomentOf(death)))](
                      const std::stop_token& stop) mutable {
        completeStory(story, std::move(excerpt), stop);
        if (!stop.stop_requested())
            outbox->post(protocol::DeathAnswer{std::make_shared<const protocol::DeathStory>(std::move(story))});
    });
}

void Inquiries::forecast(const World& world, bool steward)
{
    // At a high speed a new request would otherwise cancel each forecast before it was done.
    if (m_forecast.running())
        return;
    m_forecast.start(
        [rules = world.rules, state = world.state, steward, outbox = m_outbox](const std::stop_token& stop) mutable {
            protocol::ForecastAnswer answer = runtime::forecast(std::move(rules), std::move(state), steward, stop);
            if (!stop.stop_requested())
                outbox->post(std::move(answer));
        });
}

void Inquiries::cancel()
{
    m_jobs.cancel();
    m_story.cancel();
    m_forecast.cancel();
    m_runAgain.cancel();
    m_plot.cancel();
    m_comparison.cancel();
}

} // namespace steading::runtime
