// The first steps, and every key as the player has it.
#pragma once

class QWidget;

namespace steading::desktop {

class KeyBindings;

/// It opens over its parent, and deletes itself when it closes.
void showHelp(QWidget& parent, const KeyBindings& keys);

} // namespace steading::desktop
