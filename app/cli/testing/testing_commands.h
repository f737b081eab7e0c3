// `why`, `hunt` and `odds`: docs/hunting.md.
#pragma once

#include "app/cli/subcommand.h"

namespace steading::cli {

void addWhyCommand(CLI::App& app, Action& action);
void addHuntCommand(CLI::App& app, Action& action);
void addOddsCommand(CLI::App& app, Action& action);

} // namespace steading::cli
