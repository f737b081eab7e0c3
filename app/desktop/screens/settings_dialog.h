// The player's settings and keys. A change is kept as soon as it is made.
#pragma once

#include <functional>

class QWidget;

namespace steading::desktop {

/// The keys offered are those of the window's actions. `onClose` may read the settings again.
void showSettings(QWidget& window, std::function<void()> onClose);

/// Gives the window's actions the keys that the player chose for them. Call it once, when they all exist.
void applyStoredKeys(QWidget& window);

} // namespace steading::desktop
