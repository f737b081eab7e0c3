// The program's arguments: docs/command-line.md. A subcommand adds itself through one function; see subcommand.h.
#pragma once

#include "game/play/options.h"

#include <functional>

namespace steading::cli {

using OpenWindow = std::function<int(const play::WindowOptions&)>;

/// Does what the arguments say, and gives the exit status. With no subcommand, that is to open the window.
int runCommandLine(int argc, const char* const* argv, const OpenWindow& openWindow);

} // namespace steading::cli
