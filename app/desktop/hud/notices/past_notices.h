// The dock of past notices, where one can be found again and topics are muted. It reads the chronicle, so it holds what
// was muted or missed too, survives a load, and follows a rewind.
#pragma once

#include "panels/models/panel.h"

namespace steading::desktop {

/// "notices". Revealing "life" opens it on the events of whoever is selected.
[[nodiscard]] PanelEntry pastNoticesPanel(PanelContext& context);

} // namespace steading::desktop
