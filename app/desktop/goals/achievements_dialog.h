// Every achievement: when it was earned, or how near the player has come.
#pragma once

class QWidget;

namespace steading {
class PanelContext;
}

namespace steading::desktop {

/// Lists those of the running game, which on the title screen is the scenery. It deletes itself when it closes.
void showAchievements(QWidget& parent, PanelContext& context);

} // namespace steading::desktop
