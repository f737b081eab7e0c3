// `steading bench PLAY`: plays under the profiler, and holds the figures to limits or to an earlier profile.
#pragma once

#include "app/cli/subcommand.h"

namespace steading::cli {

void addBenchCommand(CLI::App& app, Action& action);

} // namespace steading::cli
