// The figures of the HUD. It reads totals and homes, never every citizen, so it may be asked at every update.
#pragma once

#include "game/protocol/hud_report.h"

namespace steading {
struct World;
}

namespace steading::reports {

[[nodiscard]] protocol::HudReport hudReport(const World& world);

} // namespace steading::reports
