// `steading paths MAP SCEN`: the router that citizens use, on a Moving AI grid benchmark.
#pragma once

#include "app/cli/subcommand.h"

namespace steading::cli {

void addPathsCommand(CLI::App& app, Action& action);

} // namespace steading::cli
