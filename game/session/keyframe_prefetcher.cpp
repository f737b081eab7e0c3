#include "game/session/keyframe_prefetcher.h"

#include "game/base/caught.h"

#include <algorithm>

namespace steading::session {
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
            made.push_back(playback->keyframe(made.empty() ? nullptr : &made.back()));
    }
    return made;
}

} // namespace

void KeyframePrefetcher::update(history::History& history)
{
    if (busy()) {
        if (m_made.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        // A job that threw has said so itself, and left its promise broken. The game does without its keyframes.
        if (auto made = caught([this]() -> Result<std::vector<Keyframe>> { return m_made.get(); }))
            for (Keyframe& keyframe : *made)
                history.adoptNear(std::move(keyframe));
    }
    // Each place is checked only once. Otherwise keyframes that do not fit the budget would be made again and again.
    if (std::exchange(m_checkedFrom, history.place()) == history.place())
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

void KeyframePrefetcher::cancel()
{
    m_run.cancel();
    m_made = {};
    m_checkedFrom.reset();
}

} // namespace steading::session
