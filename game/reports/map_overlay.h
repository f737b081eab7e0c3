// What is laid over one part of the map to show routes, regions, claims, soil, happiness or reach.
#pragma once

#include "game/protocol/reports/overlay.h"

namespace steading {
struct World;
}

namespace steading::reports {

[[nodiscard]] protocol::OverlayReport overlayOf(const World& world, protocol::MapOverlay overlay, Area area,
                                                EntityRef selected = {});

} // namespace steading::reports
