// The small dialogs. Each opens over its parent, and deletes itself when it closes.
#pragma once

#include "game/protocol/files.h"

#include <functional>

class QWidget;

namespace steading::desktop {

/// Asks for everything that a start can have, and calls `onStart` unless it is cancelled.
void askForNewTown(QWidget& parent, std::function<void(const protocol::StartOptions&)> onStart);

/// The first steps, and every key.
void showHelp(QWidget& parent);

} // namespace steading::desktop
