#include "game/runtime/session/lookback.h"

#include <algorithm>

namespace steading::runtime {
namespace {

using history::Keyframe;
using history::nearKeyframeSpacing;

/// The latest tick within so many spacings behind the playhead that should have a keyframe, and has none.
std::optional<Tick> gapBehind(const history::History& history, Ticks spacings)
{
    const std::vector<Tick> held = history.keyframes().ticksOn(history.branch());
    const Ticks latest = history.now().value / nearKeyframeSpacing;
    for (Ticks index = latest; index > latest - spacings && index * nearKeyframeSpacing > history.playable().from.value;
         --index)
        if (const Tick tick = Tick::of(index * nearKeyframeSpacing); !std::ranges::binary_search(held, tick))
            return tick;
    return std::nullopt;
}

std::vector<Keyframe> makeKeyframes(history::Excerpt excerpt, Tick last, Ticks count, const std::stop_token& stop)
{
    std::vector<Keyframe> made;
    auto playback = history::Playback::open(std::move(excerpt));
    for (Ticks back = count - 1; playback && back >= 0; --back) {
        const Ticks tick = last.value - back * nearKeyframeSpacing;
        if (tick > playback->now().value && playback->runTo(Tick::of(tick), stop))
            made.push_back(playback->keyframe());
    }
    return made;
}

} // namespace

void Lookback::update(history::History& history)
{
    if (busy()) {
        if (m_made.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        for (Keyframe& keyframe : m_made.get())
            history.adoptNear(std::move(keyframe));
    }
    // Looking once from each place keeps a budget too small for the keyframes from asking for them for ever.
    if (std::exchange(m_lookedFrom, history.place()) == history.place())
        return;
    const auto quarter = static_cast<Ticks>(history.keyframes().nearLimit() / 4);
    const std::optional<Tick> gap = gapBehind(history, quarter);
    if (!gap)
        return;
    const auto promise = std::make_shared<std::promise<std::vector<Keyframe>>>();
    m_made = promise->get_future();
    m_run.start([=, excerpt = history.excerptFrom(*gap)](const std::stop_token& stop) mutable {
        promise->set_value(makeKeyframes(std::move(excerpt), *gap, quarter, stop));
    });
}

void Lookback::cancel()
{
    m_run.cancel();
    m_made = {};
    m_lookedFrom.reset();
}

} // namespace steading::runtime
