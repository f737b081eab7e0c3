// The docks in which a player manages the town, and the one in which a tester stages situations in it.
#pragma once

#include "panels/models/panel.h"

#include <vector>

namespace steading {

/// "trades", "stocks", "merchant", "people", "town" and "guide".
[[nodiscard]] std::vector<PanelEntry> townPanels(PanelContext& context);
[[nodiscard]] PanelEntry stagingPanel(PanelContext& context);

} // namespace steading
