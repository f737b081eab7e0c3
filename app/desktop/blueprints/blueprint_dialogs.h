// Naming a group that has been copied, and the list from which blueprints are placed, renamed and deleted.
#pragma once

#include "game/protocol/placing/blueprint.h"

class QWidget;

namespace steading {
class PanelContext;
}

namespace steading::desktop {

class Tools;

/// Whatever the answer, the copy stays in hand.
void offerToKeep(QWidget& window, PanelContext& context, Tools& tools, const protocol::Blueprint& copied);

void showBlueprints(QWidget& window, PanelContext& context, Tools& tools);

} // namespace steading::desktop
