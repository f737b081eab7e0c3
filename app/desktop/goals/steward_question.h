// Hands the town to the steward, or takes it back.
#pragma once

class QWidget;

namespace steading {
class PanelContext;
}

namespace steading::desktop {

/// Asks first if the town would lose its chance of achievements, since that cannot be taken back.
void setSteward(QWidget& window, PanelContext& context, bool on);

} // namespace steading::desktop
