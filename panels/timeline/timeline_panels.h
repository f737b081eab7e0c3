// The docks of time travel: the timeline, its logs of events and orders, branches and bookmarks, and the console.
#pragma once

#include "panels/models/panel.h"

#include <vector>

namespace steading {

[[nodiscard]] std::vector<PanelEntry> timelinePanels(PanelContext& context);

} // namespace steading
