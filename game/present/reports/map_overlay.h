// What is laid over one part of the map to show routes, regions, claims, soil, happiness or reach.
#pragma once

#include "game/protocol/town_report.h"
#include "game/protocol/watch.h"

namespace steading {
struct World;
}

namespace steading::present {

[[nodiscard]] protocol::OverlayReport overlayOf(const World& world, protocol::MapOverlay overlay, Area area,
                                                EntityRef selected = {});

} // namespace steading::present
