#include "game/history/history.h"
#include "game/profile/zone.h"

namespace steading::history {

Result<> History::mayRewind() const
{
    if (terms().noRewind)
        return Error{"this game is played without rewinding"};
    return {};
}

Result<> History::beginSeek(Position target)
{
    if (auto allowed = mayRewind(); !allowed && target < position())
        return allowed;
    if (target.tick < m_record.first || !m_branch.passesThrough(target))
        return Error{"tick %1 is outside the history, which runs from %2 to %3", target.tick.value,
                     m_record.first.value, m_branch.end.value};
    if (target < position() && !keepsPast())
        return Error{"no history is being kept"};
    if (keepsPast())
        prepareToJump();
    return seekFrom(place(), target);
}

/// In an older epoch, a tick's only keyframe may follow its orders. The start of an epoch changes nothing, so the same
/// state is better had after it.
Position History::positionWithKeyframe(Position target) const
{
    const auto held = [&](Position position) { return m_keyframes.latest(m_branch, position).tick() == target.tick; };
    Position visible = target;
    while (!held(visible) && visible < m_branch.afterOrdersOf(target.tick))
        ++visible.orders;
    while (visible < m_branch.afterOrdersOf(target.tick) && m_branch.orders[visible.orders].beginsEpoch())
        ++visible.orders;
    return visible;
}

/// `worldAt` is where the world is, which may be on another branch.
Result<> History::seekFrom(const Waypoint& worldAt, Position target)
{
    if (epochAt(m_epochs, target).epoch != m_record.present())
        target = positionWithKeyframe(target);
    const bool older = epochAt(m_epochs, target).epoch != m_record.present();
    // Beyond `played` the chronicle is still to be written, so no keyframe may skip there.
    const Position limit = std::min(target, m_branch.played);
    const bool onTheWay = !older && m_branch.passesThrough(worldAt) && worldAt.position <= limit && !inOlderEpoch();
    // A restore costs more than a few ticks do.
    if (!onTheWay || (keepsPast() && m_keyframes.latest(m_branch, limit).tick() - now() > nearKeyframeSpacing))
        if (auto restored = restoreFor(limit); !restored)
            return restored;
    m_seekTarget = older || inOlderEpoch() ? position() : target;
    m_missedTick = m_seekTarget->tick != target.tick ? std::optional(target.tick) : std::nullopt;
    return {};
}

Result<> History::restore(const Keyframe& keyframe)
{
    if (auto unpacked = keyframe.unpackInto(m_spareState, *m_world.rules); !unpacked)
        return unpacked;
    exchangeState(m_world, m_spareState);
    m_record.playhead = keyframe.place.position;
    ++m_restores;
    return {};
}

/// Falls back from a keyframe that proves unusable, as one from a file or from other rules may.
Result<> History::restoreFor(Position target)
{
    STEADING_ZONE("restore");
    for (;;) {
        const Keyframe keyframe = m_keyframes.latest(m_branch, target);
        const Result<> restored = restore(keyframe);
        if (restored)
            return {};
        const Position at = keyframe.place.position;
        if (at == Position{m_record.first, 0})
            return Error{"the keyframe of tick %1 cannot be used: %2", at.tick.value, restored.error()};
        target = at.orders > 0 ? Position{at.tick, at.orders - 1} : Position{at.tick - 1, 0};
        if (keyframe.retention != Retention::Fixed)
            m_keyframes.dropIf([&](const Waypoint& place) { return place == keyframe.place; });
    }
}

bool History::continueSeek(Ticks most)
{
    STEADING_ZONE("seek");
    for (; m_seekTarget && now() < m_seekTarget->tick; --most) {
        if (most <= 0)
            return false;
        runTick();
    }
    while (m_seekTarget && position() < *m_seekTarget && playDueOrder()) {
    }
    cancelSeek();
    return true;
}

Result<> History::seek(Tick tick)
{
    if (auto begun = beginSeek(m_branch.startOf(tick)); !begun)
        return begun;
    continueSeek(lastTick.value);
    return {};
}

} // namespace steading::history
