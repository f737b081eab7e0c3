#include "game/history/history.h"
#include "game/profile/zone.h"

namespace steading::history {
namespace {

/// Enough that no seek in a loaded game takes more than a twelfth of its length.
constexpr std::size_t keyframesInAFile = 12;

} // namespace

Excerpt History::excerptAt(Keyframe start) const
{
    const std::vector<Order>& orders = branch().orders;
    const auto next = orders.begin() + start.place.position.orders;
    return {m_world.rules, std::move(start), {next, orders.end()}, branch().end};
}

Excerpt History::excerptFrom(Tick tick) const
{
    return keepsPast() ? excerptAt(m_keyframes.latest(branch(), branch().startOf(tick))) : excerptFromPlayhead();
}

Excerpt History::excerptFromPlayhead() const
{
    return excerptAt({place(), std::make_shared<State>(m_world.state), nullptr});
}

GameFile History::toFile(Extent extent) const
{
    STEADING_ZONE("copy for file");
    const bool replay = extent == Extent::Branch || extent == Extent::Moment;
    GameFile file{.kind = replay ? FileKind::Replay : FileKind::Save, .rules = m_world.rules, .state = m_world.state};
    if (extent == Extent::Present || !keepsPast()) {
        file.record = recordFrom(now(), chronicleUpTo(branch().chronicle, position()), terms());
        return file;
    }
    file.record = m_record;
    if (replay) {
        file.record.branches = {branch()};
        file.record.branches.front().parent.reset();
        file.record.current = 0;
        // A replay is there to be watched, and so is an ordinary game.
        file.record.terms.noRewind = false;
    }
    sealFrontier(file.record.branches[file.record.current]);
    file.keyframes = m_keyframes.thinned(keyframesInAFile, replay ? &branch() : nullptr);
    if (extent == Extent::Moment) {
        const Tick recently = now() - std::min<Ticks>(farKeyframeSpacing, now().value);
        const Keyframe& recent = m_keyframes.latest(branch(), branch().startOf(recently));
        file.keyframes.resize(1);
        if (recent.place != file.keyframes.front().place)
            file.keyframes.push_back(recent);
    }
    return file;
}

} // namespace steading::history
