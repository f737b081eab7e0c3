// The profiler's docks, for the window to place.
#pragma once

#include "panels/models/panel.h"

#include <memory>
#include <vector>

namespace steading {

namespace profile {
class Recording;
}
class ViewLink;

/// "phases", "hitches", "culling" and "compare". The view's link must outlive them.
[[nodiscard]] std::vector<PanelEntry> profilerPanels(PanelContext& context,
                                                     std::shared_ptr<profile::Recording> recording, ViewLink& view);

} // namespace steading
