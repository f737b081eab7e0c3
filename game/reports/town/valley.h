// What the town's valley holds, for the Town dock and for choosing a start.
#pragma once

#include "game/protocol/reports/valley.h"
#include "game/world/world.h"

namespace steading::reports {

protocol::ValleyReport valleyReport(const World& world);

} // namespace steading::reports
