// The card of an open tunnel.
#pragma once

#include "game/protocol/reports/card.h"
#include "game/world/world.h"

namespace steading::reports {

/// Empty if the tunnel has been closed.
protocol::Card cardOfPortal(const World& world, EntityRef portal);

} // namespace steading::reports
