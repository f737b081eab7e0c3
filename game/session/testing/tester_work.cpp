#include "game/session/testing/tester_work.h"

#include <algorithm>

namespace steading::session {

bool playTo(history::Playback& playback, Tick tick, const Reply& reply, const std::function<void()>& onTick)
{
    const std::stop_token ended = reply.ended();
    while (playback.now() < std::min(tick, lastTick) && !ended.stop_requested()) {
        playback.runTick();
        onTick();
    }
    return !ended.stop_requested();
}

Result<std::vector<history::Playback>> playEachTo(std::vector<std::pair<history::Excerpt, Tick>> runs,
                                                  const Reply& reply)
{
    Ticks total = 0;
    for (const auto& [excerpt, tick] : runs)
        total += tick - excerpt.start.tick();
    Ticks done = 0;
    std::vector<history::Playback> played;
    for (auto& [excerpt, tick] : runs) {
        auto playback = history::Playback::open(std::move(excerpt));
        if (!playback)
            return playback.error();
        if (!playTo(*playback, tick, reply, [&] { reply.progress(++done, total); }))
            return Error{"it was cancelled"};
        played.push_back(*std::move(playback));
    }
    return played;
}

} // namespace steading::session
