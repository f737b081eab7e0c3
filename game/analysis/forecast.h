// Runs a copy of the town a year ahead, with every random stream reseeded.
#pragma once

#include "game/protocol/forecast.h"
#include "game/world/world.h"

#include <stop_token>

namespace steading::analysis {

/// No orders are given but, if it is on, the steward's. The same state always gives the same forecast.
protocol::ForecastAnswer forecast(std::shared_ptr<const Rules> rules, State state, bool steward,
                                  const std::stop_token& stop = {});

} // namespace steading::analysis
