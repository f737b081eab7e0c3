// Playing part of a history again, apart from the game and on any thread.
#pragma once

#include "game/history/keyframes/keyframes.h"

#include <span>
#include <stop_token>

namespace steading::history {

/// All that it takes to play a branch from one of its keyframes on. It shares nothing mutable with the game.
struct Excerpt {
    std::shared_ptr<const Rules> rules;
    Keyframe start;
    std::vector<Order> orders; ///< Those after `start`.
    Tick end;
};

/// A world of its own, which plays an excerpt's orders as their ticks come. It may run on past the excerpt's end.
class Playback {
public:
    static Result<Playback> open(Excerpt excerpt);

    const World& world() const { return m_world; }
    Tick now() const { return m_world.state.tick; }
    Position position() const { return {now(), m_excerpt.start.place.position.orders + m_played}; }

    /// The next order, if it is of this tick.
    const Order* dueOrder() const;
    /// Gives the reason if it is refused.
    std::optional<Message> playDueOrder();
    /// Since the excerpt's start, each marked if it was refused.
    std::span<const Order> playedOrders() const { return std::span(m_excerpt.orders).first(m_played); }

    /// Plays the orders that are due, then the tick.
    void runTick();

    /// To the start of a tick, or to a position. False if it was stopped first.
    bool runTo(Tick tick, const std::stop_token& stop = {});
    bool runTo(Position target, const std::stop_token& stop = {});

    /// Records one citizen's decisions from now on.
    void traceInto(DecisionTrace* trace) { m_world.trace = trace; }

    /// Of the state here. It shares what it can with `similar`, or else with the excerpt's start.
    Keyframe keyframe(const Keyframe* similar = nullptr) const;

    /// An excerpt that starts here, from which a range can be played again and again.
    Excerpt rest() const;

private:
    Playback(Excerpt excerpt, World world) : m_excerpt(std::move(excerpt)), m_world(std::move(world)) {}

    Excerpt m_excerpt;
    World m_world;
    std::uint32_t m_played = 0;
};

} // namespace steading::history
