#include "game/history/playback.h"

#include "game/sim/tick.h"

namespace steading::history {

Result<Playback> Playback::open(Excerpt excerpt)
{
    auto state = excerpt.start.unpack(*excerpt.rules);
    if (!state)
        return state.error();
    World world = makeWorld(excerpt.rules, *std::move(state));
    return Playback(std::move(excerpt), std::move(world));
}

const Order* Playback::dueOrder() const
{
    const bool due = m_played < m_excerpt.orders.size() && m_excerpt.orders[m_played].tick <= now();
    return due ? &m_excerpt.orders[m_played] : nullptr;
}

std::optional<Message> Playback::playDueOrder()
{
    Order& order = m_excerpt.orders[m_played++];
    const auto done = perform(m_world, order.action);
    order.refused = !done;
    return done ? std::nullopt : std::optional(done.error().text);
}

void Playback::runTick()
{
    while (dueOrder() != nullptr)
        playDueOrder();
    m_world.events.clear();
    steading::runTick(m_world);
}

bool Playback::runTo(Tick tick, const std::stop_token& stop)
{
    while (now() < std::min(tick, lastTick) && !stop.stop_requested())
        runTick();
    return now() >= tick;
}

bool Playback::runTo(Position target, const std::stop_token& stop)
{
    if (!runTo(target.tick, stop))
        return false;
    while (position() < target && dueOrder() != nullptr)
        playDueOrder();
    return true;
}

Keyframe Playback::keyframe(const Keyframe* similar) const
{
    const std::uint64_t lineage =
        m_played == 0 ? m_excerpt.start.place.lineage : m_excerpt.orders[m_played - 1].lineage;
    return Keyframe::of({position(), lineage}, m_world.state, m_excerpt.start.epoch,
                        similar != nullptr ? similar : &m_excerpt.start);
}

Excerpt Playback::rest() const
{
    return {m_excerpt.rules, keyframe(), {m_excerpt.orders.begin() + m_played, m_excerpt.orders.end()}, m_excerpt.end};
}

} // namespace steading::history
