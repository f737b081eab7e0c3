#include "game/analysis/stretches.h"

#include <algorithm>

namespace steading::analysis {

std::vector<Stretch> stretchesBefore(const history::History& history, Tick upTo, Tick downTo)
{
    const Tick first = history.playable().from;
    std::vector<Stretch> stretches;
    for (Tick reached = upTo + 1; reached > std::max(first, downTo);) {
        const Ticks length =
            std::clamp(upTo - reached, std::min<Ticks>(history::nearKeyframeSpacing, reached - first), reached - first);
        history::Excerpt excerpt = history.excerptFrom(reached - length);
        const history::Position start = excerpt.start.place.position;
        // A keyframe may have been taken after some of its tick's orders.
        const bool isWhole = start.tick == first || start == history.branch().startOf(start.tick);
        const Tick from = isWhole ? start.tick : start.tick + 1;
        // With a keyframe missing from a damaged file, it may get no further.
        if (from >= reached)
            break;
        stretches.push_back({std::move(excerpt), from});
        reached = from;
    }
    return stretches;
}

} // namespace steading::analysis
