#include "game/session/testing/odds_along_branch.h"

#include "game/analysis/odds/odds.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace steading::session {
namespace {

using protocol::OddsAnswer;

constexpr Ticks gapsOfOdds = 20;
/// How often the gap in which it becomes certain is halved.
constexpr int halvingsOfOdds = 6;

struct OddsSurvey {
    protocol::FindOdds request;
    conditions::Condition condition;
    play::Backdrop backdrop;
    unsigned threads = 0;
    std::map<Tick, history::Excerpt> starts;
    OddsAnswer answer;

    Ticks lengthFrom(Tick tick) const { return request.within.value_or(request.to - tick); }

    /// `onShare` is told how much of this tick's runs is done, from 0 to 1.
    Result<> measure(Tick tick, const Reply& reply, const std::function<void(double)>& onShare)
    {
        const analysis::OddsQuestion question{.of = condition,
                                              .within = lengthFrom(tick),
                                              .runs = static_cast<std::uint32_t>(request.runs),
                                              .from = tick,
                                              .to = tick,
                                              .threads = threads};
        const auto onProgress = [&](std::int64_t done, std::int64_t runs) {
            onShare(static_cast<double>(done) / static_cast<double>(runs));
        };
        const auto points = analysis::odds(std::prev(starts.upper_bound(tick))->second, backdrop, question,
                                           reply.ended(), {.onProgress = onProgress});
        if (!points || points->empty())
            return points ? Error{"it was cancelled"} : points.error();
        answer.points.insert(std::ranges::upper_bound(answer.points, tick, {}, &protocol::OddsPoint::tick),
                             {tick, static_cast<int>(points->front().hits), request.runs});
        reply.post(answer);
        return {};
    }

    /// The latest first: their runs are the shortest, and it is among them that it becomes certain.
    Result<> measureStarts(const Reply& reply)
    {
        Ticks total = 0;
        for (const auto& [tick, excerpt] : starts)
            total += lengthFrom(tick);
        Ticks done = 0;
        for (const auto& start : std::views::reverse(starts)) {
            const Ticks length = lengthFrom(start.first);
            const auto onShare = [&](double share) {
                reply.progress(done + static_cast<Ticks>(share * static_cast<double>(length)), total);
            };
            if (auto measured = measure(start.first, reply, onShare); !measured)
                return measured;
            done += length;
        }
        return {};
    }

    Result<> closeIn(const Reply& reply)
    {
        for (int halving = 0; halving < halvingsOfOdds; ++halving) {
            const protocol::OddsPoint* certain = certainFrom(answer.points);
            if (certain == nullptr || certain == answer.points.data() || certain->tick - std::prev(certain)->tick < 2)
                break;
            const auto onShare = [&](double /*share*/) {
                reply.progress(halving, halvingsOfOdds, Message{"Closing in on the tick…"});
            };
            const Tick middle = certain->tick - (certain->tick - std::prev(certain)->tick) / 2;
            if (auto measured = measure(middle, reply, onShare); !measured)
                return measured;
        }
        return {};
    }
};

} // namespace

TesterWork<OddsAnswer> prepare(const play::Game& game, const protocol::FindOdds& request)
{
    const history::History& history = game.history();
    auto condition = conditions::Condition::compile(request.condition, *game.world().rules);
    if (!condition)
        return condition.error();
    if (const auto playable = history.excerptOf(history.branch().id, request.to); !playable)
        return playable.error();
    if (request.runs < 1 || request.within.value_or(0) < 0)
        return Error{"odds need at least one run, and time for it"};

    OddsSurvey survey{request, *std::move(condition), game.backdrop(), game.settings().threads};
    const auto [first, end] = history.playable();
    survey.request.to = std::clamp(request.to, first, end);
    const Tick from = std::clamp(request.from, first, survey.request.to);
    for (Ticks gap = 0; gap <= gapsOfOdds; ++gap) {
        const Tick tick = from + (survey.request.to - from) * gap / gapsOfOdds;
        survey.starts.emplace(tick, history.excerptFrom(tick));
    }
    return {[survey = std::move(survey)](const Reply& reply) mutable -> Result<OddsAnswer> {
        if (const auto measured = survey.measureStarts(reply); !measured)
            return measured.error();
        if (const auto sharpened = survey.closeIn(reply); !sharpened)
            return sharpened.error();
        return survey.answer;
    }};
}

} // namespace steading::session
