// When the steward begins a great work, which one, and where.
#pragma once

#include "game/steward/advice.h"

namespace steading::advice {

/// A site for the next one, if the town has the people, the food and the hands to spare.
Orders onGreatWorks(const World& world);

/// Those who follow no trade, and so would work on it.
int spareHands(const World& world);

} // namespace steading::advice
