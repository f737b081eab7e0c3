#include "game/history/replays/rerecord.h"

namespace steading::history {

Result<History> rerecord(const Excerpt& excerpt, std::string origin, const std::stop_token& stop,
                         const std::function<void(Tick reached)>& onProgress)
{
    auto state = excerpt.start.unpack(*excerpt.rules);
    if (!state)
        return state.error();
    GameFile file = History(makeWorld(excerpt.rules, *std::move(state)), 0, std::move(origin)).toFile(Extent::Branch);
    Branch branch = file.branch();
    branch.end = std::clamp(excerpt.end, branch.end, lastTick);
    for (const Order& order : excerpt.orders)
        if (order.tick <= branch.end && !order.beginsEpoch())
            branch.insert(order);
    file.tree = BranchTree::of(branch);

    History history(std::move(file), 0);
    if (const auto begun = history.beginSeek(history.branch().last()); !begun)
        return begun.error();
    while (!history.continueSeek(nearKeyframeSpacing)) {
        if (stop.stop_requested())
            return Error{"it was cancelled"};
        if (onProgress)
            onProgress(history.now());
    }
    return history;
}

Result<GameFile> clip(const Excerpt& excerpt, ClipRange ticks, const std::stop_token& stop)
{
    auto playback = Playback::open(excerpt);
    if (!playback)
        return playback.error();
    playback->runTo(ticks.from, stop);
    Excerpt range = playback->rest();
    range.end = ticks.to;
    std::erase_if(range.orders, [&](const Order& order) { return order.tick >= ticks.to; });

    auto history = rerecord(range, {}, stop);
    if (!history)
        return history.error();
    if (const auto rewound = history->seek(std::min(ticks.playhead, history->branch().end)); !rewound)
        return rewound.error();
    return history->toFile(Extent::Branch);
}

} // namespace steading::history
