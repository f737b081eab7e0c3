// A whole game at one tick.
#pragma once

#include "game/orders/event.h"
#include "game/world/derived.h"

#include <memory>

namespace steading {

struct DecisionTrace;

struct World {
    std::shared_ptr<const Rules> rules;
    State state;
    Derived derived;
    std::vector<Event> events;      ///< Emitted by ticks and commands, for the caller to drain. Never read here.
    DecisionTrace* trace = nullptr; ///< Only written to.
};

/// From a state that has passed `checkState`.
World makeWorld(std::shared_ptr<const Rules> rules, State state);

/// Drops all derived data, route caches too, and works it out again.
void rebuildDerived(World& world);

/// Makes the world a copy of another state under the same rules, keeping the route caches that still hold.
void restoreState(World& world, State state);

/// The same with no copy: the world takes the state, and leaves its own in its place.
void exchangeState(World& world, State& state);

} // namespace steading
