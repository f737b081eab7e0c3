// The rows of the state's tables that match some words or a condition.
#pragma once

#include "game/protocol/inspector.h"

namespace steading {
struct World;
}

namespace steading::present {

protocol::EntityListReport entityListReport(const World& world, const protocol::ListEntities& request);

} // namespace steading::present
