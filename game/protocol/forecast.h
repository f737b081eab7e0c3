// A year ahead, as a copy of the town lives it under other luck, so that it warns and yet tells no secrets.
#pragma once

#include "game/protocol/timeline.h"

namespace steading::protocol {

struct ForecastAnswer;

/// Cancelled while one is being made. It never slows or changes the real town.
struct Forecast {
    using Answer = ForecastAnswer;
};

struct ForecastAnswer {
    Tick from;
    std::vector<StatisticsSample> samples; ///< At the start of each month.
    /// The first of each way to fail: a shortage, a cause of death, a building or a household that falls, a household
    /// that leaves, a rank that is lost. `amount` says how many there are of each.
    std::vector<Event> warnings;
};

} // namespace steading::protocol
