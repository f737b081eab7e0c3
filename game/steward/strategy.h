// What the steward means its town to live by.
#pragma once

#include "game/base/describe.h"

namespace steading {

STEADING_ENUM(Strategy,
              Mixed,   // a little of everything
              Farming, // grows all its food, and sells what is over
              Craft,   // makes one ware for export, and buys food with it
              Mining); // digs for export, and buys food with that

} // namespace steading
