// What "run until" watches: the value at a path, or whether a condition holds.
#pragma once

#include "game/history/playback.h"
#include "game/history/state_reader.h"

#include <atomic>

namespace steading::session {

class StopCondition {
public:
    /// Equal when the watched value is the same. Empty while a path leads nowhere or a condition is false.
    using Reading = std::optional<std::uint64_t>;

    static Result<StopCondition> parse(const std::string& pathOrCondition, const World& world);

    Reading read(const history::StateReader& state) const;

    /// Whether running forward stops between two readings: the value has changed, or the condition has come to hold.
    bool stopsBetween(const Reading& before, const Reading& after) const;

    /// Looks back from `now`, where it read `present`, for the last tick with another value, or at which the condition
    /// held; or, if it holds at present, at which it came to hold. Each excerpt starts earlier than the one before it.
    /// `reached` is set to the tick that has been searched back to.
    Result<std::optional<Tick>> searchBack(std::vector<history::Excerpt> excerpts, Tick now, const Reading& present,
                                           std::atomic<Tick>& reached, const std::stop_token& stop) const;

private:
    std::string m_path;
    std::optional<reflect::Condition> m_condition;
};

} // namespace steading::session
