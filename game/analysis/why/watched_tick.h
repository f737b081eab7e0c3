// Plays one tick again, and looks at a field each time that an order, a zone or an entity is entered or left. Those
// events are numbered from 1, and alike on every replay of the same moment, so two of them fence a write in.
#pragma once

#include "game/analysis/why/field_probe.h"
#include "game/history/playback.h"

#include <functional>

namespace steading::analysis {

struct GivenOrder {
    std::uint32_t index = 0; ///< In the branch's log.
    history::Author author = history::Author::Player;
    history::PlayerId player;
    std::string line; ///< Of a script.
};

struct CallSite {
    std::string function;
    std::string file;
    int line = 0;
};

/// A change of the field between two events that follow each other.
struct FieldWrite {
    std::uint32_t afterEvent = 0; ///< And before the next.
    std::optional<std::string> before;
    std::optional<std::string> after;
    std::vector<std::string> zones; ///< Those that were open, from the phase inwards.
    /// The path of the row whose turn it was, such as "citizens[3]"; or "order"; or "town" for the town as a whole; or
    /// "world" for what nobody does, such as the weather.
    std::string actor;
    std::uint32_t index = 0; ///< Of that row.
    std::uint32_t generation = 0;
    std::string job; ///< A task's key, a part of a turn, or an order's verb. The world has none.
    std::optional<GivenOrder> order;
    std::vector<CallSite> calls; ///< Left to `stackOfWrite`, which takes far longer than the rest.

    const std::string& phase() const { return zones.front(); }
};

/// A tick, and all that it takes to play it again.
struct TickToWatch {
    history::Excerpt excerpt; ///< It starts where the tick does.
    /// If the playhead stands within the tick, only the orders up to there are played, and not the tick itself.
    std::optional<history::Position> upTo;
};

/// Called at each event, on the playing thread and from within the tick, once the field has been looked at.
using OnTickEvent = std::function<void(std::uint32_t event, const World& world)>;

struct WatchedTick {
    std::vector<FieldWrite> writes;          ///< In the order in which they happened.
    std::optional<std::string> before;       ///< At the start of the tick,
    std::optional<std::string> after;        ///< and at its end. Nothing where the path leads nowhere.
    std::vector<reflect::Difference> fields; ///< The first few that differ, if the value has several.
};

/// It records and watches the calling thread by itself.
Result<WatchedTick> watchTick(const TickToWatch& tick, const FieldProbe& probe, const OnTickEvent& onEvent = {});

} // namespace steading::analysis
