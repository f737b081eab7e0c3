#include "game/history/files/game_file.h"

#include <algorithm>

namespace steading::history {

Excerpt GameFile::wholeBranch() const
{
    Branch whole = branch();
    if (keyframes.empty())
        return {rules, Keyframe::of({record.playhead, 0}, state), {}, whole.end};
    const EpochStart last = whole.epochs(record.first).back();
    const auto root = std::ranges::find(keyframes, whole.placeAt(last.at), &Keyframe::place);
    const Keyframe& start = last.epoch == record.present() && root != keyframes.end() ? *root : keyframes.front();
    whole.orders.erase(whole.orders.begin(), whole.orders.begin() + start.place.position.orders);
    return {rules, start, std::move(whole.orders), whole.end};
}

std::string buildName()
{
    return "Steading " STEADING_VERSION;
}

} // namespace steading::history
