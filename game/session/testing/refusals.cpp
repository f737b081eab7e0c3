#include "game/session/testing/refusals.h"

#include <algorithm>

namespace steading::session {
namespace {

Result<protocol::RefusalsAnswer> tryOrders(const history::Excerpt& excerpt, std::uint32_t first, history::Position end,
                                           const Reply& reply)
{
    auto playback = history::Playback::open(excerpt);
    if (!playback)
        return playback.error();
    protocol::RefusalsAnswer answer;
    const Tick from = playback->now();
    for (const std::stop_token ended = reply.ended(); playback->position() < end && !ended.stop_requested();) {
        const std::uint32_t index = playback->position().orders;
        if (playback->dueOrder() == nullptr)
            playback->runTick();
        else if (auto reason = playback->playDueOrder(); reason && index >= first)
            answer.refused.push_back({index, *std::move(reason)});
        reply.progress(playback->now() - from, end.tick - from);
    }
    return answer;
}

} // namespace

TesterWork<protocol::RefusalsAnswer> prepare(const play::Game& game, const protocol::ListRefusals& /*request*/)
{
    const history::History& history = game.history();
    // An order that has been played and was carried out need not be tried.
    const history::Branch& branch = history.branch();
    std::vector<std::uint32_t> doubtful;
    for (auto index = std::max(branch.fork.orders, history.epochs().back().at.orders); index < branch.orders.size();
         ++index)
        if (index >= branch.played.orders || branch.orders[index].refused)
            doubtful.push_back(index);
    if (doubtful.empty())
        return {[](const Reply& /*reply*/) { return protocol::RefusalsAnswer{}; }};

    auto excerpt = history.excerptOf(branch.id, branch.orders[doubtful.front()].tick);
    if (!excerpt)
        return excerpt.error();
    const history::Position end{branch.orders[doubtful.back()].tick, doubtful.back() + 1};
    return {[excerpt = *std::move(excerpt), first = doubtful.front(), end](const Reply& reply) {
        return tryOrders(excerpt, first, end, reply);
    }};
}

} // namespace steading::session
