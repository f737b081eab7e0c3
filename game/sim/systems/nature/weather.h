// The seasons, good and bad years, and spells of rain, wind and snow.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateWeather(World& world);

/// In tenths of a degree, in an ordinary year.
int seasonalTemperature(const ClimateRule& climate, Tick tick);

} // namespace steading
