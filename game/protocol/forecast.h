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
    std::vector<Event> warnings; ///< The first FoodLow and FuelLow, and the first death by starvation and by cold.
};

} // namespace steading::protocol
