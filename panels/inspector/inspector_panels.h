// The docks that look into the state: the inspector, the update buckets, and the differences between two ticks.
#pragma once

#include "panels/models/panel.h"

#include <vector>

namespace steading {

[[nodiscard]] std::vector<PanelEntry> inspectorPanels(PanelContext& context);

} // namespace steading
