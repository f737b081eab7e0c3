// What "run until" watches: the value at a path, an amount, or whether a condition holds.
#pragma once

#include "game/analysis/why/field_probe.h"
#include "game/conditions/condition.h"
#include "game/history/playback.h"
#include "game/play/backdrop.h"

#include <atomic>
#include <variant>

namespace steading::session {

class StopCondition {
public:
    /// Equal when the watched value is the same. Empty while a path leads nowhere or a condition is false.
    using Reading = std::optional<std::uint64_t>;

    static Result<StopCondition> parse(const std::string& pathOrCondition, const World& world);

    bool isCondition() const { return std::holds_alternative<conditions::Condition>(m_watched); }
    Reading read(const conditions::Subject& subject) const;

    /// Whether running forward stops between two readings: the value has changed, or the condition has come to hold.
    bool stopsBetween(const Reading& before, const Reading& after) const;

    /// Looks back from `now`, where it read `present`, for the last tick with another value, or at which the condition
    /// held; or, if it holds at present, at which it came to hold. Each excerpt starts earlier than the one before it.
    /// `reached` is set to the tick that has been searched back to.
    Result<std::optional<Tick>> searchBack(const std::vector<history::Excerpt>& excerpts,
                                           const play::Backdrop& backdrop, Tick now, const Reading& present,
                                           std::atomic<Tick>& reached, const std::stop_token& stop) const;

private:
    using Watched = std::variant<analysis::FieldProbe, conditions::Quantity, conditions::Condition>;

    explicit StopCondition(Watched watched) : m_watched(std::move(watched)) {}

    Watched m_watched;
};

} // namespace steading::session
