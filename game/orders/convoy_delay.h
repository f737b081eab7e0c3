// Why a convoy is still at home.
#pragma once

#include "game/base/describe.h"

namespace steading {

STEADING_ENUM(ConvoyDelay, None, NoVessels, NoOrders,
              Paused, // its yard, which may also be unfinished or condemned
              NoCrew, MarketClosed,
              TargetsMet, // of all that its route would buy
              Loading);

} // namespace steading
