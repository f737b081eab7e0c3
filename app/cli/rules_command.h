// `steading rules`: checks the rules and the models, and lists what they define.
#pragma once

#include "app/cli/subcommand.h"

namespace steading::cli {

void addRulesCommand(CLI::App& app, Action& action);

} // namespace steading::cli
