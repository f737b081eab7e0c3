// The subcommands that make a new replay, or a script, of an old replay.
#pragma once

#include "app/cli/subcommand.h"

namespace steading::cli {

/// trim, shrink, renew and export.
void addReplayCommands(CLI::App& app, Action& action);

} // namespace steading::cli
