// The inspector's view of the state. Fields come from reflection, so a new one appears here with no further code.
#pragma once

#include "game/protocol/inspector.h"

namespace steading {
struct World;
}

namespace steading::present {

/// Nothing is marked as changed: see reflect::markChanges.
protocol::InspectorReport inspectorReport(const World& world, const protocol::Inspect& request);

} // namespace steading::present
