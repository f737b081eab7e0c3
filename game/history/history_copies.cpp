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
    GameFile file{.kind = extent == Extent::Branch ? FileKind::Replay : FileKind::Save,
                  .rules = m_world.rules,
                  .state = m_world.state};
    if (extent == Extent::Present || !keepsPast()) {
        file.record = recordFrom(now(), chronicleUpTo(branch().chronicle, position()));
        return file;
    }
    file.record = m_record;
    if (extent == Extent::Branch) {
        file.record.branches = {branch()};
        file.record.branches.front().parent.reset();
        file.record.current = 0;
    }
    sealFrontier(file.record.branches[file.record.current]);
    file.keyframes = m_keyframes.thinned(keyframesInAFile, extent == Extent::Branch ? &branch() : nullptr);
    return file;
}

Result<GameFile> clip(const Excerpt& excerpt, Tick from, Tick to, const std::stop_token& stop)
{
    auto playback = Playback::open(excerpt);
    if (!playback)
        return playback.error();
    playback->runTo(from, stop);

    // With no budget, it holds its first keyframe alone.
    History history(makeWorld(excerpt.rules, playback->world().state), 0);
    const std::vector<Order> orders = playback->rest().orders;
    auto next = orders.begin();
    while (history.now() < std::min(to, lastTick) && !stop.stop_requested()) {
        // An order that is refused changed nothing, so the clip does without it.
        for (; next != orders.end() && next->tick <= history.now(); ++next)
            std::ignore = history.give(next->action, next->author);
        history.runTick();
    }
    if (stop.stop_requested())
        return Error{"it was cancelled"};
    if (const auto rewound = history.seek(history.record().first); !rewound)
        return rewound.error();
    return history.toFile(Extent::Branch);
}

} // namespace steading::history
