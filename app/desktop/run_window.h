// The way into the desktop app. It includes nothing of Qt, so the command line can call it without paying for that.
#pragma once

#include "game/play/options.h"

namespace steading::desktop {

/// Opens the window and returns the exit status once it has closed. A machine with no display, or without OpenGL 3.3,
/// gets an explanation on standard error.
[[nodiscard]] int runWindow(const play::WindowOptions& options, int argc, char** argv);

} // namespace steading::desktop
